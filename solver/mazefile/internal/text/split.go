package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazesolver/solver/mazefile/internal/reading"
)

// blank is the symbol of a space or an empty field.
const blank = reading.Blank

// cell is a symbol and the bytes of the file's text that it was read from. A cell
// past the end of its line has no bytes, and gap fillers would lead up to it.
type cell struct {
	symbol   string
	from, to int
	gap      int
}

// splitter cuts lines into cells.
type splitter struct {
	split     func(l line, cells []cell) []cell
	blankRows bool   // a line of separators is a row
	filler    string // what short lines have lost from their ends, if they may be short
	stride    int    // how many fillers make a cell
}

// chooseSplitter tells from a block's rows how their cells are parted.
func chooseSplitter(b block) splitter {
	rows := sample(filled(b.lines()))
	if others := slices.DeleteFunc(slices.Clone(rows), func(l line) bool { return hasLongNumber(l.text) }); len(others) > 0 && len(rows)-len(others) <= 4 {
		rows = others // a header has no say
	}
	// A floor that is not blank makes blanks mere separators.
	hasFloor := usesFloor(rows) && (b.alphabet.hasAny(".-_·░□") && len([]rune(b.alphabet)) > 1 || b.alphabet.has('0') && !onlyZeros(rows))
	if b.alphabet.has('|') && b.alphabet.has('0') {
		return splitter{split: func(l line, cells []cell) []cell {
			return slices.DeleteFunc(splitFields(l, '|', cells), func(c cell) bool { return c.symbol == blank })
		}}
	}
	for _, delimiter := range ",;\t" {
		delimited, gappy := 0, 0
		for _, l := range rows {
			cells := splitFields(l, delimiter, nil)
			if len(cells) > 1 {
				delimited++
			}
			if slices.ContainsFunc(cells[:len(cells)-1], func(c cell) bool { return c.symbol == blank }) {
				gappy++
			}
		}
		if 2*delimited <= len(rows) {
			continue
		}
		if gappy > 0 && !hasFloor {
			return splitter{split: func(l line, cells []cell) []cell { return splitFields(l, delimiter, cells) }, blankRows: true, filler: string(delimiter), stride: 1}
		}
		return splitter{split: splitLoosely}
	}

	spaced, gaps, symbols := 0, 0, map[string]bool{}
	for _, l := range rows {
		if cells := splitLoosely(l, nil); allShort(cells) && (len(cells) > 1 || len(cells[0].symbol) == 1) {
			spaced++
			for _, c := range cells {
				symbols[c.symbol] = true
			}
		}
		if strings.Contains(strings.TrimSpace(l.text), "  ") {
			gaps++
		}
	}
	if 2*spaced > len(rows) && (len(symbols) > 1 && hasFloor || gaps == 0 && (len(symbols) > 1 || spaced == len(rows))) {
		return splitter{split: splitLoosely}
	}
	return packedSplitter(b, rows, hasFloor)
}

// hasLongNumber reports whether text is a few numbers, not all of one digit.
func hasLongNumber(text string) bool {
	numbers := numbersIn(text)
	return len(numbers) > 1 && slices.Max(numbers) > 9
}

// onlyZeros reports whether rows have no usual wall, so that 0 may be the wall.
func onlyZeros(rows []line) bool {
	for _, l := range rows {
		if len(numbersIn(l.text)) != 2 && strings.ContainsAny(l.text, "1#█%*X") {
			return false
		}
	}
	return true
}

// usesFloor reports whether a good share of rows hold a symbol for floor other
// than a blank.
func usesFloor(rows []line) bool {
	n := 0
	for _, l := range rows {
		if strings.ContainsAny(l.text, ".-_·░□0"+zeroLookalikes) {
			n++
		}
	}
	return 3*n > len(rows)
}

// allShort reports whether each cell is one character or a small number.
func allShort(cells []cell) bool {
	for _, c := range cells {
		number, err := strconv.ParseFloat(c.symbol, 64)
		packedDigits := len(c.symbol) > 1 && strings.Trim(c.symbol, "01") == ""
		if utf8.RuneCountInString(c.symbol) > 1 && (err != nil || packedDigits || number >= 1000) {
			return false
		}
	}
	return true
}

// splitLoosely parts cells at any run of blanks, commas, semicolons or quotes.
func splitLoosely(l line, cells []cell) []cell {
	from := -1
	for at, r := range l.text {
		if separates := isSeparator(r); separates && from >= 0 {
			cells = append(cells, cell{symbol: plainNumber(l.text[from:at]), from: l.offset + from, to: l.offset + at})
			from = -1
		} else if !separates && from < 0 {
			from = at
		}
	}
	if from >= 0 {
		cells = append(cells, cell{symbol: plainNumber(l.text[from:]), from: l.offset + from, to: l.offset + len(l.text)})
	}
	return cells
}

// splitFields parts cells at each delimiter, as in CSV; an empty one is blank.
func splitFields(l line, delimiter rune, cells []cell) []cell {
	at := l.offset
	for field := range strings.SplitSeq(l.text, string(delimiter)) {
		c := cell{symbol: strings.TrimFunc(field, isSeparator), from: at, to: at + len(field)}
		if c.symbol != "" {
			c.from += strings.Index(field, c.symbol)
			c.to, c.symbol = c.from+len(c.symbol), plainNumber(c.symbol)
		} else if c.symbol = blank; len(field) > 2 && field[0] == '"' && field[len(field)-1] == '"' {
			c.from, c.to = c.from+1, c.to-1
		}
		cells = append(cells, c)
		at += len(field) + 1
	}
	return cells
}

// plainNumber turns a whole number written as 1.0, 1. or 1.000e+00 into 1.
func plainNumber(symbol string) string {
	if len(symbol) > 1 && strings.IndexAny(symbol, ".+") > 0 {
		if number, err := strconv.ParseFloat(symbol, 64); err == nil && number == float64(int32(number)) {
			return strconv.Itoa(int(number))
		}
	}
	return symbol
}

// splitPacked makes a cell of each character.
func splitPacked(l line, cells []cell) []cell {
	for at := 0; at < len(l.text); {
		r, size := utf8.DecodeRuneInString(l.text[at:])
		c := cell{symbol: l.text[at : at+size], from: l.offset + at, to: l.offset + at + size}
		at += size
		if r >= utf8.RuneSelf && unicode.Is(unicode.Variation_Selector, r) {
			continue // it belongs to the emoji before it
		}
		if unicode.IsSpace(r) {
			c.symbol = blank
		}
		cells = append(cells, c)
	}
	return cells
}

func trimLine(l line) line {
	trimmed := strings.TrimLeftFunc(l.text, isSeparator)
	return line{strings.TrimRightFunc(trimmed, isSeparator), l.number, l.offset + len(l.text) - len(trimmed)}
}
