package rooms

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// AreFlags reports whether each row of some tables is a room, and ends in four truths for its sides. Nothing
// tells whether such rooms come row by row or column by column, so they are not read. A grid can fit by chance, so
// the file must also show it: by lists within a list, a size that counts the lines, a heading or the rooms' positions.
func AreFlags(tables []*layout.Table, text string) bool {
	const mostCells = 7 // A number and a position may come first.
	first := tables[0]
	isNested := len(tables) > 1 && first.Style == layout.ListStyle
	isCounted := first.Header.Cols > 1 && first.Header.Rows*first.Header.Cols == len(first.Lines)
	hasHeading := len(first.Lines) > 0 && namesSides(text[:first.Lines[0].End()])
	isShown := isNested || isCounted || hasHeading
	var listed []sides
	for _, t := range tables {
		for i := range t.Lines {
			row := t.Cells(i, nil)
			if len(row) < 4 || len(row) > mostCells {
				return false
			}
			room, areTruths := sides(0), true
			for bit, cell := range row[len(row)-4:] {
				room |= (sides(1) << bit).when(isTrue(cell.Symbol))
				areTruths = areTruths && isTruth(cell.Symbol)
			}
			if areTruths {
				listed = append(listed, room)
			} else if i > 0 { // The first may be a heading.
				return false
			}
		}
		isShown = isShown || hasPositions(t)
	}
	return isShown && fitTogether(listed)
}

// namesSides reports whether the last four words of a text are the four sides. Digits are no words.
func namesSides(text string) bool {
	const headingBytes = 128
	var named sides
	words := strings.FieldsFunc(text[max(0, len(text)-headingBytes):], func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range words[max(0, len(words)-4):] {
		named |= sideNamed(word)
	}
	return named == allSides
}

// hasPositions reports whether several rows begin with numbers above 1. A grid has only a marker or two.
func hasPositions(t *layout.Table) bool {
	const mostMarkers = 2
	isPosition := func(c cells.Cell) bool { return cells.IsNumber(c.Symbol) && !isTruth(c.Symbol) }
	placed := 0
	for i := 0; i < len(t.Lines) && placed <= mostMarkers; i++ {
		if slices.ContainsFunc(t.Cells(i, nil), isPosition) {
			placed++
		}
	}
	return placed > mostMarkers
}

// DoubtAboutFlags is for four columns of truths that nothing shows to be rooms, and which so open as a grid.
func DoubtAboutFlags(grid *solver.Grid) []reading.Doubt {
	if grid.Cols() != 4 {
		return nil
	}
	listed := make([]sides, grid.Rows())
	for i := range 4 * len(listed) {
		listed[i/4] |= (sides(1) << (i % 4)).when(grid.At(solver.Point{Row: i / 4, Col: i % 4}) == solver.Wall)
	}
	if !fitTogether(listed) {
		return nil
	}
	return []reading.Doubt{{Text: "The lines were read as rows, but seem to be the four walls of each room. " + FlagsAdvice + "."}}
}

// FlagsAdvice says how to make a list of each room's walls readable.
const FlagsAdvice = "Such a list needs a heading like row,col,N,E,S,W, and each room's position before its walls"

// fitTogether reports whether some rooms, set out in rows of some width, all agree with their neighbours.
func fitTogether(listed []sides) bool {
	const fewestRooms = 12 // Fewer agree by chance.
	var kinds uint16
	for _, room := range listed {
		kinds |= 1 << room
	}
	if len(listed) < fewestRooms || bits.OnesCount16(kinds) < fewestKinds {
		return false
	}
	for cols := 2; 2*cols <= len(listed); cols++ {
		if len(listed)%cols != 0 {
			continue
		}
		r := &Rooms{rows: len(listed) / cols, cols: cols, walls: slices.Clone(listed), told: allSides}
		if a := r.settle(bitOrders()); a.inner == 1 && a.border >= sureBorder {
			return true
		}
	}
	return false
}
