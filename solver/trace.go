package solver

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/words"
)

// Trace is the record of a search. A step explores one cell or, in backtracking,
// backs out of one.
type Trace struct {
	grid     *bitgrid.Plane // empty; it gives the size and the indexes
	goal     int
	frontier Frontier
	entries  []entry // in the order they were added
	steps    []int32 // the entry that each step acted on
	path     Path
}

// entry is one stay of a cell in the frontier, with the steps at which things
// happened to it. Any moment follows from these, with no replaying.
type entry struct {
	cell, distance, priority int32
	added, taken, backedOut  int32
	fromGoal                 bool
	replaced                 bool // taken out for a newer entry of the cell, not explored
}

// Frontier is how a search keeps the cells it has yet to finish with.
type Frontier int

// The kinds of frontier.
const (
	Queue Frontier = iota
	PriorityQueue
	CallStack
)

// Moment is the state of a search after some number of steps.
type Moment struct {
	Step        int
	Current     Point    // the cell that the step acted on; at step 0, the start
	Explored    *CellSet // cells visited so far, less DeadEnds
	Frontier    *CellSet // cells reached and still waiting
	DeadEnds    *CellSet // cells that backtracking has backed out of
	Path        Path     // backtracking's path so far; at the last step, the result
	Pending     []Pending
	NumPending  int // Pending lists only the first 100 of these
	Description string

	trace *Trace
}

// Pending is a cell in the queue, next first, or on the call stack, deepest first.
type Pending struct {
	Cell     Point
	Distance int  // moves from the end that it was reached from
	Priority int  // what a PriorityQueue sorts by
	FromGoal bool // reached by the backward half of a bidirectional search
}

const maxPending = 100

// Steps returns the number of steps. Moments run from 0 to this number.
func (t *Trace) Steps() int { return len(t.steps) }

// Frontier returns the kind of frontier that the search used.
func (t *Trace) Frontier() Frontier { return t.frontier }

// At returns the state after a number of steps, which is kept within the trace.
func (t *Trace) At(step int) Moment {
	step = max(0, min(step, t.Steps()))
	explored, frontier, deadEnds := t.grid.Blank(), t.grid.Blank(), t.grid.Blank()
	m := Moment{
		Step: step, Current: t.point(t.actedOn(step)), trace: t,
		Explored: (*CellSet)(explored), Frontier: (*CellSet)(frontier), DeadEnds: (*CellSet)(deadEnds),
	}
	// A call stack can hold the whole grid, so it is read alongside the sets.
	var pending, deepest []*entry
	var stack sync.WaitGroup
	var pathSoFar Path
	hasStack := t.frontier == CallStack && step > 0
	if hasStack {
		stack.Go(func() { pathSoFar, deepest = t.stackAt(step) })
	}
	now, entries := int32(step), t.entriesAt(step)
	for i := range entries {
		switch e := &entries[i]; {
		case e.taken > now:
			frontier.Set(int(e.cell))
			pending = append(pending, e)
		case e.backedOut <= now:
			deadEnds.Set(int(e.cell))
		case !e.replaced:
			explored.Set(int(e.cell))
		}
	}
	m.NumPending = len(pending)
	if stack.Wait(); hasStack {
		m.Path, pending, m.NumPending = pathSoFar, deepest, pathSoFar.cells
	}
	m.Pending = t.list(pending)
	m.Description = t.describe(m)
	if step == t.Steps() {
		m.Path = t.path
	}
	return m
}

// Distances yields the cells reached so far within a rectangle, corners
// included, each with its distance from the end that it was reached from.
func (m Moment) Distances(topLeft, bottomRight Point) iter.Seq2[Point, int] {
	return func(yield func(Point, int) bool) {
		grid, entries := m.trace.grid, m.trace.entriesAt(m.Step)
		first, last := grid.Index(topLeft.Row, topLeft.Col), grid.Index(bottomRight.Row, bottomRight.Col)
		shown := map[int32]bool{}
		for i := len(entries) - 1; i >= 0; i-- { // the newest entry of a cell counts
			e := &entries[i]
			if int(e.cell) < first || int(e.cell) > last {
				continue
			}
			if p := m.trace.point(e); p.Col >= topLeft.Col && p.Col <= bottomRight.Col && !shown[e.cell] {
				shown[e.cell] = true
				if !yield(p, int(e.distance)) {
					return
				}
			}
		}
	}
}

