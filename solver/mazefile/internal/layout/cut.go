package layout

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/mazefile/reading"
)

// cut returns the table of some lines that are taken to be rows. cols is the width that the file states, or 0.
func (f *file) cut(lines []Line, cols int) *Table {
	lines = withoutRowEnds(withoutLabels(lines))
	if t := barred(lines); t != nil && f.allows(t.Cut) {
		return t
	}
	t := &Table{Lines: lines, Cut: f.cutFor(lines, cols)}
	switch t.Cut {
	case cells.Tight:
		t.Lines = trimmed(lines)
	case cells.Packed:
		t.dropMargin()
		if f.allows(cells.Spaced) && areSpaced(sampleOf(t.Lines)) {
			t.Cut = cells.Spaced
		} else if areWide(sampleOf(t.Lines)) {
			t.Cut = cells.Wide
		}
	}
	return t.measured(cols)
}

func (f *file) allows(cut *cells.Cut) bool { return f.separator == "" || f.separator == cut.Separator }

var (
	// decimalComma matches numbers as a spreadsheet in most of Europe writes them: 1,0;0,0.
	decimalComma = regexp.MustCompile(`\d,\d+[;\t]-?\d+,\d`)
	emptyField   = regexp.MustCompile(`^\s*[,;\t]|[,;\t] *[,;\t]|[,;\t] *$`)
	innerField   = regexp.MustCompile(`[^,;\s](,,+|;;+)[^,;\s]`) // An empty one between two others is no margin.
	wideGap      = regexp.MustCompile(`^ |  `)
)

// cutFor returns the first cut that makes symbols of some rows. Blanks and empty fields are
// cells only where the rows need them: to be even, or to have a floor.
func (f *file) cutFor(lines []Line, cols int) *cells.Cut {
	if named := namedCuts[f.separator]; named != nil && tokensOf(sampleOf(lines), named).widest > 1 {
		return named
	}
	sample := sampleOf(filled(lines))
	has := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(sample, func(l Line) bool { return pattern.MatchString(l.head()) })
	}
	if all(sample, func(l Line) bool { return len(cells.Bracketed.Split(l.Text, nil)) > 1 }) {
		return cells.Bracketed
	}
	loose := tokensOf(sample, cells.Loose)
	isLoose := loose.areSymbols() && !has(decimalComma) && f.allows(cells.Loose)
	hasRoom := has(emptyField) || has(wideGap) || cols == 2*loose.widest-1
	needsBlanks := hasRoom && !loose.haveFloor() || has(innerField)
	if isLoose && !needsBlanks && (&Table{Lines: sample, Cut: cells.Loose}).measured(0).isEven {
		return cells.Loose
	}
	if cut := fieldsOf(sample); f.separator == "" && cut != nil {
		return cut
	}
	isDrawn := loose.areDrawing() || has(wideGap) && areSpaced(sample)
	if isLoose && loose.haveFloor() && !isDrawn {
		return cells.Loose
	}
	return packedCutFor(sampleOf(lines))
}

var namedCuts = map[reading.Separator]*cells.Cut{
	reading.Comma: cells.Fields[","], reading.Semicolon: cells.Fields[";"], reading.Tab: cells.Fields["\t"],
}

// fieldsOf returns the cut of rows that are fields between one delimiter, or else nil.
func fieldsOf(rows []Line) *cells.Cut {
	for _, delimiter := range []string{";", "\t", ","} {
		isUsed := 2*count(rows, func(l Line) bool { return strings.Contains(l.head(), delimiter) }) > len(rows)
		if cut := cells.Fields[delimiter]; isUsed && tokensOf(rows, cut).areSymbols() {
			return cut
		}
	}
	return nil
}

// packedCutFor tells rows in which a blank is a cell from those in which it is only a margin.
func packedCutFor(lines []Line) *cells.Cut {
	rows := trimmed(lines)
	hasBlank := func(l Line) bool { return strings.ContainsAny(l.head(), " \t") }
	areEven := all(rows, func(l Line) bool { return len(l.Text) == len(rows[0].Text) })
	areFlush := all(lines, func(l Line) bool { return l.indent() == lines[0].indent() })
	hasOwnFloor := tokensOf(rows, cells.Tight).haveFloor() && (areEven || areFlush)
	if hasOwnFloor && !slices.ContainsFunc(rows, hasBlank) {
		return cells.Tight
	}
	return cells.Packed
}

// areSpaced reports whether every other character is a blank, in more columns than chance would leave so.
func areSpaced(lines []Line) bool {
	const narrowest = 5
	isSpaced := func(l Line) bool { return l.Text == "" || len(cells.Spaced.Split(l.head(), nil)) > 0 }
	isWide := func(l Line) bool { return utf8.RuneCountInString(strings.TrimRight(l.head(), " ")) >= narrowest }
	return all(lines, isSpaced) && slices.ContainsFunc(lines, isWide)
}

// areWide reports whether rows end flush only if a character that is not ASCII counts as two.
func areWide(lines []Line) bool {
	const usualGaps, fewestRows = 2, 3
	var row []cells.Cell
	widthsBy := func(cut *cells.Cut) []int {
		return mapped(lines, func(l Line) int {
			row = cut.Split(strings.TrimRight(l.Text, " "), row[:0])
			return len(row)
		})
	}
	flush := func(widths []int) int {
		widest := slices.Max(widths)
		return count(widths, func(width int) bool { return width == widest })
	}
	hasWide := func(l Line) bool { return utf8.RuneCountInString(l.head()) < len(l.head()) }
	if len(lines) < fewestRows || !all(lines, hasWide) {
		return false
	}
	flushAsPacked := flush(widthsBy(cells.Packed))
	if flushAsPacked == len(lines) {
		return false
	}
	wide := widthsBy(cells.Wide)
	return slices.Min(wide) > 0 && flush(wide) >= len(lines)-usualGaps && flush(wide) > flushAsPacked
}

// rule matches a line of a Markdown or ruled table that holds no cells.
var rule = regexp.MustCompile(`^\s*[|+]?[-+=|: ]*[-=]{2}[-+=|: ]*$|^\s*(\|\s*:?-+:?\s*)+\|\s*$`)

// barred returns nil unless some lines are a ruled table. Its cells have bars between them, or
// blanks if only its frame is ruled.
func barred(lines []Line) *Table {
	if !slices.ContainsFunc(sampleOf(lines), func(l Line) bool { return strings.Count(l.head(), "|") > 1 }) {
		return nil
	}
	hasHeading := len(lines) > 2 && rule.MatchString(lines[1].head())
	if hasHeading {
		lines = lines[1:]
	}
	t := &Table{Cut: cells.Fields["|"]}
	for _, l := range trimmed(lines) {
		if rule.MatchString(l.head()) {
			continue
		}
		if strings.HasPrefix(l.Text, "|") {
			l.Text, l.Offset = strings.TrimSuffix(l.Text[1:], "|"), l.Offset+1
		}
		t.Lines = append(t.Lines, l)
	}
	t.Lines, _ = withoutRowLabels(t.Lines, hasHeading)
	inner := mapped(t.Lines, func(l Line) Line { return l.after(1) })
	isOneField := func(l Line) bool { return strings.HasPrefix(l.Text, " ") && !strings.Contains(l.Text, "|") }
	if all(t.Lines, isOneField) && areSpaced(sampleOf(inner)) {
		t.Lines, t.Cut = inner, cells.Spaced
	}
	found := tokensOf(sampleOf(t.Lines), t.Cut)
	if min(found.widest, len(found.counts)) < 2 || !t.measured(0).isEven {
		return nil
	}
	return t
}
