package rooms

import (
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/mazefile/internal/layout"
)

// FromMatrices reads two tables of 0 and 1 as one maze: the walls to the right of each room,
// and those below it. It returns nil unless the one closes the maze's right side and the other its bottom.
func FromMatrices(first, second *layout.Table) *Rooms {
	const smallestSide = 3 // In less, two closed sides come by chance.
	beside, below := bitsOf(first), bitsOf(second)
	if beside == nil || below == nil {
		return nil
	}
	r := &Rooms{Header: first.Header, rows: beside.Rows(), cols: beside.Cols(), told: south | east, style: "two tables of walls"}
	if below.Rows() != r.rows || below.Cols() != r.cols || min(r.rows, r.cols) < smallestSide {
		return nil
	}
	isUnderOneSize := first.Header.Rows > 0 && second.Header.Rows == 0 // The right side may then go unsaid.
	gaps := 0                                                          // in the top and the left side, if each table were a maze of its own
	for i := range r.rows * r.cols {
		row, col := i/r.cols, i%r.cols
		hasRight := beside.At(row, col) || isUnderOneSize && col == r.cols-1
		r.walls = append(r.walls, east.when(hasRight)|south.when(below.At(row, col)))
		if row == 0 && !beside.At(row, col) || col == 0 && !below.At(row, col) {
			gaps++
		}
	}
	areTwoMazes := !isUnderOneSize && gaps <= 2 && min(r.rows, r.cols) > smallestSide
	if areTwoMazes || r.agreementOf(asWalls).border < 1 {
		return nil
	}
	return r
}

func bitsOf(t *layout.Table) *bitgrid.Plane {
	ones := bitgrid.New(len(t.Lines), len(t.Cells(0, nil)))
	for row := range ones.Rows() {
		cells := t.Cells(row, nil)
		if len(cells) != ones.Cols() {
			return nil
		}
		for col, cell := range cells {
			if cell.Symbol != "0" && cell.Symbol != "1" {
				return nil
			}
			ones.Put(row, col, cell.Symbol == "1")
		}
	}
	return ones
}
