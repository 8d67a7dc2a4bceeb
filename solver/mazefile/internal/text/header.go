package text

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/reading"
)

// numbersIn returns the numbers of a line that holds a few and nothing else but
// punctuation: one that could give a size or coordinates.
func numbersIn(text string) []int {
	if len(text) > 400 {
		return nil
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("x×()[]", r) })
	if n := len(fields); n != 1 && n != 2 && n != 4 && n != 6 {
		return nil
	}
	numbers := make([]int, len(fields))
	for i, field := range fields {
		if strings.Trim(field, "0123456789") != "" || len(field) > 1 && field[0] == '0' {
			return nil
		}
		numbers[i] = wholeNumber(field)
	}
	return numbers
}

func wholeNumber(digits string) int {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return math.MaxInt32
	}
	return int(n)
}

// header is what the lines of numbers round a grid say.
type header struct {
	rows, cols int   // 0 if no size is given
	ends       []int // start and goal, two numbers each
	axes       reading.Axes
	notes      []string
}

// splitHeader parts a block's lines, with any lines of numbers next to it, into
// the rows and a header. A line that could be a row is given up only to a size
// that matches what is left.
func splitHeader(b block, s splitter) ([]line, header, error) {
	isNumbers := func(l line) bool { return len(numbersIn(l.text)) > 0 }
	for i := b.first - 1; i >= max(0, b.first-8) && (b.all[i].empty() || isNumbers(b.all[i])); i-- {
		if isNumbers(b.all[i]) {
			b.first = i
		}
	}
	for i := b.end; i < min(len(b.all), b.end+8) && (b.all[i].empty() || isNumbers(b.all[i])); i++ {
		if isNumbers(b.all[i]) {
			b.end = i + 1
		}
	}
	lines := filled(b.lines())
	above, below := 0, 0
	for above < min(6, len(lines)-1) && isNumbers(lines[above]) {
		above++
	}
	for below < min(3, len(lines)-1) && isNumbers(lines[len(lines)-1-below]) {
		below++
	}
	p := headerSearch{b, s, lines}
	for peeled := 1; peeled <= above+below; peeled++ {
		for top := min(peeled, above); top >= 0 && peeled-top <= below && peeled < len(lines); top-- {
			if h, ok := p.sized(top, peeled-top); ok {
				return p.rows(top, peeled-top, h.rows), h, nil
			}
		}
	}

	width, last := p.width(lines), slices.Clone(lines[len(lines)-below:])
	slices.Reverse(last)
	top := p.notRows(lines[:above], width)
	bottom := min(p.notRows(last, width), len(lines)-1-top)
	h, err := unsized(slices.Concat(lines[:top], lines[len(lines)-bottom:]))
	return p.rows(top, bottom, 0), h, err
}

type headerSearch struct {
	block
	splitter
	lines []line // none of them empty
}

func (p headerSearch) width(lines []line) int {
	var widths []int
	for _, l := range sample(lines) {
		widths = append(widths, len(p.split(l, nil)))
	}
	if p.filler != "" {
		return slices.Max(widths)
	}
	return commonest(widths)
}

// couldBeRow reports whether a line of numbers may be a row, if a damaged one.
func (p headerSearch) couldBeRow(l line, width int) bool {
	known, all := p.alphabet.share(l.text)
	if numbers := numbersIn(l.text); len(numbers) > 1 && slices.Min(numbers) > 9 {
		return false
	}
	return known == all || p.alphabet.has('0') && (len(p.split(l, nil)) == width || 4*known >= 3*all)
}

// notRows returns how many lines of numbers, counted from the outside in, are no
// rows. Pairs go together: in "0 0" and "2 3" the second speaks for the first.
func (p headerSearch) notRows(lines []line, width int) (n int) {
	isPair := func(l line) bool { return len(numbersIn(l.text)) == 2 && len(p.split(l, nil)) != width }
	if len(lines) > 1 && isPair(lines[0]) && isPair(lines[1]) && p.couldBeRow(lines[0], width) != p.couldBeRow(lines[1], width) {
		n = 2
	}
	for n < len(lines) && !p.couldBeRow(lines[n], width) {
		n++
	}
	return n
}

