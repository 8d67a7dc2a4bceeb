package workspace

import (
	"context"
	"time"

	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

// Standing is how one algorithm did on the maze.
type Standing struct {
	Algorithm           solver.Algorithm
	Found, Best, GaveUp bool // no path costs less than a Best one
	Moves, Explored     int
	Frontier, Depth     int // the largest and the greatest, or 0 if the search is too large to trace
	Cost                solver.Cost
	Time                time.Duration
}

// Rank fills in the playback's Table, unless that has been done or begun.
func (w *Workspace) Rank() {
	p := w.Playback
	if p == nil || p.Table != nil || w.isRunning(detailing) {
		return
	}
	maze, order := w.Doc.Maze, solver.WithOrder(w.Settings.Order)
	w.start(detailing, "Comparing the algorithms", "Could not compare the algorithms", func(ctx context.Context) (func(), error) {
		var table []Standing
		var least *solver.Cost
		for _, algorithm := range solver.Algorithms() {
			began := time.Now()
			result, err := maze.Solve(ctx, algorithm, order)
			if err != nil {
				return nil, err
			}
			table = append(table, Standing{
				Algorithm: algorithm, Time: time.Since(began), Found: result.Path.Found(), GaveUp: result.GaveUp.Found(),
				Moves: result.Path.Moves(), Cost: result.Cost, Explored: result.Explored.Len(),
			})
			if last := &table[len(table)-1]; maze.Grid.Rows()*maze.Grid.Cols() <= MaxWatchedCells {
				last.Frontier, last.Depth = extremesOf(ctx, maze, algorithm, order)
			}
			if result.Shortest {
				least = new(result.Cost)
			}
		}
		for i := range table {
			table[i].Best = table[i].Found && least != nil && table[i].Cost == *least
		}
		return func() { p.Table = table }, nil
	})
}

// extremesOf searches again, since a trace would have spoilt the timing.
func extremesOf(ctx context.Context, maze *mazefile.Maze, algorithm solver.Algorithm, order solver.Option) (frontier, depth int) {
	traced, _ := maze.Solve(ctx, algorithm, order, solver.WithTrace()) // any error leaves no trace
	if traced.Trace == nil {
		return 0, 0
	}
	return traced.Trace.Extremes()
}
