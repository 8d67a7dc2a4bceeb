package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	// mostEdgeLines above or below a grid may be a header, and are tried both ways.
	mostEdgeLines = 8
	// extentsPerCut go before the judge: the likeliest, and its rival.
	extentsPerCut = 2
)

// How like a row a line is, from 0 to 1.
const (
	unlikeRow     = 0.0
	doubtedAbove  = 0.3 // a line that is more like one than this is never left out in silence
	strangeCell   = 0.45
	damagedRow    = 0.9  // all in the maze's symbols, but of another width
	strangerPrice = 1.25 // of a line taken in wrongly: more than an agreeing size pays
	trimmedRow    = 0.25 // the price of an empty line as a row: only a stated size pays it
)

// surroundings are the bytes of a file in which to look for labels about one maze.
type surroundings struct{ from, to int }

// extent is a choice of a section's first and last row, for one cut.
type extent struct {
	first, end int
	misplaced  float64 // the rows that it leaves out, and the other lines that it takes in
	header     header
	sized      bool
	leftOut    *line // a line outside it that could be a row
}

func (e extent) score() float64 { return misplacedWeight*e.misplaced + sizeWeight*points(e.sized) }

// propose offers each cut of a section, at its likeliest extents.
func (s *sheet) propose(c section, near surroundings) (offered []*proposal) {
	coreFirst, coreEnd := s.coreOf(c)
	core := filled(s.lines[coreFirst:coreEnd])
	if len(core) == 0 {
		core = s.rowsOf(c)
	}
	labels := header{}
	labels.readLabels(s.text[near.from:core[0].offset], s.text[core[len(core)-1].end():near.to])
	for _, coreCut := range cutsFor(core, s.options.Separator) {
		m := s.measure(core, coreCut)
		for _, e := range s.likeliestExtents(c, coreFirst, coreEnd, m, labels) {
			offered = append(offered, s.proposeExtent(e, coreCut, labels)...)
		}
	}
	return offered
}

// proposeExtent makes the cut again, since the edge rows may show another margin or width.
func (s *sheet) proposeExtent(e extent, like cut, labels header) (offered []*proposal) {
	lines := s.lines[e.first:e.end]
	rows := lines
	if like.filler == "" || isDoubleSpaced(lines, like) {
		rows = filled(lines)
	}
	for _, c := range cutsFor(rows, like.separator) {
		if s.ctx.Err() != nil || c.filler != like.filler || (c.stride > 1) != (like.stride > 1) || c.signature != like.signature {
			continue
		}
		p := s.tableOf(lines, c)
		p.misplaced, p.sized, p.table.header = e.misplaced, e.sized, e.header.with(labels)
		if e.sized {
			p.table.cols = e.header.cols
		}
		if e.leftOut != nil {
			text := fmt.Sprintf("Line %d (%q) could be a row of the maze, but was left out.", e.leftOut.number, clip(strings.TrimSpace(e.leftOut.text), longestLabel))
			first, last := min(e.leftOut.number, lines[0].number), max(e.leftOut.number, lines[len(lines)-1].number)
			p.doubts = append(p.doubts, s.offeringLines(text, "Read it as a row", first, last))
		}
		offered = append(offered, p)
	}
	return offered
}

// coreOf returns the lines of a section that every extent has. In a narrow grid of
// numbers any line could be a header, and the range is empty or even backwards.
func (s *sheet) coreOf(c section) (first, end int) {
	isSure := func(i int) bool {
		return s.grades[i] == rowLine && len(numbersIn(s.lines[i].text)) == 0 && !namesColumns(s.lines[i])
	}
	first, end = c.first, c.end
	for tried := 0; first < end && !isSure(first) && tried < mostEdgeLines; first++ {
		tried += int(points(s.grades[first] == rowLine))
	}
	for tried := 0; end > first && !isSure(end-1) && tried < mostEdgeLines; end-- {
		tried += int(points(s.grades[end-1] == rowLine))
	}
	return first, end
}

// measures are what a cut makes of a section's core.
type measures struct {
	cut
	cols    int
	symbols map[string]bool
	walled  bool
}

func (m measures) fits(l line) bool { return len(m.split(l, nil)) == m.cols }

func (s *sheet) measure(core []line, c cut) measures {
	m := measures{cut: c, symbols: map[string]bool{}}
	var widths []int
	solidRows, closedRows := 0, 0
	some := someOf(core)
	for i, l := range some {
		s.cells = c.split(l, s.cells[:0])
		widths = append(widths, len(s.cells))
		for _, cell := range s.cells[:min(len(s.cells), headLength)] {
			m.symbols[cell.symbol] = true
		}
		if (i == 0 || i == len(some)-1) && mostly(count(s.cells, func(c cell) bool { return c.symbol != blank }), len(s.cells)) {
			solidRows++
		}
		if len(s.cells) > 0 && s.cells[0].symbol != blank && s.cells[len(s.cells)-1].symbol != blank {
			closedRows++
		}
	}
	m.cols = commonest(widths)
	if c.filler != "" {
		m.cols = slices.Max(widths)
	}
	m.walled = c.filler != "" && len(core) >= smallestWalledSide && solidRows == 2 && mostly(closedRows, len(some))
	return m
}

