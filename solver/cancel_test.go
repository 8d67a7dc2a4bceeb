package solver_test

import (
	"context"
	"errors"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/internal/mazetest"
)

// countdown is a context that is cancelled after it has been asked so many times.
// It lets a test cancel in the middle of a search without a clock.
type countdown struct {
	context.Context
	asked, cancelAfter int
}

func (c *countdown) Err() error {
	if c.asked++; c.asked > c.cancelAfter {
		return context.Canceled
	}
	return nil
}

func TestASearchThatIsCancelledWhileItRunsStops(t *testing.T) {
	// A wall across the grid makes every search explore all that it can reach, and
	// teeth on that wall make a wall follower do so too.
	const side = 1500
	c := mazetest.Open(side, side)
	for col := range side {
		c.Grid.Set(solver.Point{Row: side / 2, Col: col}, solver.Wall)
		for row := 1; row < side-1 && col%2 == 1; row++ {
			c.Grid.Set(solver.Point{Row: row, Col: col}, solver.Wall)
		}
	}
	for _, algorithm := range solver.Algorithms() {
		whole := &countdown{Context: t.Context(), cancelAfter: side * side}
		if _, err := solver.Solve(whole, c.Grid, c.Start, c.Goal, algorithm); err != nil {
			t.Fatal(err)
		}
		cut := &countdown{Context: t.Context(), cancelAfter: 5}
		_, err := solver.Solve(cut, c.Grid, c.Start, c.Goal, algorithm)
		// A search looks at its context after each fixed amount of work.
		if !errors.Is(err, context.Canceled) || 2*cut.asked > whole.asked {
			t.Errorf("%s: %v after %d looks at the context; the whole search takes %d", algorithm, err, cut.asked, whole.asked)
		}
	}
}
