package solver

import "iter"

// ranking is the order in which a priority queue gives up its cells.
type ranking struct {
	ahead        func(cell int) Cost // the estimate of the rest of the way; nil for none
	ignoresSpent bool
}

// candidate is a cell waiting in a priority queue, by one of the ways into it.
type candidate struct {
	priority, spent Cost
	turn            int64 // the lower goes first among equals
	cell, rank      int32
}

func (c *candidate) before(other *candidate) bool {
	if c.priority == other.priority {
		return c.turn < other.turn
	}
	return c.priority.Compare(other.priority) < 0
}

func (g *general) firstToGoal(r ranking) Path {
	for cell := range g.ranked(r) {
		if cell == g.goal {
			return g.pathTo(cell)
		}
	}
	return Path{}
}

// ranked explores cells in order of priority, and yields each with what was spent on
// the way to it. With an estimate, the newest of equals is first, which heads for the
// goal; with none, the oldest is, as in breadth-first.
func (g *general) ranked(r ranking) iter.Seq2[int, Cost] {
	return func(yield func(int, Cost) bool) {
		var queue priorityQueue
		var turn int64
		// Where no later way into a cell can rank better than the first, it waits only once.
		once := r.ignoresSpent || r.ahead == nil && !g.task.rules.hasRootTwos()
		add := func(cell, rank int, spent Cost) {
			c := candidate{priority: spent, spent: spent, cell: int32(cell), rank: int32(rank)}
			turn++
			c.turn = turn
			if r.ahead != nil {
				c.priority, c.turn = r.ahead(cell), -turn
			}
			if r.ahead != nil && !r.ignoresSpent {
				c.priority = c.priority.Plus(spent)
			}
			if once {
				g.closed.Set(cell)
			}
			queue.push(c)
			g.trace.reachRanked(cell, c.priority, spent)
		}
		g.trace.rankBy(r)
		add(g.start, 0, Cost{})
		for len(queue) > 0 && !g.stopped(1) {
			c := queue.pop()
			cell := int(c.cell)
			if !once && g.closed.Has(cell) {
				continue
			}
			g.closed.Set(cell)
			g.settle(cell, int(c.rank))
			g.trace.visit(cell, false)
			if !yield(cell, c.spent) {
				break
			}
			for i := range g.moves {
				rank := i
				if r.ahead != nil { // backwards, so that the first in order is the newest
					rank = len(g.moves) - 1 - i
				}
				if m := &g.moves[rank]; g.leadsOn(cell, m) {
					add(cell+m.step, rank, c.spent.Plus(g.task.rules.costOfMove(m.direction, g.costs.At(cell+m.step))))
				}
			}
		}
		for i := 0; once && i < len(queue); i++ {
			g.closed.Clear(int(queue[i].cell))
		}
	}
}

// priorityQueue is a binary heap. That of container/heap would allocate for every cell.
type priorityQueue []candidate

func (q *priorityQueue) push(c candidate) {
	*q = append(*q, c)
	heap, at := *q, len(*q)-1
	for at > 0 && c.before(&heap[(at-1)/2]) {
		heap[at], at = heap[(at-1)/2], (at-1)/2
	}
	heap[at] = c
}

func (q *priorityQueue) pop() candidate {
	heap := *q
	first, last := heap[0], heap[len(heap)-1]
	*q = heap[:len(heap)-1]
	at := 0
	for child := 1; child < len(*q); child = 2*at + 1 {
		if child+1 < len(*q) && heap[child+1].before(&heap[child]) {
			child++
		}
		if !heap[child].before(&last) {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at] = last
	return first
}
