package workspace

import (
	"context"
	"math/big"
	"slices"
	"time"

	"mazesolver/solver"
	"mazesolver/solver/count"
)

// Browser steps through every path.
type Browser struct {
	Index    int
	Total    *count.Count // nil until counted
	Shortest *count.Count // nil until counted
	Sorted   bool         // every path is listed, fewest moves first; else they come in neighbour order

	paths []solver.Path // the first so many
	full  bool          // no more fit in memory
}

const (
	countTime   = 20 * time.Second       // about as long as anyone waits
	firstLook   = 100 * time.Millisecond // before the first path is shown
	mostListed  = 200_000                // so that sorting stays quick
	listedBytes = 128 << 20
)

// HasNext reports whether there is a path after the one shown that can be listed.
func (b *Browser) HasNext() bool { return b.Index+1 < len(b.paths) || !b.Sorted && !b.full }

func (b *Browser) canBeSorted() bool {
	return b.Total != nil && b.Total.Exact && b.Total.N.Cmp(big.NewInt(mostListed)) < 0
}

// browse shows what a first look finds, and then counts.
func (w *Workspace) browse() {
	w.list(func(began time.Time, _ int) bool { return time.Since(began) > firstLook }, func(b *Browser) {
		w.Browser = b
		w.ShowPath(0)
		if len(b.paths) > 0 {
			w.count(b)
		}
	})
}

// list collects paths until enough says so, memory is full, or there are no more.
func (w *Workspace) list(enough func(began time.Time, listed int) bool, deliver func(*Browser)) {
	maze, order := w.Doc.Maze, w.Settings.Order
	w.start(enumerating, "Listing paths", "Could not list the paths", func(ctx context.Context) (func(), error) {
		b, began, bytes := &Browser{Sorted: true}, time.Now(), 0
		for path := range solver.AllPaths(ctx, maze.Grid, maze.Start, maze.NearestGoal(ctx), solver.WithOrder(order)) {
			b.paths, bytes = append(b.paths, path), bytes+path.Moves()/4
			b.full = len(b.paths) >= mostListed || bytes >= listedBytes
			if b.full || enough(began, len(b.paths)) {
				b.Sorted = false
				break
			}
		}
		if b.Sorted {
			slices.SortStableFunc(b.paths, func(a, b solver.Path) int { return a.Moves() - b.Moves() })
			b.Total = &count.Count{N: big.NewInt(int64(len(b.paths))), Exact: true}
		}
		return func() { deliver(b) }, nil
	})
}

func (w *Workspace) count(b *Browser) {
	maze, total := w.Doc.Maze, b.Total
	w.start(detailing, "Counting paths", "Could not count the paths", func(ctx context.Context) (func(), error) {
		goal := maze.NearestGoal(ctx)
		shortest, err := count.Shortest(ctx, maze.Grid, maze.Start, goal, countTime/4)
		if err == nil && total == nil {
			total = new(count.Count)
			*total, err = count.Paths(ctx, maze.Grid, maze.Start, goal, countTime)
		}
		return func() {
			b.Total, b.Shortest = total, &shortest
			if !b.Sorted && b.canBeSorted() {
				w.listMore(mostListed, b.Index)
			}
		}, err
	})
}

// listMore lists up to n paths and shows one of them: the first, if they have now
// been sorted.
func (w *Workspace) listMore(n, index int) {
	b := w.Browser
	w.list(func(_ time.Time, listed int) bool { return listed >= n }, func(more *Browser) {
		b.paths, b.full, b.Sorted = more.paths, more.full, more.Sorted
		if b.Sorted {
			b.Total, index = more.Total, 0
		}
		w.ShowPath(min(index, len(b.paths)-1))
	})
}

// ShowPath shows the path with this index, from 0.
func (w *Workspace) ShowPath(index int) {
	switch b := w.Browser; {
	case b == nil || index < 0:
	case len(b.paths) == 0:
		w.show(solver.Path{}, false)
	case index < len(b.paths):
		b.Index = index
		w.show(b.paths[index], false)
	case b.Sorted || b.full:
	case b.canBeSorted():
		w.listMore(mostListed, index) // a shorter list would take the place of the sort
	default:
		w.listMore(2*index, index)
	}
}
