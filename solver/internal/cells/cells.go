// Package cells cuts a line of text into the cells of a row.
package cells

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/reading"
)

// Cell is a symbol, and the bytes of the text that it was read from.
type Cell struct {
	Symbol   string
	From, To int
}

// Cut is a way to cut lines into cells.
type Cut struct {
	Name      string
	Separator reading.Separator
	// Filler is what stands for a blank cell that a line has lost from its end. It is
	// "" if the cut has no blank cells.
	Filler string

	split func(text string, cells []Cell) []Cell
}

// Split appends the cells of a line. It stops once they are past the limit of a row.
func (c *Cut) Split(text string, cells []Cell) []Cell { return c.split(text, cells) }

const mostCells = solver.MaxSide + 1

// The cuts.
var (
	// Loose cuts at any run of blanks, commas and semicolons.
	Loose = &Cut{"cells between separators", reading.Spaces, "", splitLoosely}
	// Packed makes each character a cell.
	Packed = &Cut{"a cell for each character", reading.None, " ", splitPacked}
	// Tight is Packed for rows in which a blank is no cell.
	Tight = &Cut{"a cell for each character", reading.None, "", splitPacked}
	// Spaced takes every other character, so that a blank can be a cell as well as a separator.
	Spaced = &Cut{"a cell for every other character", reading.Spaces, "  ", splitSpaced}
	// Wide is for rows that line up where a block or an emoji is as wide as two letters.
	Wide = &Cut{"a cell for each wide character, or two narrow ones", reading.None, "  ", splitWide}
	// Bracketed reads [x][ ][x].
	Bracketed = &Cut{"cells in brackets", reading.None, "", splitBracketed}
	// Fields cut at each delimiter, as in CSV, so that an empty field is a blank cell.
	Fields = map[string]*Cut{
		",":  fields(",", "commas", reading.Comma),
		";":  fields(";", "semicolons", reading.Semicolon),
		"\t": fields("\t", "tabs", reading.Tab),
		"|":  fields("|", "bars", reading.Bar),
	}
)

// IsSeparator reports whether [Loose] cuts at a character.
func IsSeparator(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

func splitLoosely(text string, cells []Cell) []Cell {
	for at := 0; at < len(text) && len(cells) < mostCells; {
		r, size := utf8.DecodeRuneInString(text[at:])
		if IsSeparator(r) {
			at += size
			continue
		}
		end := endOfToken(text, at)
		cells, at = append(cells, cellOf(text, at, end)), end
	}
	return cells
}

// endOfToken keeps a short quoted token whole, so that " " and "1,0" are one cell each.
func endOfToken(text string, from int) int {
	const longestQuoted = 9
	if quote := text[from]; quote == '"' || quote == '\'' {
		if length := strings.IndexByte(text[from+1:min(len(text), from+longestQuoted)], quote); length >= 0 {
			return from + length + 2
		}
	}
	for at, r := range text[from:] {
		if IsSeparator(r) {
			return from + at
		}
	}
	return len(text)
}

func splitPacked(text string, cells []Cell) []Cell {
	const emojiStyle = "\uFE0F" // It follows a character, and takes no room of its own.
	for at := 0; at < len(text) && len(cells) < mostCells; {
		r, size := utf8.DecodeRuneInString(text[at:])
		cell := Cell{text[at : at+size], at, at + size}
		if unicode.IsSpace(r) {
			cell.Symbol = symbols.Blank
		}
		if strings.HasPrefix(text[cell.To:], emojiStyle) {
			cell.To += len(emojiStyle)
		}
		cells, at = append(cells, cell), cell.To
	}
	return cells
}

// splitSpaced returns no cells if one of the characters between them is not a blank.
func splitSpaced(text string, cells []Cell) []Cell {
	kept := cells
	for i, cell := range splitPacked(text, cells)[len(cells):] {
		if i%2 == 0 {
			kept = append(kept, cell)
		} else if cell.Symbol != symbols.Blank {
			return cells
		}
	}
	return kept
}

// splitWide returns no cells if a narrow character is left over before a wide one.
func splitWide(text string, cells []Cell) []Cell {
	kept, isHalf := cells, false
	for _, cell := range splitPacked(text, cells)[len(cells):] {
		isWide := cell.To-cell.From > 1
		switch {
		case !isHalf:
			kept = append(kept, cell)
		case isWide:
			return cells
		case kept[len(kept)-1].Symbol == symbols.Blank && cell.Symbol != symbols.Blank:
			kept[len(kept)-1] = cell
		}
		isHalf = !isHalf && !isWide
	}
	return kept
}

// splitBracketed returns no cells if anything but blanks stands outside the brackets.
func splitBracketed(text string, cells []Cell) []Cell {
	found := cells
	for at := 0; len(found) < mostCells; {
		rest := strings.TrimLeft(text[at:], " \t")
		length := strings.IndexByte(rest, ']')
		if rest == "" {
			break
		} else if rest[0] != '[' || length < 0 {
			return cells
		}
		from := len(text) - len(rest) + 1
		found, at = append(found, fieldOf(text, from, from+length-1)), from+length
	}
	return found
}

func fields(delimiter, name string, separator reading.Separator) *Cut {
	split := func(text string, cells []Cell) []Cell {
		at := 0
		for field := range strings.SplitSeq(text, delimiter) {
			if len(cells) == mostCells {
				break
			}
			cells, at = append(cells, fieldOf(text, at, at+len(field))), at+len(field)+1
		}
		return cells
	}
	return &Cut{"fields between " + name, separator, delimiter, split}
}

// fieldOf leaves out the blanks round a symbol.
func fieldOf(text string, from, to int) Cell {
	symbol := strings.TrimSpace(text[from:to])
	if symbol == "" {
		return Cell{symbols.Blank, from, min(to, from+1)}
	}
	from += strings.Index(text[from:to], symbol)
	return cellOf(text, from, from+len(symbol))
}

// cellOf leaves out the quotes round a symbol.
func cellOf(text string, from, to int) Cell {
	if to-from == 1 {
		return Cell{text[from:to], from, to}
	}
	if quote := text[from]; (quote == '"' || quote == '\'') && text[to-1] == quote {
		cell := fieldOf(text, from+1, to-1)
		if strings.HasPrefix(cell.Symbol, `\u`) { // JSON spells a block so.
			unquoted, _ := strconv.Unquote(text[from:to])
			cell.Symbol = cmp.Or(unquoted, cell.Symbol)
		}
		return cell
	}
	return Cell{Plain(text[from:to]), from, to}
}

// Plain returns the usual spelling of a symbol, so that 1.0, 1,0 and 1e+00 are all 1.
func Plain(symbol string) string {
	const longestNumber = 32
	if len(symbol) > longestNumber {
		return symbol
	}
	switch word := strings.ToLower(symbol); word {
	case "true", "false":
		return word
	case "inf", "+inf", "infinity", "∞", "np.inf", "math.inf":
		return "inf"
	}
	if symbol = strings.Replace(symbol, "−", "-", 1); !strings.ContainsAny(symbol, ".,+") {
		return symbol
	}
	if number, err := strconv.ParseFloat(strings.Replace(symbol, ",", ".", 1), 64); err == nil {
		return strconv.FormatFloat(number, 'f', -1, 32)
	}
	return symbol
}

// IsNumber reports whether a plain symbol is a number. One with a needless zero in front is a packed row.
func IsNumber(symbol string) bool {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(symbol, "-"), ".")
	isDigits := whole != "" && strings.Trim(whole+fraction, "0123456789") == ""
	return isDigits && (whole[0] != '0' || len(whole) == 1)
}