// entriesAt returns the entries added up to and including a step.
func (t *Trace) entriesAt(step int) []entry {
	n, _ := slices.BinarySearchFunc(t.entries, step+1, func(e entry, step int) int { return int(e.added) - step })
	return t.entries[:n]
}

func (t *Trace) actedOn(step int) *entry {
	if step == 0 {
		return &t.entries[0]
	}
	return &t.entries[t.steps[step-1]]
}

func (t *Trace) point(e *entry) Point { return pointAt(t.grid, int(e.cell)) }

// stackAt returns backtracking's path at a step and the deepest calls on it.
func (t *Trace) stackAt(step int) (path Path, deepest []*entry) {
	last := t.actedOn(step)
	cells := int(last.distance) + 1
	if int(last.backedOut) == step {
		cells--
	}
	if cells == 0 {
		return Path{}, nil
	}
	path = Path{start: t.point(&t.entries[0]), cells: cells, moves: newTwoBits(cells - 1)}
	previous, entries := &t.entries[0], t.entriesAt(step)
	for i := range entries {
		e := &entries[i]
		if int(e.backedOut) <= step {
			continue
		}
		if i > 0 {
			path.moves.fill(int(previous.distance), uint8(directionOf(e.cell-previous.cell)))
		}
		if int(e.distance) >= cells-maxPending {
			deepest = append(deepest, e)
		}
		previous = e
	}
	path.goal = t.point(previous)
	slices.Reverse(deepest)
	return path, deepest
}

// directionOf returns the move that adds this much to an index.
func directionOf(step int32) Direction {
	d := North
	if step == 1 || step == -1 {
		d = West
	}
	if step > 0 {
		d += 2
	}
	return d
}

// list puts pending entries in the order in which the search would take them.
func (t *Trace) list(pending []*entry) []Pending {
	if t.frontier == PriorityQueue {
		pending = lowestFirst(pending)
	}
	list := make([]Pending, min(len(pending), maxPending))
	for i, e := range pending[:len(list)] {
		list[i] = Pending{t.point(e), int(e.distance), int(e.priority), e.fromGoal}
	}
	return list
}

// lowestFirst returns the first maxPending entries by priority, then newest
// first. It does not sort the rest, which can be a good part of the grid.
func lowestFirst(pending []*entry) []*entry {
	var best []*entry
	for _, e := range slices.Backward(pending) {
		if len(best) == maxPending && best[maxPending-1].priority <= e.priority {
			continue
		}
		at, _ := slices.BinarySearchFunc(best, e.priority+1, func(b *entry, p int32) int { return cmp.Compare(b.priority, p) })
		best = slices.Insert(best[:min(len(best), maxPending-1)], at, e)
	}
	return best
}

func (t *Trace) describe(m Moment) string {
	e := t.actedOn(m.Step)
	cell := "R" + strings.TrimPrefix(m.Current.String(), "r")
	last := m.Step == t.Steps()
	switch {
	case m.Step == 0:
		return fmt.Sprintf("The search begins at %v.", m.Current)
	case last && t.path.Found() && int(e.cell) == t.goal && !e.fromGoal:
		return fmt.Sprintf("%s is the goal: the path has %s.", cell, words.Count(t.path.Moves(), "move"))
	case last && t.path.Found():
		return fmt.Sprintf("%s touches the search from the other end: the path has %s.", cell, words.Count(t.path.Moves(), "move"))
	case last:
		return cell + " was the last cell to try: there is no path."
	case int(e.backedOut) == m.Step:
		return fmt.Sprintf("%s is a dead end: back to %v.", cell, m.Path.goal)
	case t.frontier == CallStack:
		return fmt.Sprintf("%s is open and new: go in, %s from the start.", cell, words.Count(int(e.distance), "move"))
	}
	added := len(t.entriesAt(m.Step)) - len(t.entriesAt(m.Step-1))
	if added == 0 {
		return cell + " leaves the queue and has no neighbour to add."
	}
	return fmt.Sprintf("%s leaves the queue and adds %s.", cell, words.Count(added, "neighbour"))
}