// likeness returns how like a row of the maze a line is.
func (s *sheet) likeness(l line, m measures) float64 {
	if l.empty() {
		if m.filler != "" && !m.walled && len(l.text) >= max(1, (m.cols-1)*m.stride) && strings.Contains(l.text, m.filler) {
			return 1
		}
		return unlikeRow
	}
	s.cells = m.split(l, s.cells[:0])
	fillsRow := m.cols > 0 && len(s.cells) == m.cols && s.cells[m.cols-1].symbol != blank && (m.filler == "" || m.stride > 1)
	width, cells := len(s.cells), slices.DeleteFunc(s.cells, func(c cell) bool { return c.symbol == blank })
	known, distinct := 0.0, map[string]bool{}
	for _, c := range cells[:min(len(cells), headLength)] {
		distinct[c.symbol] = true
		switch {
		case oneOf(c.symbol, string(s.alphabet)+sureWalls) || len(c.symbol) > 1 && m.symbols[c.symbol] && len(numbersIn(c.symbol)) == 0:
			known++
		case oneOf(c.symbol, usualStarts+usualGoals+"X") && !m.walled, fillsRow && oneOf(c.symbol, ".W"):
			known++
		case oneOf(c.symbol, "23") && fillsRow && len(cells) > 2:
			known += strangeCell
		case len(cells) <= 2 && !unicode.IsDigit(rune(c.symbol[0])) && !m.walled:
			known += strangeCell
		}
	}
	known /= float64(max(1, min(len(cells), headLength)))
	if len(cells) < width && m.filler == "" {
		known *= strangeCell
	}
	isRule := len(distinct) == 1 && len(cells) > 2 && oneOf(cells[0].symbol, "-=~_*") && known == 0
	switch {
	case isRule || namesColumns(l) || m.filler == "" && len(distinct) == len(cells) && len(cells) > 2 && known == 0:
		return unlikeRow
	case fillsRow:
		return max(known, strangeCell) + (1-known)*known
	case width == m.cols && m.cols > smallestWalledSide && 2*len(cells) >= width:
		return max(known, strangeCell)
	case width == m.cols || width < m.cols && m.filler != "":
		return known
	}
	return damagedRow * known * known
}

func (s *sheet) likeliestExtents(c section, coreFirst, coreEnd int, m measures, labels header) (extents []extent) {
	likeness := map[int]float64{}
	lastFirst, firstEnd := coreFirst, coreEnd
	if coreFirst >= coreEnd {
		lastFirst, firstEnd = min(c.end-1, coreFirst), max(c.first+1, c.end-mostEdgeLines)
	}
	top, bottom := max(c.first, lastFirst-2*mostEdgeLines), min(c.end, firstEnd+2*mostEdgeLines)
	var edges []int
	for i := top; i < bottom; i++ {
		if i < lastFirst || i >= firstEnd {
			likeness[i], edges = s.likeness(s.lines[i], m), append(edges, i)
		}
	}
	for first := top; first <= lastFirst; first++ {
		for end := max(firstEnd, first+1); end <= bottom && s.ctx.Err() == nil; end++ {
			edgeIsEmpty := s.grades[first] == emptyLine || s.grades[end-1] == emptyLine
			if edgeIsEmpty && m.filler == "" || !slices.ContainsFunc(s.grades[first:end], func(g grade) bool { return g != emptyLine }) {
				continue
			}
			extents = append(extents, s.weighExtent(extent{first: first, end: end}, edges, likeness, m, labels))
		}
	}
	slices.SortStableFunc(extents, func(a, b extent) int { return cmp.Compare(b.score(), a.score()) })
	return extents[:min(len(extents), extentsPerCut)]
}

func (s *sheet) weighExtent(e extent, edges []int, likeness map[int]float64, m measures, labels header) extent {
	var numbers []line
	allAreRows := true
	for _, i := range edges {
		if l := s.lines[i]; (i < e.first || i >= e.end) && len(numbersIn(l.text)) > 0 {
			numbers, allAreRows = append(numbers, l), allAreRows && likeness[i] == 1 && m.fits(l)
		}
	}
	rows := e.end - e.first
	if m.filler == "" || isDoubleSpaced(s.lines[e.first:e.end], m.cut) {
		rows -= count(s.grades[e.first:e.end], func(g grade) bool { return g == emptyLine })
	}
	var agrees bool
	if !allAreRows { // a line that could be a row is given up only to a size that is none
		e.header, agrees = readHeader(numbers, rows, m.cols, m.filler != "")
	}
	e.sized = agrees
	if !agrees && labels.rows == rows && fitsWidth(labels.cols, m.cols, m.filler != "") {
		e.sized, e.header.cols = true, labels.cols
	}

	const mostUnsized = 3 // lines; more numbers than that are data of some other kind
	givesEnds := len(e.header.stated) > 0 && len(numbers) <= mostUnsized && slices.ContainsFunc(numbers, func(l line) bool { return s.alphabet.gradeOf(l, 0) != rowLine })
	for _, i := range edges {
		l, like := &s.lines[i], likeness[i]
		switch inside := i >= e.first && i < e.end; {
		case inside && l.empty() && m.filler == "":
		case inside && l.empty() && like == unlikeRow:
			e.misplaced += trimmedRow
		case inside:
			e.misplaced += strangerPrice * (1 - like)
		case len(numbersIn(l.text)) > 0 && (agrees || givesEnds && !m.fits(*l)):
		default:
			e.misplaced += max(like, damagedRow*points(len(numbers) > mostUnsized && len(numbersIn(l.text)) > 0))
			if like > doubtedAbove && !e.sized && (len(numbersIn(l.text)) == 0 || m.fits(*l)) {
				e.leftOut = l
			}
		}
	}
	return e
}
