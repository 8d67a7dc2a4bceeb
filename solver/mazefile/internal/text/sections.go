package text

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// sheet is a file's lines, graded, for finding the blocks of rows among them.
type sheet struct {
	*document
	lines    []line // undressed
	grades   []grade
	alphabet alphabet
	pointers []pointer
}

// section is the lines that hold one maze, with any odd and empty ones round it.
type section struct {
	first, end int
	rows       int  // the lines that surely are
	sized      bool // it begins with its size
}

func newSheet(d *document) *sheet {
	s := &sheet{document: d}
	s.lines, s.pointers = undressed(d.ctx, d.chosen)
	var length int
	s.alphabet, length = learnAlphabet(d.ctx, s.lines)
	for symbol := range d.options.Roles {
		if symbol != blank && utf8.RuneCountInString(symbol) == 1 {
			s.alphabet += alphabet(symbol)
		}
	}
	s.grades = make([]grade, len(s.lines))
	for i := 0; i < len(s.lines) && d.ctx.Err() == nil; i++ {
		s.grades[i] = s.alphabet.gradeOf(s.lines[i], length)
	}
	return s
}

// sections cuts the lines at prose, at sizes and at empty lines, and then joins
// again what an empty line alone does not show to be two mazes.
func (s *sheet) sections() (found []section) {
	var last section // the latest piece with rows
	for piece := range s.pieces() {
		n := len(found) - 1
		joins := n >= 0 && found[n].end == piece.first
		if joins && found[n].rows > 0 {
			joins = !piece.sized && !s.areTwoMazes(last, piece)
		}
		if joins {
			found[n].end, found[n].rows, found[n].sized = piece.end, found[n].rows+piece.rows, found[n].sized || piece.sized
		} else {
			found = append(found, piece)
		}
		if piece.rows > 0 {
			last = piece
		}
	}
	return slices.DeleteFunc(found, func(c section) bool { return c.rows == 0 })
}

// pieces yields the runs of lines that have no prose, no size but at the top, and
// no empty lines but at the bottom.
func (s *sheet) pieces() iter.Seq[section] {
	return func(yield func(section) bool) {
		for i := 0; i < len(s.lines) && s.ctx.Err() == nil; {
			if s.grades[i] == proseLine {
				i++
				continue
			}
			header := s.sizeLinesAt(i)
			piece := section{first: i, sized: header > 0}
			for i += header; s.continues(i, piece); i++ {
				if s.grades[i] == rowLine {
					piece.rows++
				}
			}
			piece.end = i
			if !yield(piece) {
				return
			}
		}
	}
}

func (s *sheet) continues(i int, piece section) bool {
	switch {
	case i == len(s.lines) || s.grades[i] == proseLine:
		return false
	case i == piece.first || s.grades[i] == emptyLine:
		return true
	}
	return s.grades[i-1] != emptyLine && (piece.rows == 0 || s.sizeLinesAt(i) == 0)
}

// sizeLinesAt returns how many lines from i are a header whose size fits the rows
// after it, as in a contest's input, or 0.
func (s *sheet) sizeLinesAt(i int) int {
	const mostHeaderLines = 4
	widths := func(at int) []int {
		if at >= len(s.lines) || s.grades[at] != rowLine {
			return nil
		}
		s.cells = splitLoosely(s.lines[at], s.cells[:0])
		return []int{len(s.cells), utf8.RuneCountInString(s.lines[at].trimmed().text)}
	}
	var numbers []int
	for n := 1; n <= mostHeaderLines && i+n < len(s.lines); n++ {
		more := numbersIn(s.lines[i+n-1].text)
		if len(more) == 0 {
			break
		}
		numbers = append(numbers, more...)
		a, b := numbers[0], numbers[min(1, len(numbers)-1)]
		for _, size := range [][2]int{{a, b}, {b, a}} {
			rows, cols := size[0], size[1]
			fits := min(rows, cols) > 1 && slices.Contains(widths(i+n), cols) && slices.Contains(widths(i+n+rows-1), cols)
			if fits && !slices.Contains(widths(i), cols) && !slices.Contains(widths(i+n+rows), cols) {
				return n
			}
		}
	}
	return 0
}

// areTwoMazes weighs the pieces above and below an empty line.
func (s *sheet) areTwoMazes(upper, lower section) bool {
	const fewestRows, mostHeaderLines = 3, 4 // of a maze that nothing else sets apart
	if min(upper.rows, lower.rows) < 2 {
		return false
	}
	above, below := filled(s.lines[upper.first:upper.end]), filled(s.lines[lower.first:lower.end])
	last, first := above[len(above)-1], below[0]
	sameWidth := len(last.trimmed().text) == len(first.trimmed().text)
	isHeader := func(lines []line) bool {
		return !sameWidth && len(lines) <= mostHeaderLines && count(lines, func(l line) bool { return len(numbersIn(l.text)) == 0 }) == 0
	}
	holds := func(lines []line, chars string) bool {
		return slices.ContainsFunc(someOf(lines), func(l line) bool { return strings.ContainsAny(clip(l.text, sampleBytes), chars) })
	}
	const starts, goals = "SsA", "GgEe"
	switch {
	case isHeader(above) || isHeader(below):
		return false
	case holds(above, starts) && holds(below, starts):
		return true
	case holds(above, starts+goals) && holds(below, starts+goals) && holds(above, goals) != holds(below, goals):
		return false // they have one end each
	case strings.ContainsAny(string(s.alphabet), usualFloors+oftenFloors) && (holds(above, usualFloors+oftenFloors) || holds(below, usualFloors+oftenFloors)):
		return !sameWidth || min(upper.rows, lower.rows) >= fewestRows
	}
	// Floor is blank, so the line is a row unless it lies between two outer walls.
	isRowOfBlanks := len(s.lines[upper.end-1].text) >= utf8.RuneCountInString(last.text)/2
	return !isRowOfBlanks && min(upper.rows, lower.rows) >= fewestRows && isSolid(last) && isSolid(first)
}

func isSolid(l line) bool {
	return mostly(utf8.RuneCountInString(strings.ReplaceAll(l.head(), " ", "")), utf8.RuneCountInString(strings.TrimLeft(l.head(), " ")))
}

// rowsOf returns the lines of a section that surely are rows.
func (s *sheet) rowsOf(c section) []line {
	rows := make([]line, 0, c.rows)
	for i := c.first; i < c.end; i++ {
		if s.grades[i] == rowLine {
			rows = append(rows, s.lines[i])
		}
	}
	return rows
}

func (s *sheet) bytesOf(c section) int { return s.lines[c.end-1].end() - s.lines[c.first].offset + 1 }
