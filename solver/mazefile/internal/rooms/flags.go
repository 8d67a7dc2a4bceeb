package rooms

import (
	"math/bits"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// AreFlags reports whether each row of some tables is a room, and ends in four truths for its sides. Nothing
// tells whether such rooms come row by row or column by column, so they are not read.
func AreFlags(tables []*layout.Table) bool {
	const mostCells = 7 // A number and a position may come first.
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
	}
	return fitTogether(listed)
}

// DoubtAboutFlags is for bare 0/1 text, which always opens as a grid.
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
