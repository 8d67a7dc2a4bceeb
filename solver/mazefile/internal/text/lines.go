package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mazesolver/solver"
	"mazesolver/solver/internal/words"
)

// line is a line of a text file, without its ending.
type line struct {
	text   string
	number int // from 1
	offset int // of its first byte in the file's text
}

// splitLines ends a line at LF with any CRs before it, or at a lone CR.
func splitLines(text string) ([]line, error) {
	const mostLines = 2*solver.MaxSide + 1000 // double spacing, and room for prose
	var lines []line
	for at := 0; at < len(text); {
		if len(lines) == mostLines {
			return nil, fmt.Errorf("line %s is past the limit of %s rows", words.Number(mostLines), words.Number(solver.MaxSide))
		}
		length := strings.IndexAny(text[at:], "\r\n")
		if length < 0 {
			length = len(text) - at
		}
		lines = append(lines, line{text[at : at+length], len(lines) + 1, at})
		at += length
		if ending := text[at:min(at+3, len(text))]; strings.HasPrefix(strings.TrimLeft(ending, "\r"), "\n") {
			at += strings.IndexByte(ending, '\n')
		}
		at++
	}
	return lines, nil
}

// lineAt returns the number of the line that holds an offset, and the column in it.
func lineAt(text string, offset int) (number, column int) {
	before := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text[:offset])
	return 1 + strings.Count(before, "\n"), 1 + len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))
}

func isSeparator(r rune) bool {
	return r == ' ' || r == ',' || r == ';' || r == '"' || r == '\u200B' || unicode.IsSpace(r)
}

// empty reports whether the line holds only separators.
func (l line) empty() bool { return strings.TrimFunc(l.text, isSeparator) == "" }

// filled returns the lines that are not empty.
func filled(lines []line) []line { return slices.DeleteFunc(slices.Clone(lines), line.empty) }

// sample returns enough of the lines, evenly spread, to tell their style.
func sample(lines []line) []line {
	const enough = 200
	if len(lines) <= enough {
		return lines
	}
	some := make([]line, enough)
	for i := range some {
		some[i] = lines[i*len(lines)/enough]
	}
	return some
}

// commonest returns the width that holds the most cells; of equals, the first.
func commonest(widths []int) int {
	cells, best := map[int]int{}, 0
	for _, width := range widths {
		cells[width] += width
	}
	for _, width := range widths {
		if cells[width] > cells[best] {
			best = width
		}
	}
	return best
}
