package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// packedSplitter is for rows with a character to a cell. The question is whether
// their spaces are floor.
func packedSplitter(b block, rows []line, otherFloor bool) splitter {
	spacious := 0
	for _, l := range rows {
		if strings.Contains(trimLine(l).text, " ") && !isHeaderNotRow(l, b.alphabet) {
			spacious++
		}
	}
	digits := b.alphabet.has('0')
	if otherFloor && (4*spacious < len(rows) || digits && spacious < 2) || digits && spacious == 0 {
		return splitter{split: func(l line, cells []cell) []cell { return splitPacked(trimLine(l), cells) }}
	}

	if all := slices.DeleteFunc(filled(b.lines()), func(l line) bool { return isHeaderNotRow(l, b.alphabet) }); len(all) > 0 {
		rows = all
	}
	indent, stride := marginOf(sample(rows), rows), strideOf(sample(rows))
	width := widthOf(rows)
	return splitter{blankRows: true, filler: blank, stride: stride, split: func(l line, cells []cell) []cell {
		if inner := strings.TrimRight(l.text, ", "); len(inner) > 2 && inner[len(inner)-1] == '"' && strings.Count(inner, `"`) == 2 {
			l.text = inner[:len(inner)-1] // the opening quote is part of the margin
		}
		cells = splitPacked(l, cells)
		for len(cells) > width && cells[len(cells)-1].symbol == blank {
			cells = cells[:len(cells)-1]
		}
		kept := cells[:0]
		for i := indent; i < len(cells); i += stride {
			kept = append(kept, cells[i])
		}
		return kept
	}}
}

// isHeaderNotRow reports whether a line is numbers that the alphabet cannot spell.
func isHeaderNotRow(l line, a alphabet) bool {
	known, all := a.share(l.text)
	return known < all && len(numbersIn(l.text)) > 0
}

// mostly reports whether part is enough of a side of the maze to be its wall.
func mostly(part, whole int) bool { return 10*part >= 7*whole }

// marginOf returns the indentation that the rows share, if a wall stands behind it.
// As floor it would lead round the outside.
func marginOf(some, rows []line) int {
	indentOf := func(l line) int { return len([]rune(l.text[:trimLine(l).offset-l.offset])) }
	indent, walled := -1, 0
	for _, l := range rows {
		if n := indentOf(l); indent < 0 || n < indent {
			indent = n
		}
	}
	for _, l := range some {
		if indentOf(l) == indent {
			walled++
		}
	}
	if !mostly(walled, len(some)) {
		return 0
	}
	return max(indent, 0)
}

// strideOf returns 2 if every other column is blank throughout: the cells are
// spaced, and some of them are blanks as well.
func strideOf(rows []line) int {
	var used [2]bool
	widest := 0
	for _, l := range rows {
		cells := splitPacked(l, nil)
		for i, c := range cells {
			if c.symbol != blank {
				used[i%2], widest = true, max(widest, i)
			}
		}
	}
	if used[0] != used[1] && widest >= 4 {
		return 2
	}
	return 1
}

// widthOf returns how far along a line blanks are cells: to the last symbol of any
// row, or to the end of the lines if they are all alike and no wall closes them.
func widthOf(rows []line) int {
	length, reach, walled, alike := utf8.RuneCountInString(rows[0].text), 0, 0, true
	for _, l := range rows {
		alike = alike && utf8.RuneCountInString(l.text) == length
		switch trimmed := utf8.RuneCountInString(strings.TrimRightFunc(l.text, isSeparator)); {
		case trimmed > reach:
			reach, walled = trimmed, 1
		case trimmed == reach:
			walled++
		}
	}
	if alike && !mostly(walled, len(rows)) {
		return length
	}
	return reach
}
