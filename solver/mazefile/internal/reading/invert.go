package reading

import (
	"context"
	"slices"

	"mazesolver/solver"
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
		case Wall:
			r.Symbols[i].Role = Open
		case Open:
			r.Symbols[i].Role = Wall
		default:
		}
	}
	r.Native = false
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
	r = r.Inverted()
	ends := r.givenEnds(ctx)
	result, _ := solver.Solve(ctx, r.Grid, ends.Start, ends.Goal, solver.BFS) // any error leaves no path
	return result.Path
}

const (
	largestInversionTest  = 4_000_000 // cells; the test costs a search
	smallestInversionSide = 7         // smaller grids have an open border by chance
	usualGaps             = 2         // in a walled maze's border
	leastWallPercent      = 5         // below this the maze is an open field
)

// OpenWhereWalled reports whether the maze has an open border, and a long way
// through its walls: what a walled maze looks like with its symbols swapped.
func (r Reading) OpenWhereWalled(ctx context.Context) bool {
	rows, cols := r.Grid.Rows(), r.Grid.Cols()
	if min(rows, cols) < smallestInversionSide || rows*cols > largestInversionTest {
		return false
	}
	walled := 0
	for cell := range Border(r.Grid) {
		if r.Grid.At(cell) == solver.Wall {
			walled++
		}
	}
	if walled > usualGaps || 100*r.Walls().Count() < leastWallPercent*rows*cols {
		return false
	}
	return r.InvertedPath(ctx).Moves() >= (rows+cols)/2
}

// InversionDoubt offers the reading with wall and open the other way round.
func InversionDoubt(o Options) Doubt {
	o.Invert = !o.Invert
	return Doubt{Text: "Wall and open look swapped in this file. It was read as written.", Other: &o, Remedy: "Swap wall and open"}
}
