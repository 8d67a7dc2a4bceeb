package tour

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

const (
	// Changes are counted and not timed, so that the order is the same on every machine.
	// These take about half a second.
	changesPerPlace, mostChanges = 30_000, 6_000_000
	stages                       = 200
	// nearPlaces of each are tried as its neighbour. Farther ones seldom help.
	nearPlaces = 12
	// longestMoved is the most places in a row that are tried somewhere else.
	longestMoved = 4
)

// round is an order that is being improved. It ends at a made-up place that is no
// distance from any, so that every real one has a next.
type round struct {
	apart    [][]int64 // there and back, which makes a stretch as long either way round
	order    []int
	position []int // in order
}

// Good returns a short order. It begins by going always to the nearest place, and then
// makes small changes at random, putting up with ever less harm from each.
func Good(ctx context.Context, distance [][]int64) []int {
	r, n := newRound(distance), len(distance)
	near, random := r.nearest(), rand.NewPCG(1, 1)
	best, shortest := slices.Clone(r.order), r.length()
	usualLeg := shortest / int64(n)
	for stage := stages - 1; stage >= 0; stage-- {
		if ctx.Err() != nil {
			return nil
		}
		harm := 2 * usualLeg / stages * int64(stage)
		for range min(changesPerPlace*n, mostChanges) / stages {
			draw := random.Uint64()
			below := func(limit int) (n int) {
				n, draw = int(draw%uint64(limit)), draw/uint64(limit)
				return n
			}
			i := below(n)
			j := r.position[near[r.order[i]][below(nearPlaces)]]
			allowed := harm >> below(4)
			if moved := below(longestMoved + 1); moved == 0 {
				r.tryReversing(min(i, j)+1, max(i, j), allowed)
			} else {
				r.tryMoving(i, i+moved-1, j-below(2), allowed)
			}
		}
		if length := r.length(); length < shortest {
			best, shortest = slices.Clone(r.order), length
		}
	}
	return best[1:n]
}

func newRound(distance [][]int64) *round {
	n := len(distance)
	r := &round{apart: make([][]int64, n+1), order: make([]int, n+1), position: make([]int, n+1)}
	for a := range r.apart {
		r.apart[a], r.order[a] = make([]int64, n+1), a
	}
	for a := 1; a < n; a++ {
		r.apart[0][a], r.apart[a][0] = 2*distance[0][a], 2*distance[0][a]
		for b := 1; b < n; b++ {
			r.apart[a][b] = distance[a][b] + distance[b][a]
		}
	}
	for i := 1; i < n; i++ {
		rest := r.order[i:n]
		next := slices.Index(rest, slices.MinFunc(rest, r.byDistanceFrom(r.order[i-1])))
		rest[0], rest[next] = rest[next], rest[0]
	}
	r.renumber(0, n)
	return r
}

func (r *round) byDistanceFrom(place int) func(a, b int) int {
	return func(a, b int) int { return cmp.Or(cmp.Compare(r.apart[place][a], r.apart[place][b]), a-b) }
}

// nearest returns the nearest others of each place. The made-up one is among them.
func (r *round) nearest() [][]int {
	near := make([][]int, len(r.order))
	for place := range near {
		others := slices.DeleteFunc(slices.Clone(r.order), func(other int) bool { return other == place })
		slices.SortFunc(others, r.byDistanceFrom(place))
		near[place] = slices.Clone(others[:nearPlaces])
	}
	return near
}

// gap returns the distance between the places at two positions.
func (r *round) gap(i, j int) int64 { return r.apart[r.order[i]][r.order[j]] }

func (r *round) length() (sum int64) {
	for i := 1; i < len(r.order); i++ {
		sum += r.gap(i-1, i)
	}
	return sum
}

func (r *round) renumber(first, last int) {
	for i := first; i <= last; i++ {
		r.position[r.order[i]] = i
	}
}

// tryReversing turns a stretch round, unless that adds more than is allowed.
func (r *round) tryReversing(first, last int, allowed int64) {
	last = min(last, len(r.order)-2)
	if first < last && r.gap(first-1, last)+r.gap(first, last+1)-r.gap(first-1, first)-r.gap(last, last+1) <= allowed {
		slices.Reverse(r.order[first : last+1])
		r.renumber(first, last)
	}
}

// tryMoving puts a stretch after another position, the better way round, unless that
// adds more than is allowed.
func (r *round) tryMoving(first, last, after int, allowed int64) {
	end := len(r.order) - 1
	if first == 0 || last >= end || after < 0 || after >= end || after >= first-1 && after <= last {
		return
	}
	saved := r.gap(first-1, first) + r.gap(last, last+1) + r.gap(after, after+1) - r.gap(first-1, last+1)
	forwards, backwards := r.gap(after, first)+r.gap(last, after+1), r.gap(after, last)+r.gap(first, after+1)
	if min(forwards, backwards)-saved > allowed {
		return
	}
	// Turning round the stretch and what it jumps, first apart and then as one, swaps them.
	jumped, both := r.order[min(last, after)+1:max(first, after+1)], r.order[min(first, after+1):max(last, after)+1]
	if forwards <= backwards {
		slices.Reverse(r.order[first : last+1])
	}
	slices.Reverse(jumped)
	slices.Reverse(both)
	r.renumber(min(first, after+1), max(last, after))
}
