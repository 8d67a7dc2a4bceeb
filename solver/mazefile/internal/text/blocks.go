package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// blocks proposes the general kind: lines that are rows, with a symbol to a cell.
func blocks(d *document) (mazes []maze) {
	if len(d.chosen) == 0 {
		return nil
	}
	s := newSheet(d)
	if d.linesAreChosen() {
		return []maze{{bytes: d.to - d.from, propose: s.proposeAllLines}}
	}
	sections := s.sections()
	if len(sections) == 0 {
		return nil
	}
	main := slices.MaxFunc(sections, func(a, b section) int { return cmp.Or(a.rows-b.rows, s.bytesOf(a)-s.bytesOf(b)) })
	model := s.rowsOf(main)[main.rows/2]
	var whole, scraps []section
	for _, c := range sections {
		if c == main || s.isAnotherMaze(c, main) {
			whole = append(whole, c)
		} else if s.couldBelong(c, model) {
			scraps = append(scraps, c)
		}
	}
	for i, c := range whole {
		mazes = append(mazes, maze{bytes: s.bytesOf(c), propose: func() []*proposal {
			near := surroundings{to: len(d.text)}
			if i > 0 {
				near.from = s.lines[whole[i-1].end-1].end()
			}
			if len(whole) > 1 { // what follows one maze is about the next
				near.to = s.lines[c.end-1].end()
			}
			offered := s.propose(c, near)
			for _, p := range offered {
				s.mindScraps(p, c, scraps)
			}
			return offered
		}})
	}
	return mazes
}

// isAnotherMaze tells a section from a banner, a legend or a list of coordinates.
func (s *sheet) isAnotherMaze(c, main section) bool {
	const smallestSide = 3 // where no size is stated
	if c.sized {
		return true
	}
	rows := someOf(s.rowsOf(c))
	wide := count(rows, func(l line) bool { return len(l.trimmed().text) >= smallestSide && len(numbersIn(l.text)) != 2 })
	return c.rows >= max(2, min(smallestSide, main.rows)) && 2*wide > len(rows)
}

// couldBelong reports whether a scrap has a row as long as the maze's own.
func (s *sheet) couldBelong(scrap section, model line) bool {
	return slices.ContainsFunc(s.rowsOf(scrap), func(l line) bool { return len(l.trimmed().text) == len(model.trimmed().text) })
}

// mindScraps speaks up about rows that prose cuts off from the maze.
func (s *sheet) mindScraps(p *proposal, c section, scraps []section) {
	for _, scrap := range scraps {
		if scrap.first == c.end+1 || scrap.end == c.first-1 {
			between := min(c.end, scrap.end)
			if s.grades[between-1] == rowLine && s.grades[between+1] == rowLine && !isBanner(s.rowsOf(scrap)[0]) {
				p.table.refusal = fmt.Errorf("line %d is not a row of the maze, but has rows above and below it", s.lines[between].number)
			}
		}
	}
	if len(scraps) > 0 {
		p.note(fmt.Sprintf("Line %d looks like a row of the maze, but stands apart from it and was left out.", s.rowsOf(scraps[0])[0].number))
	}
}

func isBanner(l line) bool {
	first, _ := utf8.DecodeRuneInString(l.trimmed().text)
	return !unicode.IsDigit(first) && strings.Trim(l.trimmed().text, string(first)) == ""
}

// proposeAllLines is for lines that the user has picked.
func (s *sheet) proposeAllLines() (offered []*proposal) {
	rows := filled(s.lines)
	if len(rows) == 0 {
		return nil
	}
	above, below := s.numbersAround()
	for _, c := range cutsFor(rows, s.options.Separator) {
		p := s.tableOf(s.lines, c)
		p.table.header, _ = readHeader(slices.Concat(above, below), p.table.rows, p.table.widest(), c.filler != "")
		p.table.header.doubts = nil // the user has seen those lines
		p.table.header.readLabels(s.text[:s.from], s.text[s.to:])
		p.doubts, offered = nil, append(offered, p)
	}
	return offered
}

// numbersAround returns the lines of numbers next to those that the user has picked.
func (s *sheet) numbersAround() (above, below []line) {
	all := s.document.lines
	first, end := s.chosen[0].number-1, s.chosen[len(s.chosen)-1].number
	isHeader := func(l line) bool { return l.empty() || len(numbersIn(l.text)) > 0 }
	top, bottom := first, end
	for top > max(0, first-mostEdgeLines) && isHeader(all[top-1]) {
		top--
	}
	for bottom < min(len(all), end+mostEdgeLines) && isHeader(all[bottom]) {
		bottom++
	}
	return filled(all[top:first]), filled(all[end:bottom])
}

// tableOf proposes some lines, with any empty ones among them, as rows.
func (s *sheet) tableOf(lines []line, c cut) *proposal {
	rows, p := filled(lines), &proposal{signature: c.signature}
	switch {
	case len(rows) == len(lines) || isDoubleSpaced(lines, c):
	case c.filler != "":
		rows = lines
	default:
		gap := lines[slices.IndexFunc(lines, line.empty)].number
		if gap > rows[0].number && gap < rows[len(rows)-1].number {
			text := fmt.Sprintf("Line %d is empty. The rows above and below it were read as one maze.", gap)
			p.doubts = append(p.doubts, s.offeringLines(text, "Read only those above", rows[0].number, gap-1))
		}
	}
	p.table = lineTable(rows, c)
	for _, point := range s.pointers {
		if row := slices.IndexFunc(rows, func(l line) bool { return l.number == point.line }); row >= 0 {
			point.line = row
			p.table.pointers = append(p.table.pointers, point)
		}
	}
	return p
}

// isDoubleSpaced reports whether every other line is empty, and no row of blanks.
func isDoubleSpaced(lines []line, c cut) bool {
	for i, l := range lines {
		if l.empty() != (i%2 == 1) || l.empty() && c.filler != "" && l.text != "" {
			return false
		}
	}
	return len(lines) > 3 // one empty line between two is no pattern
}
