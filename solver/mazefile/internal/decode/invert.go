package decode

import (
	"context"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/reading"
)

// Inverted returns the reading with wall and open swapped. Cells that hold a
// marker or a mark stay open. It takes over r's grid.
func (r Reading) Inverted() Reading {
	r.Walls().Invert()
	if r.Marks != nil {
		r.Walls().Remove(r.Marks)
	}
	for _, cell := range slices.Concat(r.Clues.Starts, r.Clues.Goals) {
		r.Grid.Set(cell, solver.Open)
	}
	r.Symbols = slices.Clone(r.Symbols)
	for i, symbol := range r.Symbols {
		switch symbol.Role {
		case reading.Wall:
			r.Symbols[i].Role = reading.Open
		case reading.Open:
			r.Symbols[i].Role = reading.Wall
		default:
		}
	}
	r.Rewritable = false
	return r
}

// InvertedIf is Inverted for the user's option, which the style then names.
func (r Reading) InvertedIf(invert bool) Reading {
	if !invert {
		return r
	}
	r.Style += ", inverted"
	return r.Inverted()
}

// InvertedPath returns a shortest path of the maze with wall and open swapped.
func (r Reading) InvertedPath(ctx context.Context) solver.Path {
	r.Grid = r.Grid.Clone()
	return r.Inverted().ShortestPath(ctx)
}

// ShortestPath returns one between the ends that the file gives.
func (r Reading) ShortestPath(ctx context.Context) solver.Path {
	ends := r.givenEnds(ctx)
	result, _ := solver.Solve(ctx, r.Grid, ends.Start, ends.Goal, solver.BFS) // any error leaves no path
	return result.Path
}

// SeemsInverted reports whether the maze is a likelier one with wall and open swapped.
func (r Reading) SeemsInverted(ctx context.Context) bool {
	const smallestSide, mostCells = 3, 4_000_000 // Smaller grids have any shape by chance, and larger ones take long.
	rows, cols := r.Grid.Rows(), r.Grid.Cols()
	if r.WallsAreSure || min(rows, cols) < smallestSide || rows*cols > mostCells {
		return false
	}
	ends, walls := r.knownEnds(), r.Walls().Count()
	// A few scattered walls take any shape by chance, unless they are one corridor between the ends.
	isSparse := walls+len(ends) <= min(rows*cols/3, 2*(rows+cols))
	mayBeCorridor := len(ends) > 1 && r.hasSpaceForRooms()
	if r.isPlainlyWalled() || isSparse && !mayBeCorridor {
		return false
	}
	swapped := r
	swapped.Grid = r.Grid.Clone()
	own, other := ShapeOf(ctx, r.Walls(), ends), ShapeOf(ctx, swapped.Inverted().Walls(), ends)
	isMostlyWall, hasOnlyPath := 2*walls > rows*cols, other.JoinsEnds && !own.JoinsEnds
	switch {
	case isSparse:
		return other.IsWalled && other.Wholeness == 1
	case isMostlyWall && hasOnlyPath:
		return true
	}
	isMaze := other.IsWalled || other.Wholeness > wholeShare && (other.JoinsEnds || own.IsSolid)
	return isMaze && other.Points() > own.Points()
}

func (r Reading) hasSpaceForRooms() bool { return min(r.Grid.Rows(), r.Grid.Cols()) > 4 }

// isPlainlyWalled reports whether the walls are a border with corridors inside. Such a border has no door in a corner.
func (r Reading) isPlainlyWalled() bool {
	markers := slices.Concat(r.Clues.Starts, r.Clues.Goals)
	isCorner := func(p solver.Point) bool { return p.Row%(r.Grid.Rows()-1) == 0 && p.Col%(r.Grid.Cols()-1) == 0 }
	if slices.ContainsFunc(markers, isCorner) {
		return false
	}
	outline, gaps := outlineOf(r.Walls(), markers)
	hasTwoDoors := len(gaps) == usualGaps && len(markers) == 0
	return outline.IsWalled && !outline.IsSolid || hasTwoDoors && !r.hasSpaceForRooms()
}

// knownEnds returns the start and the goals that the file marks or states.
func (r Reading) knownEnds() []solver.Point {
	ends := slices.Concat(r.Clues.Starts[:min(len(r.Clues.Starts), 1)], r.Clues.Goals)
	if likely := r.likelyConventions(); len(ends) < 2 && len(likely) > 0 {
		ends = append(ends, r.statedBy(likely[0])...)
	}
	return ends
}

// InversionDoubt offers the reading with wall and open the other way round.
func (r Reading) InversionDoubt() reading.Doubt {
	text := "The dark parts were read as wall, but in this picture they may be the floor."
	if at := slices.IndexFunc(r.Symbols, func(s reading.Symbol) bool { return s.Role == reading.Wall }); at >= 0 {
		wall := r.Symbols[at].Name()
		if r.Symbols[at].Text == "1" {
			wall = "1"
		}
		text = wall + " was read as wall, but in this file it may mean open."
	}
	return r.Options.Offering(text, "Swap wall and open", func(o *reading.Options) { o.Invert = true })
}
