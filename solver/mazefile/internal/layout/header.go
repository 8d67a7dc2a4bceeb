package layout

import (
	"slices"

	"mazesolver/solver/mazefile/internal/decode"
)

// Header is what the lines round a grid say about it.
type Header struct {
	Rows, Cols int   // 0 if no size is given
	Ends       []int // the start and any goals, two numbers each
	Axes       decode.Axes
	// Unused is a line of numbers that is neither the grid's size nor its ends, or nil.
	Unused *Line
}

// mostNumbers are a count of mazes, a size, a start and a goal.
const mostNumbers = 7

// numbersBeginning returns the lines of numbers that some lines begin with.
func numbersBeginning(lines []Line) (found []Line) {
	const mostLines = 100
	for _, l := range lines[:min(len(lines), mostLines)] {
		if hasNumbers(l) {
			found = append(found, l)
		} else if !l.IsEmpty() {
			break
		}
	}
	return found
}

// numbersEnding returns the lines of numbers that some lines end in.
func numbersEnding(lines []Line) []Line { return reversed(numbersBeginning(reversed(lines))) }

// NumbersBelow returns the numbers that some lines begin with.
func NumbersBelow(lines []Line) []int { return numbersOf(numbersBeginning(lines)) }

// numbersOf returns the numbers of some lines, as one list.
func numbersOf(lines []Line) []int { return slices.Concat(mapped(lines, Line.numbers)...) }

// sizesIn returns each way in which lines of numbers can begin with a size, the likeliest
// first. Its Ends are the numbers that follow.
func sizesIn(lines []Line) (sizes []Header) {
	numbers := numbersOf(lines)
	isCountAndSize := len(lines) > 1 && len(lines[0].numbers()) == 1 && len(lines[1].numbers()) > 1
	if len(numbers) > 1 && !isCountAndSize {
		a, b := numbers[0], numbers[1]
		sizes = []Header{
			{Rows: a, Cols: b, Axes: decode.RowFirst, Ends: numbers[2:]},
			{Rows: b, Cols: a, Axes: decode.ColumnFirst, Ends: numbers[2:]},
		}
		if a == b {
			sizes = []Header{{Rows: a, Cols: a, Ends: numbers[2:]}}
		}
	}
	if len(numbers) == 0 || len(lines[0].numbers()) != 1 {
		return sizes
	}
	// A lone number counts the file's mazes, or is the side of a square.
	square := Header{Rows: numbers[0], Cols: numbers[0], Ends: numbers[1:]}
	return slices.Concat(sizes, []Header{square}, sizesIn(lines[1:]))
}

// headerOf reads the lines of numbers above and below a grid of some size.
func headerOf(above, below []Line, rows, cols int) Header {
	h := Header{Ends: numbersOf(above)}
	sizes := sizesIn(above)
	switch fit := slices.IndexFunc(sizes, func(size Header) bool { return size.Rows == rows && size.Cols == cols }); {
	case fit >= 0:
		h = sizes[fit]
	case len(h.Ends) == 1 || isCountedList(above):
		h.Ends = nil
	case len(h.Ends) > 0 && len(h.Ends) != bothEnds: // The first numbers are a size, though not this grid's.
		h = Header{Rows: h.Ends[0], Cols: h.Ends[1], Ends: h.Ends[2:], Unused: &above[0]}
	}
	if len(h.Ends)%2 == 1 { // One of them counts something, such as keys or floors.
		h.Ends = nil
	}
	ends := slices.Concat(h.Ends, numbersOf(below))
	ends, h.Ends = ends[:min(len(ends), bothEnds)], nil
	switch {
	case len(ends) < 2 || slices.Equal(numbersOf(below), ends) && slices.Equal(ends, []int{0, 0}):
		// A contest's input ends with 0, or with 0 0.
	case len(ends)%2 == 0 && slices.Min(ends) >= 0 && slices.Max(ends) <= max(rows, cols):
		h.Ends = ends
	case h.Unused == nil:
		h.Unused = &slices.Concat(above, below)[len(above)+len(below)-1]
	}
	return h
}

// bothEnds is how many numbers a start and a goal have.
const bothEnds = 4

// isCountedList reports whether lines of numbers are a count, and so many things such as bonuses.
func isCountedList(lines []Line) bool {
	return len(lines) > 1 && slices.Equal(lines[0].numbers(), []int{len(lines) - 1}) && len(lines[1].numbers()) > 2
}
