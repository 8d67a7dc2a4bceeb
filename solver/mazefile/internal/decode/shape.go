package decode

import (
	"context"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// Shape is what speaks for some cells as the walls of a maze.
type Shape struct {
	Wholeness float64 // the share of the floor that is in one piece
	JoinsEnds bool
	HoldsEnds bool // Both are walls.
	IsWalled  bool // Its border is wall, but for some gaps.
	IsSolid   bool // Within the border it is far more wall than floor.
}

// Points is higher for a likelier maze.
func (s Shape) Points() float64 {
	points := 3 * s.Wholeness
	if s.JoinsEnds {
		points += 2
	}
	if s.HoldsEnds {
		points -= 3
	}
	if s.IsWalled {
		points += 2
	}
	if s.IsWalled && s.JoinsEnds {
		points += 2
	}
	if s.IsSolid {
		points -= 2
	}
	return points
}

// ShapeOf measures some walls. The ends are the first two of some cells, or else its corners unless it is walled.
func ShapeOf(ctx context.Context, walls *bitgrid.Plane, ends []solver.Point) Shape {
	shape, gaps := outlineOf(walls, ends)
	floor := walls.Clone()
	floor.Invert()
	shape.Wholeness = float64(floor.LargestComponent(ctx)) / float64(max(1, floor.Count()))
	// A few more gaps are doors, if they all lead to one floor.
	hasDoors := len(gaps) < (walls.Rows()+walls.Cols())/3 && shape.Wholeness > wholeShare
	switch shape.IsWalled = shape.IsWalled || hasDoors; {
	case len(ends) > 1:
	case shape.IsWalled:
		shape.JoinsEnds = shape.Wholeness > 0.5
		return shape
	default:
		ends = []solver.Point{{}, {Row: walls.Rows() - 1, Col: walls.Cols() - 1}}
	}
	start, goal := walls.Index(ends[0].Row, ends[0].Col), walls.Index(ends[1].Row, ends[1].Col)
	if shape.HoldsEnds = walls.Has(start) && walls.Has(goal); !walls.Has(start) {
		for index := range bitgrid.Flood(ctx, walls.Fenced(), start) {
			shape.JoinsEnds = shape.JoinsEnds || index == goal
		}
	}
	return shape
}

// outlineOf measures what needs no search, and returns the open cells of the border that are no ends.
func outlineOf(walls *bitgrid.Plane, ends []solver.Point) (shape Shape, gaps []solver.Point) {
	inside, wallsInside := walls.Rows()*walls.Cols(), walls.Count()
	for cell := range borderOf(walls.Rows(), walls.Cols()) {
		if inside--; walls.At(cell.Row, cell.Col) {
			wallsInside--
		} else if !slices.Contains(ends[:min(len(ends), mostMarkersSeen)], cell) {
			gaps = append(gaps, cell)
		}
	}
	shape.IsSolid = 3*wallsInside > 2*inside
	shape.IsWalled = len(gaps) == 0 || isLarge(walls) && len(gaps) <= usualGaps
	return shape, gaps
}

// isLarge reports whether a border is too long to be nearly all wall by chance.
func isLarge(walls *bitgrid.Plane) bool { return walls.Rows()+walls.Cols() >= 10 }

const (
	usualGaps  = 2   // in a walled maze's border
	wholeShare = 0.7 // A floor is whole if its largest piece has this share of it.
)
