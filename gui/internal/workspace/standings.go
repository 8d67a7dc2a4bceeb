package workspace

import (
	"context"
	"time"

	"mazesolver/solver"
)

// Standing is how one algorithm did on the maze.
type Standing struct {
	Algorithm           solver.Algorithm
	Found, Best, GaveUp bool // no path costs less than a Best one
	Moves, Explored     int
	Cost                solver.Cost
	Time                time.Duration
}

func (w *Workspace) fillTable(p *Playback) {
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
