// Package mazetest makes grids for tests, and holds the naive oracles that the
// real code is compared with.
package mazetest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mazesolver/solver"
)

// Case is a grid with two open ends.
type Case struct {
	Grid        *solver.Grid
	Start, Goal solver.Point
}

// Open returns a grid with no wall, with ends in opposite corners.
func Open(rows, cols int) Case {
	grid, err := solver.NewGrid(rows, cols)
	if err != nil {
		panic(err)
	}
	return Case{Grid: grid, Goal: solver.Point{Row: rows - 1, Col: cols - 1}}
}

// Grid builds a grid from packed rows of 0, 1 and P, with blanks between rows.
func Grid(text string) *solver.Grid {
	rows := strings.Fields(text)
	grid := Open(len(rows), len(rows[0])).Grid
	for r, row := range rows {
		for c := range row {
			grid.Set(solver.Point{Row: r, Col: c}, solver.Cell(row[c]))
		}
	}
	return grid
}

// Rand returns a generator that gives the same numbers in every run.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

// Random returns a grid of up to this size, with up to half of it wall.
func Random(rng *rand.Rand, maxRows, maxCols int) Case {
	rows, cols, density := 1+rng.IntN(maxRows), 1+rng.IntN(maxCols), rng.Float64()/2
	c := Open(rows, cols)
	for i := range rows * cols {
		if rng.Float64() < density {
			c.Grid.Set(solver.Point{Row: i / cols, Col: i % cols}, solver.Wall)
		}
	}
	c.Start = solver.Point{Row: rng.IntN(rows), Col: rng.IntN(cols)}
	c.Goal = solver.Point{Row: rng.IntN(rows), Col: rng.IntN(cols)}
	c.Grid.Set(c.Start, solver.Open)
	c.Grid.Set(c.Goal, solver.Open)
	return c
}

// BreadthFirst is the textbook search. It returns the path, or nil, and the
// cells in the order they left the queue.
func (c Case) BreadthFirst(order solver.Order) (path, explored []solver.Point) {
	routes := map[solver.Point][]solver.Point{c.Start: {c.Start}}
	for queue := []solver.Point{c.Start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		explored = append(explored, at)
		if at == c.Goal {
			return routes[at], explored
		}
		for _, d := range order.Directions() {
			if next := at.Step(d); c.Grid.At(next) != solver.Wall && routes[next] == nil {
				routes[next] = append(slices.Clone(routes[at]), next)
				queue = append(queue, next)
			}
		}
	}
	return nil, explored
}

// Backtrack is the textbook recursion. It returns the path, or nil.
func (c Case) Backtrack(order solver.Order) []solver.Point {
	seen := map[solver.Point]bool{}
	var path []solver.Point
	var walk func(at solver.Point) bool
	walk = func(at solver.Point) bool {
		if c.Grid.At(at) == solver.Wall || seen[at] {
			return false
		}
		seen[at] = true
		path = append(path, at)
		if at == c.Goal {
			return true
		}
		for _, d := range order.Directions() {
			if walk(at.Step(d)) {
				return true
			}
		}
		path = path[:len(path)-1]
		return false
	}
	if !walk(c.Start) {
		return nil
	}
	return path
}

// AllPaths lists every path by brute force, in neighbour order.
func (c Case) AllPaths(order solver.Order) [][]solver.Point {
	var paths [][]solver.Point
	var walk func(path []solver.Point)
	walk = func(path []solver.Point) {
		at := path[len(path)-1]
		if at == c.Goal {
			paths = append(paths, slices.Clone(path))
			return
		}
		for _, d := range order.Directions() {
			if next := at.Step(d); c.Grid.At(next) != solver.Wall && !slices.Contains(path, next) {
				walk(append(path, next))
			}
		}
	}
	walk([]solver.Point{c.Start})
	return paths
}

// CheckPath fails the test unless path joins the ends through open cells, and
// repeats none.
func (c Case) CheckPath(t testing.TB, path solver.Path) {
	t.Helper()
	cells := slices.Collect(path.Cells())
	if len(cells) == 0 || cells[0] != c.Start || cells[len(cells)-1] != c.Goal || path.Goal() != c.Goal {
		t.Fatalf("path %v does not join %v and %v in\n%v", cells, c.Start, c.Goal, c.Grid)
	}
	seen := map[solver.Point]bool{}
	for _, cell := range cells {
		if c.Grid.At(cell) == solver.Wall || seen[cell] {
			t.Fatalf("path enters %v, a wall or a repeat, in\n%v", cell, c.Grid)
		}
		seen[cell] = true
	}
}
