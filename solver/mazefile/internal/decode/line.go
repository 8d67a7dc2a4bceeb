package decode

import (
	"math"

	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/reading"
)

// DoubtAboutLine is for a single row or column whose cells would also fill a square.
func (r Reading) DoubtAboutLine() []reading.Doubt {
	const smallestSide = 7 // From here on, a square number of cells is no longer chance.
	rows, cols := r.Grid.Rows(), r.Grid.Cols()
	side := int(math.Sqrt(float64(rows * cols)))
	if isSquare := side*side == rows*cols && side >= smallestSide; !isSquare || min(rows, cols) > 1 || r.StatesRules {
		return nil
	}
	const text = "The cells are in one row or column, and were read so. They would also fill "
	return []reading.Doubt{{Text: text + words.Size(side, side) + "."}}
}
