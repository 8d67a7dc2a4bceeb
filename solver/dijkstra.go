package solver

import (
	"iter"
	"math"
	"slices"

	"mazesolver/solver/internal/bitgrid"
)

// dijkstra explores cells in order of their cost from the start. Choose it for a
// path of least cost; where all moves cost the same, it is breadth-first search.
func (g *general) dijkstra() Path {
	if g.trace != nil || !g.suitsBuckets() {
		return g.firstToGoal(ranking{})
	}
	for level := range g.levels(false) {
		if !g.closed.Has(g.goal) {
			continue
		}
		if turn := slices.Index(level.cells, int32(g.goal)); turn >= 0 {
			g.reopen(level.cells[turn+1:])
			g.reopen(level.waiting...)
			return g.pathTo(g.goal)
		}
	}
	return Path{}
}

// nearestFirst yields the wanted cells that can be reached from a start, each with its
// distance: in moves if the task's algorithm counts those, and otherwise in cost.
func (g *general) nearestFirst(start Point, wanted *bitgrid.Plane) iter.Seq2[Point, Cost] {
	return func(yield func(Point, Cost) bool) {
		g.begin(start)
		countsMoves := g.task.algorithm.finds == fewestMoves
		if !countsMoves && !g.suitsBuckets() {
			for cell, spent := range g.ranked(ranking{}) {
				if wanted.Has(cell) && !yield(g.point(cell), spent) {
					return
				}
			}
			return
		}
		for level := range g.levels(countsMoves) {
			for _, cell := range level.cells {
				if wanted.Has(int(cell)) && !yield(g.point(int(cell)), Cost{Whole: level.spent}) {
					return
				}
			}
		}
	}
}

// suitsBuckets reports whether costs are whole and small. Dearer ones would leave
// most buckets empty, and looking through those takes longer than a heap.
func (g *general) suitsBuckets() bool {
	_, most := g.costs.Range()
	return most <= math.MaxUint8 && !g.task.rules.hasRootTwos()
}

// level is cells that all cost the same to reach.
type level struct {
	cells   []int32
	spent   int64
	waiting [][]int32 // the dearer ones, so far as they are known
}

// levels yields cells in the order that ranked does, but from a ring of buckets, one for
// each cost. Every way into a cell adds the same, so the first is the cheapest.
func (g *general) levels(countsMoves bool) iter.Seq[level] {
	return func(yield func(level) bool) {
		var ring [math.MaxUint8 + 1][]int32
		var reached []uint64
		var spare [][]int32 // emptied buckets, which are still in the cache
		ring[0] = []int32{int32(g.start)}
		g.closed.Set(g.start)
		for spent, waiting := int64(0), 1; waiting > 0; {
			cells := ring[uint8(spent)]
			if len(cells) == 0 {
				spent++
				continue
			}
			ring[uint8(spent)] = nil
			if g.stopped(len(cells)) || !yield(level{cells, spent, ring[:]}) {
				return
			}
			reached = g.reachAll(cells, reached)
			waiting, spare = waiting+len(reached)-len(cells), append(spare, cells[:0])
			for _, way := range reached {
				cell, cost := int(way>>rankBits), 1
				g.settle(cell, int(way%(1<<rankBits)))
				if !countsMoves {
					cost = g.costs.At(cell)
				}
				bucket := &ring[uint8(spent)+uint8(cost)]
				if *bucket == nil && len(spare) > 0 {
					*bucket, spare = spare[len(spare)-1], spare[:len(spare)-1]
				}
				*bucket = append(*bucket, int32(cell))
			}
		}
	}
}

// rankBits hold the rank of a move, below the cell that it enters.
const rankBits = 3

// reachAll closes the open neighbours of some cells, and returns the ways into them in
// place of what ways held.
func (g *general) reachAll(cells []int32, ways []uint64) []uint64 {
	ways = slices.Grow(ways[:0], len(g.moves)*len(cells)+1)
	if len(g.moves) == 4 {
		steps := [4]int{g.moves[0].step, g.moves[1].step, g.moves[2].step, g.moves[3].step}
		return reachFourWays(g.closed.Words(), steps, cells, ways[:cap(ways)])
	}
	for _, cell := range cells {
		for rank := range g.moves {
			if m := &g.moves[rank]; g.leadsOn(int(cell), m) {
				g.closed.Set(int(cell) + m.step)
				ways = append(ways, uint64((int(cell)+m.step)<<rankBits|rank))
			}
		}
	}
	return ways
}

// reachFourWays has no branches, for the reason that [onward.reach] gives.
func reachFourWays(closed []uint64, steps [4]int, cells []int32, ways []uint64) []uint64 {
	n := 0
	take := func(cell, rank int) {
		word, bit := closed[cell>>6], cell&63
		closed[cell>>6] = word | 1<<bit
		ways[n] = uint64(cell<<rankBits | rank)
		n += int(^word >> bit & 1)
	}
	for _, cell := range cells {
		take(int(cell)+steps[0], 0)
		take(int(cell)+steps[1], 1)
		take(int(cell)+steps[2], 2)
		take(int(cell)+steps[3], 3)
	}
	return ways[:n]
}
