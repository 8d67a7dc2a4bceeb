package check

import (
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// glyph is a character with its terminal colour, so that colour alone can be a mark.
type glyph uint32

const (
	colourShift       = 21 // the bits of a character
	blankGlyph  glyph = ' '
)

func (g glyph) char() rune { return rune(g & (1<<colourShift - 1)) }

// isPadding reports whether a glyph only parts or wraps cells.
func (g glyph) isPadding() bool {
	const padding = " \t,;\"'[](){}|"
	return g < utf8.RuneSelf && strings.IndexByte(padding, byte(g)) >= 0
}

// glyphsOf appends up to so many of a line's glyphs.
func glyphsOf(line string, glyphs []glyph, most int) []glyph {
	var ink, ground glyph
	for at := 0; at < len(line) && len(glyphs) < most; {
		r, size := rune(line[at]), 1
		switch {
		case r == escape:
			size = codeLength(line[at:])
			ink, ground = coloursAfter(line[at:at+size], ink, ground)
			at += size
			continue
		case r >= utf8.RuneSelf:
			r, size = utf8.DecodeRuneInString(line[at:])
		}
		at += size
		switch {
		case r >= utf8.RuneSelf && unicode.Is(unicode.Variation_Selector, r):
		case r == '\u00A0' || r == ' ':
			glyphs = append(glyphs, blankGlyph|ground<<colourShift) // ink does not show on a blank
		case strings.ContainsRune(",[]'", r):
			glyphs = append(glyphs, glyph(r))
		default:
			glyphs = append(glyphs, glyph(r)|(ink+ground)<<colourShift)
		}
	}
	return glyphs
}

// coloursAfter follows a code that sets colours. They need only be told apart, not known.
func coloursAfter(code string, ink, ground glyph) (newInk, newGround glyph) {
	const kinds, reverse = 1000, 7
	values, setsColours := strings.CutSuffix(strings.TrimPrefix(code, "\x1b["), "m")
	if !setsColours {
		return ink, ground
	}
	which := 1 + glyph(crc32.ChecksumIEEE([]byte(values))%kinds)
	for field := range strings.SplitSeq(values, ";") {
		switch n := number(field); {
		case n == 0:
			ink, ground = 0, 0
		case n == 38:
			return which, ground
		case n == 48:
			return ink, which
		case n == 39:
			ink = 0
		case n == 49:
			ground = 0
		case n == reverse || n/10 == 4 || n/10 == 10:
			ground = glyph(n)
		case n/10 == 3 || n/10 == 9:
			ink = glyph(n) << 3
		}
	}
	return ink, ground
}

// layout is where the cells of a row lie in a line.
type layout struct {
	// Cells stand in fixed columns, from an offset. An even and an odd one may differ
	// in width, as in a drawing with thin walls.
	offset, even, odd int
	// Or else a delimiter parts them, and an empty field is a cell; for a blank,
	// any padding does. So many at the front are labels.
	delimiter glyph
	labels    int
}

// cellWidths are those of even and odd cells that programs print, the commonest first.
var cellWidths = [][2]int{{1, 1}, {2, 2}, {3, 3}, {1, 2}, {1, 3}, {4, 4}, {5, 5}, {1, 4}, {1, 5}}

const (
	widestCell = 8  // glyphs, with padding, as in "False, "
	mostMargin = 12 // glyphs of labels or brackets before a row
	mostTail   = 3  // glyphs after it: a bracket, a comma or a frame
)

// edge returns where a column begins.
func (l layout) edge(col int) int { return l.offset + col/2*(l.even+l.odd) + col%2*l.even }

// cut appends the cells of a line, and reports whether it is a row of so many.
func (l layout) cut(line []glyph, cols int, cells [][]glyph) ([][]glyph, bool) {
	if l.delimiter == 0 {
		for col := range cols {
			cells = append(cells, bare(line[min(len(line), l.edge(col)):min(len(line), l.edge(col+1))]))
		}
		return cells, len(bare(line[min(len(line), l.edge(cols)+mostTail):])) == 0
	}
	from := 0
	for at := 0; at <= len(line) && len(cells) <= cols+l.labels+1; at++ {
		switch {
		case l.delimiter == blankGlyph && (at == len(line) || line[at].isPadding() || line[at] == ':'):
			if at > from {
				cells = append(cells, line[from:at])
			}
			from = at + 1
		case at == len(line) || line[at] == l.delimiter:
			cells, from = append(cells, bare(line[from:at])), at+1
		}
	}
	if n := len(cells); l.delimiter != blankGlyph && n == cols+l.labels+1 && len(cells[n-1]) == 0 {
		cells = cells[:n-1] // after a closing delimiter
	}
	if len(cells) != cols+l.labels {
		return cells, false
	}
	return cells[:copy(cells, cells[l.labels:])], true
}

// drops reports whether a layout leaves out anything of a line but padding.
func (l layout) drops(line []glyph, cols int) bool {
	isContent := func(g glyph) bool { return !g.isPadding() }
	if l.delimiter != 0 {
		return l.labels > 0 && (l.delimiter == blankGlyph || slices.ContainsFunc(line[:slices.Index(line, l.delimiter)+1], isContent))
	}
	return slices.ContainsFunc(line[:min(len(line), l.offset)], isContent) || slices.ContainsFunc(line[min(len(line), l.edge(cols)):], isContent)
}

// lacks returns how many cells of a row lie past the end of a line.
func (l layout) lacks(line []glyph, cols int) (cells int) {
	for l.delimiter == 0 && cells < cols && l.edge(cols-1-cells) >= len(line) {
		cells++
	}
	return cells
}

// bare returns a cell without its padding, unless it is a lone bar, which is a wall.
func bare(cell []glyph) []glyph {
	if len(cell) == 1 && cell[0] != blankGlyph {
		return cell
	}
	for len(cell) > 0 && cell[0].isPadding() {
		cell = cell[1:]
	}
	for len(cell) > 0 && cell[len(cell)-1].isPadding() {
		cell = cell[:len(cell)-1]
	}
	return cell
}

// layoutsFor returns the layouts in which a line could be a row of so many cells,
// whose last wall is in a column.
func layoutsFor(line []glyph, cols, lastWall int) (layouts []layout) {
	for _, delimiter := range []glyph{blankGlyph, ',', ';', '\t', '|'} {
		for labels := range 3 {
			l := layout{delimiter: delimiter, labels: labels}
			if _, fits := l.cut(line, cols, nil); fits && (cols > 1 || delimiter == blankGlyph) {
				layouts = append(layouts, l)
			}
		}
	}
	length := len(line)
	for length > 0 && line[length-1] == blankGlyph {
		length--
	}
	indent := slices.IndexFunc(line, func(g glyph) bool { return g != blankGlyph })
	for _, widths := range cellWidths {
		for offset := range max(0, indent) + mostMargin {
			l := layout{offset: offset, even: widths[0], odd: widths[1]}
			if length <= l.edge(cols)+mostTail && len(line) > l.edge(lastWall) && (len(line) >= l.edge(cols)-l.odd || widths[0]*widths[1] <= 4 || lastWall > cols/2) {
				layouts = append(layouts, l)
			}
		}
	}
	return layouts
}
