package decode

import (
	"context"
	"fmt"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/reading"
)

// Clues are what a file says about its ends.
type Clues struct {
	Starts, Goals []solver.Point // markers
	AreExact      bool           // They come from our own lines or data, and the goals keep their order.
	Stated        []int          // a header's coordinates, two numbers to an end
	Axes          Axes
	CountsRooms   bool // Stated does, and not cells
	AreIndexes    bool // Stated were written by a program, and seldom count from 1.
}

// Axes is which number of a pair comes first.
type Axes int

// The orders of a pair.
const (
	UnknownAxes Axes = iota
	RowFirst
	ColumnFirst
)

// Ends are a reading's start and goal.
type Ends struct {
	Start, Goal         solver.Point
	MoreGoals           []solver.Point // none is nearer than Goal
	StartFrom, GoalFrom reading.Origin
	Path                solver.Path  // that the file holds
	Rules               solver.Rules // that the file states, or that its path follows
	Doubts              []reading.Doubt
}

func (e *Ends) note(text string) { e.Doubts = append(e.Doubts, reading.Doubt{Text: text}) }

// Ends returns the ends of the path that the file holds, or else those that it gives.
func (r Reading) Ends(ctx context.Context) Ends {
	ends := r.givenEnds(ctx)
	ends.Path, ends.Rules = r.Path, r.Rules
	if r.Marks == nil {
		return ends
	}
	return r.withMarkedPath(ctx, ends)
}

// givenEnds takes the ends from markers, or a header, or the border's gaps, or
// else the first and last open cell.
func (r Reading) givenEnds(ctx context.Context) (ends Ends) {
	starts, goals := r.Clues.Starts, r.Clues.Goals
	ends.StartFrom, ends.GoalFrom = reading.FromMarker, reading.FromMarker
	if r.Clues.AreExact {
		ends.StartFrom, ends.GoalFrom = reading.FromHeader, reading.FromHeader
	}
	if r.Clues.AreExact && len(starts) == 1 && len(goals) > 0 {
		ends.Start, ends.Goal, ends.MoreGoals = starts[0], goals[0], goals[1:]
		return ends
	}
	starts, goals = r.withStatedEnds(&ends)
	if len(starts) == 0 && len(goals) == 2 { // One marker stands for both ends.
		ends.Start, ends.Goal, ends.StartFrom, ends.GoalFrom = goals[0], goals[1], reading.FromOrder, reading.FromOrder
		return ends
	}
	first, last, hasOpen := openRange(r.Walls())
	if !hasOpen {
		ends.note("The maze has no open cell.")
		return ends
	}
	gaps := r.gapsBesides(slices.Concat(starts, goals))
	known := min(len(starts), 1) + min(len(goals), 1)
	guessed := reading.FromOrder
	if len(gaps) > 0 && len(gaps)+known == 2 {
		first, last, guessed = gaps[0], gaps[len(gaps)-1], reading.FromGap
	} else if known == 1 && (slices.Contains(starts, last) || slices.Contains(goals, first)) {
		first = r.oppositeOf(slices.Concat(starts, goals)[0], first, last)
		last = first
	}

	ends.Start, ends.Goal = first, last
	if len(starts) > 0 {
		ends.Start = starts[0]
	} else {
		ends.StartFrom = guessed
	}
	if len(starts) > 1 {
		ends.note(fmt.Sprintf("Of %s, the first was taken, at %v.", words.Count(len(starts), "start"), ends.Start))
	}
	if len(goals) > 0 {
		ends.Goal = nearest(ctx, r.Walls(), ends.Start, goals)
	} else {
		ends.GoalFrom = guessed
	}
	if len(goals) > 1 {
		ends.MoreGoals = slices.DeleteFunc(solver.Rules{}.Targets(r.Grid, ends.Start, goals), func(goal solver.Point) bool { return goal == ends.Goal })
	}
	return ends
}

// mostMarkersSeen keeps a border lined with goals from costing their number squared.
const mostMarkersSeen = 100

// gapsBesides returns the open cells of the border that are not taken, but no
// more than it takes to show that there are too many to be the ends.
func (r Reading) gapsBesides(taken []solver.Point) (gaps []solver.Point) {
	for cell := range Border(r.Grid) {
		if len(gaps) > usualGaps {
			break
		}
		if r.Grid.At(cell) != solver.Wall && !slices.Contains(taken[:min(len(taken), mostMarkersSeen)], cell) {
			gaps = append(gaps, cell)
		}
	}
	return gaps
}

// oppositeOf returns the other end for a lone marker that is itself the first or the last open cell.
// Of the first and the last of the rest, that is the further.
func (r Reading) oppositeOf(marker, first, last solver.Point) solver.Point {
	others := r.Walls().Clone()
	if others.Inside(marker.Row, marker.Col) {
		others.Put(marker.Row, marker.Col, true)
	}
	if next, previous, hasOthers := openRange(others); hasOthers {
		first, last = next, previous
	}
	distance := func(p solver.Point) int {
		return max(p.Row-marker.Row, marker.Row-p.Row) + max(p.Col-marker.Col, marker.Col-p.Col)
	}
	if distance(first) > distance(last) {
		return first
	}
	return last
}
