package marks

import (
	"cmp"
	"context"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/cellset"
)

const (
	tryingBudget  = 2_000_000 // cells entered: under a second
	largestTrying = 100_000   // marks, each of which is a call deeper
)

// OrderBy is [Order] for moves to any of the eight cells round one, where a rule allows.
// It returns the path's cells. It tries every way, the tightest corners first.
func OrderBy(ctx context.Context, marked *bitgrid.Plane, start, goal solver.Point, allows func(from, to solver.Point) bool) ([]solver.Point, Outcome, solver.Point) {
	t := &trying{ctx: ctx, left: marked.Clone(), allows: allows, goal: goal, wanted: marked.Count(), trouble: start}
	for index := range marked.Indexes() {
		if cell := cellset.Point(marked, index); cell != start && cell != goal && len(t.ways(cell)) < 2 {
			return nil, Impossible, cell
		}
	}
	switch {
	case t.wanted > largestTrying:
		return nil, Undecided, start
	case t.enter(start):
		return t.path, Ordered, start
	case t.work > tryingBudget || ctx.Err() != nil:
		return nil, Undecided, start
	}
	return nil, Impossible, t.trouble
}

type trying struct {
	ctx           context.Context
	left          *bitgrid.Plane
	allows        func(from, to solver.Point) bool
	goal, trouble solver.Point
	path          []solver.Point
	wanted, work  int
	longest       int
}

func (t *trying) ways(from solver.Point) (ways []solver.Point) {
	for i := range 9 {
		if to := (solver.Point{Row: from.Row + i/3 - 1, Col: from.Col + i%3 - 1}); t.left.At(to.Row, to.Col) && t.allows(from, to) {
			ways = append(ways, to)
		}
	}
	return ways
}

// enter reports whether the path can go on from a cell to the goal, through all that is left.
func (t *trying) enter(cell solver.Point) bool {
	t.work++
	t.path = append(t.path, cell)
	t.left.Put(cell.Row, cell.Col, false)
	if len(t.path) > t.longest {
		t.longest, t.trouble = len(t.path), cell
	}
	ways := t.ways(cell)
	if cell == t.goal || t.work > tryingBudget || t.ctx.Err() != nil {
		ways = nil
	}
	slices.SortStableFunc(ways, func(a, b solver.Point) int { return cmp.Compare(len(t.ways(a)), len(t.ways(b))) })
	for _, next := range ways {
		if t.enter(next) {
			return true
		}
		if next != t.goal && len(t.ways(next)) == 0 { // any other way would strand it
			break
		}
	}
	if cell == t.goal && len(t.path) == t.wanted {
		return true
	}
	t.path = t.path[:len(t.path)-1]
	t.left.Put(cell.Row, cell.Col, true)
	return false
}
