package solver_test

import (
	"slices"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/internal/mazetest"
)

func TestAllPathsAgreesWithBruteForce(t *testing.T) {
	rng := mazetest.Rand(3)
	for range 600 {
		c, order := mazetest.Random(rng, 4, 6), solver.Orders()[rng.IntN(24)]
		var got [][]solver.Point
		for _, path := range slices.Collect(solver.AllPaths(t.Context(), c.Grid, c.Start, c.Goal, solver.WithOrder(order))) {
			got = append(got, slices.Collect(path.Cells()))
		}
		if want := c.AllPaths(order); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %d paths, want %d, from %v to %v in\n%v", len(got), len(want), c.Start, c.Goal, c.Grid)
		}
	}
}

// Plain backtracking would never finish with the room.
func TestAllPathsIsNotTrappedByADeadEndRoom(t *testing.T) {
	c := mazetest.Open(200, 200)
	c.Goal = at(0, 199)
	for col := range 200 {
		if col != 100 {
			c.Grid.Set(at(1, col), solver.Wall)
		}
	}
	paths := slices.Collect(solver.AllPaths(t.Context(), c.Grid, c.Start, c.Goal))
	if len(paths) != 1 || paths[0].Moves() != 199 {
		t.Errorf("got %v, want one path of 199 moves", paths)
	}
}

func BenchmarkFirstThousandPathsOfOpen50(b *testing.B) {
	c := mazetest.Open(50, 50)
	for b.Loop() {
		n := 0
		for range solver.AllPaths(b.Context(), c.Grid, c.Start, c.Goal) {
			if n++; n == 1000 {
				break
			}
		}
	}
}

func TestAllPathsIgnoresTheTraceOption(t *testing.T) {
	c := mazetest.Open(3, 3)
	if paths := slices.Collect(solver.AllPaths(t.Context(), c.Grid, c.Start, c.Goal, solver.WithTrace())); len(paths) != 12 {
		t.Errorf("got %d paths, want 12", len(paths))
	}
}
