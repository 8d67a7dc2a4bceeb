// Package check judges answers: paths through a maze that other programs wrote.
// Any correct path is accepted.
package check

import (
	"context"
	"fmt"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/internal/marks"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile"
)

// Verdict is the judgement of an answer, in a word.
type Verdict string

// The verdicts.
const (
	Shortest   Verdict = "shortest"   // also for "no path" where there is none
	Valid      Verdict = "valid"      // a path, but a longer one
	Invalid    Verdict = "invalid"    // no path of this maze between these ends
	Unreadable Verdict = "unreadable" // neither a marked maze nor coordinates
	Undecided  Verdict = "undecided"  // no order was found for the marks, or ruled out
	Cancelled  Verdict = "cancelled"  // the context ended before the answer was judged
)

// Right reports whether the verdict accepts the answer.
func (v Verdict) Right() bool { return v == Shortest || v == Valid }

// Report is the judgement of one answer.
type Report struct {
	File          string
	Verdict       Verdict
	Detail        string
	Path          solver.Path     // the answer in order, if it is right
	ShortestMoves int             // -1 if the maze has no path
	Marks         *solver.CellSet // the open cells that a wrong answer marks
	Faults        []solver.Point  // the cell that Detail names, if any
}

// Checker judges answers to one maze.
type Checker struct {
	maze     *mazefile.Maze
	walls    *bitgrid.Plane
	shortest int
}

// New returns a Checker for a maze between its Start and Goal.
func New(ctx context.Context, maze *mazefile.Maze) (*Checker, error) {
	result, err := solver.Solve(ctx, maze.Grid, maze.Start, maze.Goal, solver.BFS)
	if err != nil {
		return nil, err
	}
	c := &Checker{maze, cellset.Walls(maze.Grid), result.Path.Moves()}
	if !result.Path.Found() {
		c.shortest = -1
	}
	return c, nil
}

func invalid(fault solver.Point, detail string) Report {
	return Report{Verdict: Invalid, Detail: fmt.Sprintf(detail, fault), Faults: []solver.Point{fault}}
}

func (c *Checker) judgeEmpty() Report {
	if c.shortest < 0 {
		return Report{Verdict: Shortest, Detail: "there is no path, and the answer gives none"}
	}
	return Report{Verdict: Invalid, Detail: "the answer gives no path, but there is one of " + words.Count(c.shortest, "move")}
}

func (c *Checker) judgePath(path solver.Path) Report {
	if extra := path.Moves() - c.shortest; extra > 0 {
		detail := fmt.Sprintf("%s, %s longer than the shortest", words.Count(path.Moves(), "move"), words.Count(extra, "move"))
		return Report{Verdict: Valid, Path: path, Detail: detail}
	}
	return Report{Verdict: Shortest, Path: path, Detail: words.Count(path.Moves(), "move")}
}

// judgeCells judges a list of coordinates, from either end.
func (c *Checker) judgeCells(cells []solver.Point) Report {
	m := c.maze
	if cells[0] == m.Goal && cells[len(cells)-1] == m.Start {
		slices.Reverse(cells)
	}
	seen := c.walls.Blank()
	for i, cell := range cells {
		switch {
		case !m.Grid.Contains(cell):
			return Report{Verdict: Invalid, Detail: fmt.Sprintf("%v is outside the maze", cell)}
		case m.Grid.At(cell) == solver.Wall:
			return invalid(cell, "goes through the wall at %v")
		case i == 0 && cell != m.Start:
			return invalid(cell, "wrong end: begins at %v, not at the start")
		case seen.At(cell.Row, cell.Col):
			return invalid(cell, "comes back to %v")
		case i > 0 && !adjacent(cell, cells[i-1]):
			return invalid(cells[i-1], "has a gap after %v")
		}
		seen.Put(cell.Row, cell.Col, true)
	}
	if last := cells[len(cells)-1]; last != m.Goal {
		return invalid(last, "wrong end: stops at %v, not at the goal")
	}
	path, _ := solver.NewPath(slices.Values(cells)) // gaps have been ruled out
	return c.judgePath(path)
}

func adjacent(a, b solver.Point) bool {
	rows, cols := a.Row-b.Row, a.Col-b.Col
	return rows*rows+cols*cols == 1
}

// judgeMarks judges a set of cells, from the plainest fault to the subtlest.
func (c *Checker) judgeMarks(ctx context.Context, marked *bitgrid.Plane) Report {
	m := c.maze
	for index := range marked.Indexes() {
		if c.walls.Has(index) {
			return invalid(cellset.Point(marked, index), "goes through the wall at %v")
		}
	}
	if !marked.At(m.Start.Row, m.Start.Col) {
		return invalid(m.Start, "wrong end: the start, %v, is not marked")
	}
	if !marked.At(m.Goal.Row, m.Goal.Col) {
		return invalid(m.Goal, "wrong end: the goal, %v, is not marked")
	}

	start, goal := marked.Index(m.Start.Row, m.Start.Col), marked.Index(m.Goal.Row, m.Goal.Col)
	reached, farthest := marked.Outside(), start
	for index := range bitgrid.Flood(ctx, reached, start) {
		farthest = index
	}
	if !reached.Has(goal) {
		return invalid(cellset.Point(marked, farthest), "has a gap after %v")
	}
	for index := range marked.Indexes() {
		if !reached.Has(index) {
			return invalid(cellset.Point(marked, index), "has a stray mark at %v, apart from the path")
		}
		if index != start && index != goal && marks.Degree(marked, index) < 2 {
			return invalid(cellset.Point(marked, index), "has a stray branch that ends at %v, as backtracking leaves if it does not unmark")
		}
	}
	switch path, outcome, trouble := marks.Order(ctx, marked, m.Start, m.Goal); outcome {
	case marks.Ordered:
		return c.judgePath(path)
	case marks.Impossible:
		return invalid(trouble, "has stray marks near %v: no single path takes them all in")
	default:
		return Report{Verdict: Undecided, Detail: "the marks touch each other so much that no order was found for them, or ruled out"}
	}
}
