package solver

import (
	"cmp"
	"context"
)

// Result is the outcome of a search.
type Result struct {
	Path     Path     // the zero Path if there is none
	Shortest bool     // whether the algorithm guarantees a shortest path
	Explored *CellSet // the cells that the search visited, not those left waiting
	Trace    *Trace   // nil without WithTrace, or past MaxTraceSteps
}

// Option adjusts a search.
type Option func(*search)

// WithOrder sets the order in which neighbours are tried.
func WithOrder(order Order) Option {
	return func(s *search) { s.order = order.Directions() }
}

// Solve searches grid for a path from start to goal. It never changes the grid,
// and the same input always gives the same path. Finding no path is no error;
// an end on a wall or outside the grid is, and so is a cancelled context.
func Solve(ctx context.Context, grid *Grid, start, goal Point, algorithm Algorithm, options ...Option) (Result, error) {
	algorithm, err := ParseAlgorithm(string(algorithm))
	if err != nil {
		return Result{}, err
	}
	if err := cmp.Or(grid.CheckEnds(start, goal), ctx.Err()); err != nil {
		return Result{}, err
	}
	row := algorithm.row()
	s := newSearch(ctx, grid, start, goal, options...)
	path := row.run(s)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	s.closed.Remove(grid.walls)
	return Result{path, row.shortest, (*CellSet)(s.closed), s.trace.finish(path)}, nil
}
