package solver

import "slices"

// breadthFirst explores cells in order of distance from the start. Choose it for
// a shortest path; of several it finds the one that comes first in the order.
func breadthFirst(s *search) Path {
	w := newWave(s, false)
	for !s.closed.Has(s.goal) {
		if len(w.level) == 0 || s.stopped(len(w.level)) {
			return Path{}
		}
		w.spread()
		w.advance()
	}
	// The goal is in the queue, and the cells before it still have their turn.
	turn := w.turnOf(s.goal)
	s.reopen(w.level[turn+1:])
	s.settle(w.level[turn])
	w.level = w.level[:turn]
	w.spread()
	w.record()
	s.reopen(w.next)
	s.trace.visit(s.goal, false)
	return s.pathTo(s.goal)
}

// wave is a breadth-first queue, kept as two levels: the cells at one distance
// from the search's start, and those one move further.
type wave struct {
	*search
	level, next []arrival
	fromGoal    bool
}

func newWave(s *search, fromGoal bool) *wave {
	s.closed.Set(s.start)
	s.trace.begin(s.start, 0, fromGoal)
	return &wave{search: s, level: []arrival{arrive(s.start, 0)}, fromGoal: fromGoal}
}

// spread explores the level, and leaves the cells that it reaches in next.
//
// This loop is where a large maze spends its time. Walls make branches
// unpredictable, so it has none: each neighbour is written to the queue, and
// the queue grows over it only if it was open.
func (w *wave) spread() {
	next := slices.Grow(w.next[:0], 4*len(w.level))[:4*len(w.level)]
	closed, ranks, steps := w.closed.Words(), w.ranks, w.steps
	n := 0
	try := func(cell, rank int) {
		word, bit := closed[cell>>6], cell&63
		closed[cell>>6] = word | 1<<bit
		next[n] = arrive(cell, rank)
		n += int(^word >> bit & 1)
	}
	for _, a := range w.level {
		cell := a.cell()
		ranks[cell>>2] |= uint8(a.rank()) << (cell & 3 * 2)
		try(cell+steps[0], 0)
		try(cell+steps[1], 1)
		try(cell+steps[2], 2)
		try(cell+steps[3], 3)
	}
	w.next = next[:n]
}

// advance moves on to the next level.
func (w *wave) advance() {
	w.record()
	w.level, w.next = w.next, w.level
}

// record adds what spread did to the trace, which keeps tracing out of its loop.
func (w *wave) record() {
	if w.trace == nil {
		return
	}
	reached := w.next
	for _, a := range w.level {
		w.trace.visit(a.cell(), w.fromGoal)
		for ; len(reached) > 0 && w.origin(reached[0]) == a.cell(); reached = reached[1:] {
			w.trace.reach(reached[0].cell(), 0)
		}
	}
}

// origin returns the cell from which a waiting cell was reached.
func (w *wave) origin(a arrival) int { return a.cell() - w.steps[a.rank()] }

// turnOf returns the position of a cell in the level.
func (w *wave) turnOf(cell int) int {
	return slices.IndexFunc(w.level, func(a arrival) bool { return a.cell() == cell })
}