// sized tries the reading in which so many lines at the top and the bottom are
// header, and begin with the size.
func (p headerSearch) sized(top, bottom int) (h header, ok bool) {
	body := p.lines[top : len(p.lines)-bottom]
	rows, cols := len(p.rows(top, bottom, 0)), p.width(body)
	var numbers []int
	allRows := true
	for _, l := range slices.Concat(p.lines[:top], p.lines[len(p.lines)-bottom:]) {
		numbers = append(numbers, numbersIn(l.text)...)
		known, all := p.alphabet.share(l.text)
		allRows = allRows && known == all && (p.filler != "" || len(p.split(l, nil)) == cols)
	}
	if len(numbers)%2 == 1 { // one number for a square
		numbers = slices.Insert(numbers, 0, numbers[0])
	}
	if allRows || len(numbers) > 6 {
		return h, false
	}
	spare := len(p.rows(top, bottom, math.MaxInt)) - rows
	fits := func(r, c int) bool {
		// Blanks may have been trimmed away, but not more of them than there are cells.
		return r >= rows && r <= rows+spare && (c == cols || p.filler != "" && c > cols && c <= 2*cols)
	}
	a, b := numbers[0], numbers[1]
	switch {
	case fits(a, b) && a == b:
		h = header{rows: a, cols: b}
	case fits(a, b):
		h = header{rows: a, cols: b, axes: reading.RowFirst}
	case fits(b, a):
		h = header{rows: b, cols: a, axes: reading.ColumnFirst}
	default:
		return h, false
	}
	h.ends = numbers[2:]
	return h, true
}

// rows returns the lines left after peeling, with the empty ones that are rows.
// At the edges those are lines of full width, and others up to a claimed number.
func (p headerSearch) rows(top, bottom, claimed int) []line {
	body := p.lines[top : len(p.lines)-bottom]
	first, end := body[0].number-1, body[len(body)-1].number
	if doubleSpaced := end-first == 2*len(body)-1 && len(body) > 2; !p.blankRows || doubleSpaced {
		return body
	}
	width := p.width(body)
	isRow := func(i int, beside line) bool {
		if i < 0 || i >= len(p.all) || !p.all[i].empty() {
			return false
		}
		known, _ := p.alphabet.share(beside.text)
		return end-first < claimed || len(p.all[i].text) >= max(width-1, 2) && !mostly(known, width)
	}
	for isRow(end, body[len(body)-1]) {
		end++
	}
	for isRow(first-1, body[0]) {
		first--
	}
	return p.all[first:end]
}

// unsized makes what it can of lines of numbers that hold no matching size.
func unsized(lines []line) (h header, err error) {
	var numbers []int
	for _, l := range lines {
		numbers = append(numbers, numbersIn(l.text)...)
	}
	if len(numbers) == 0 {
		return h, nil
	}
	if len(numbers) >= 2 && min(numbers[0], numbers[1]) > 0 {
		if err := solver.CheckSize(numbers[0], numbers[1]); err != nil {
			return h, fmt.Errorf("line %d: %w", lines[0].number, err)
		}
	}
	if len(numbers) >= 4 {
		h.ends = numbers[len(numbers)-4:]
	}
	if len(numbers) != 4 {
		h.notes = []string{fmt.Sprintf("Line %d (%q) is not the size of the grid, and was left out.", lines[0].number, strings.TrimSpace(lines[0].text))}
	}
	return h, nil
}

var (
	labelledPair = `\w*\b[^\d\n]{0,12}(\d+)[^\d\n]{1,12}(\d+)`
	labelledEnds = [2]*regexp.Regexp{
		regexp.MustCompile(`(?i)\b(?:start|entry|entrance|source)` + labelledPair),
		regexp.MustCompile(`(?i)\b(?:goal|end|exit|finish|target|dest)` + labelledPair),
	}
	labelledSides = [2]*regexp.Regexp{
		regexp.MustCompile(`(?im)^\W*(?:height|rows)\W{1,4}(\d+)\W*$`),
		regexp.MustCompile(`(?im)^\W*(?:width|cols|columns)\W{1,4}(\d+)\W*$`),
	}
)

// readLabels looks in the text round a grid for "start = (1, 2)" or "height 32".
func (h *header) readLabels(before, after string, rows, cols int) error {
	const near = 4000
	around := before[max(0, len(before)-near):] + "\n" + after[:min(len(after), near)]
	start, goal := labelledEnds[0].FindStringSubmatch(around), labelledEnds[1].FindStringSubmatch(around)
	if len(h.ends) == 0 && start != nil && goal != nil {
		h.ends = []int{wholeNumber(start[1]), wholeNumber(start[2]), wholeNumber(goal[1]), wholeNumber(goal[2])}
	}
	height, width := labelledSides[0].FindStringSubmatch(around), labelledSides[1].FindStringSubmatch(around)
	if height == nil || width == nil {
		return nil
	}
	r, c := wholeNumber(height[1]), wholeNumber(width[1])
	if (r != rows || c != cols) && (2*r+1 != rows || 2*c+1 != cols) {
		h.notes = append(h.notes, fmt.Sprintf("The file claims %s, but holds %s.", words.Size(r, c), words.Size(rows, cols)))
	}
	return solver.CheckSize(max(r, 1), max(c, 1))
}
