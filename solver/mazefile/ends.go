package mazefile

import (
	"context"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/marks"
	"mazesolver/solver/internal/words"
)

// clues are what a file says about its ends.
type clues struct {
	starts, goals []solver.Point // markers
	pairs         []int          // a header's coordinates
	axes          axes
}

// chooseEnds takes the ends from markers, or a header, or the border's openings,
// or else the first and last open cell.
func (m *Maze) chooseEnds(ctx context.Context) {
	starts, goals := m.clues.starts, m.clues.goals
	if given := m.headerEnds(); len(given) > 0 {
		if len(starts) == 0 {
			starts = given[:1]
		}
		if len(goals) == 0 {
			goals = given[1:]
		}
	}
	first, last, hasOpen := openRange(m.walls())
	if !hasOpen {
		m.note("The maze has no open cell.")
		return
	}
	var openings []solver.Point
	for cell := range border(m.Grid) {
		if m.Grid.At(cell) != solver.Wall && !slices.Contains(starts, cell) && !slices.Contains(goals, cell) {
			if openings = append(openings, cell); len(openings) > 2 {
				break
			}
		}
	}
	marked := min(len(starts), 1) + min(len(goals), 1)
	if len(openings) > 0 && len(openings)+marked == 2 {
		first, last = openings[0], openings[len(openings)-1]
	} else if marked == 1 && (slices.Contains(starts, last) || slices.Contains(goals, first)) {
		first, last = last, first // a lone marker is not both ends
	}

	m.Start, m.Goal = first, last
	if len(starts) > 0 {
		m.Start = starts[0]
	}
	if len(starts) > 1 {
		m.note(fmt.Sprintf("Of %s, the first was taken, at %v.", words.Count(len(starts), "start"), m.Start))
	}
	if len(goals) > 0 {
		m.Goal = nearest(ctx, m.walls(), m.Start, goals)
	}
	if len(goals) > 1 {
		m.note(fmt.Sprintf("Of %s, the nearest was taken, at %v.", words.Count(len(goals), "goal"), m.Goal))
	}
}

// headerEnds returns a header's start, and its goal if it has one, in the first
// reading that puts them on open cells.
func (m *Maze) headerEnds() []solver.Point {
	pairs := m.clues.pairs
	if len(pairs) == 0 {
		return nil
	}
	read := func(columnFirst bool, base int) (ends []solver.Point) {
		for pair := range slices.Chunk(pairs, 2) {
			end := solver.Point{Row: pair[0] - base, Col: pair[1] - base}
			if columnFirst {
				end.Row, end.Col = end.Col, end.Row
			}
			if m.Grid.At(end) == solver.Wall {
				return nil
			}
			ends = append(ends, end)
		}
		return ends
	}
	for base := range 2 {
		likely, other := read(m.clues.axes == columnFirst, base), read(m.clues.axes != columnFirst, base)
		if likely == nil && other == nil {
			continue
		}
		if base == 1 {
			m.note("The start and goal in the file were read as counted from 1.")
		}
		if likely == nil {
			return other
		}
		if other != nil && m.clues.axes == unknownAxes && !slices.Equal(likely, other) {
			m.note("The start and goal in the file were read row first. They would also fit column first.")
		}
		return likely
	}
	m.note("The start and goal given in the file are not open cells, and were not used.")
	return nil
}

// border yields the cells at the edge of a grid, in reading order.
func border(grid *solver.Grid) iter.Seq[solver.Point] {
	return func(yield func(solver.Point) bool) {
		for row := range grid.Rows() {
			step := max(1, grid.Cols()-1)
			if row == 0 || row == grid.Rows()-1 {
				step = 1
			}
			for col := 0; col < grid.Cols(); col += step {
				if !yield(solver.Point{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// openRange returns the first and last open cell in reading order.
func openRange(walls *bitgrid.Plane) (first, last solver.Point, found bool) {
	inRow := func(row int) (left, right int) {
		left = -1
		for i, word := range walls.Row(row) {
			open := ^word
			if rest := walls.Cols() - 64*i; rest < 64 {
				open &= 1<<rest - 1
			}
			if open != 0 {
				if left < 0 {
					left = 64*i + bits.TrailingZeros64(open)
				}
				right = 64*i + bits.Len64(open) - 1
			}
		}
		return left, right
	}
	for row := 0; row < walls.Rows() && !found; row++ {
		if left, _ := inRow(row); left >= 0 {
			first, found = solver.Point{Row: row, Col: left}, true
		}
	}
	for row := walls.Rows() - 1; found; row-- {
		if left, right := inRow(row); left >= 0 {
			return first, solver.Point{Row: row, Col: right}, true
		}
	}
	return first, last, false
}

// nearest returns the goal fewest moves from start, or the first if none is reached.
func nearest(ctx context.Context, walls *bitgrid.Plane, start solver.Point, goals []solver.Point) solver.Point {
	if len(goals) > 1 {
		wanted := walls.Blank()
		for _, goal := range goals {
			wanted.Put(goal.Row, goal.Col, true)
		}
		for index := range bitgrid.Flood(ctx, walls.Fenced(), walls.Index(start.Row, start.Col)) {
			if wanted.Has(index) {
				return marks.Point(walls, index)
			}
		}
	}
	return goals[0]
}

// markedPath returns the path that the marks and any markers make.
func (m *Maze) markedPath(ctx context.Context) solver.Path {
	marked := (*bitgrid.Plane)(m.Marks).Clone()
	marked.Put(m.Start.Row, m.Start.Col, m.Marks.Has(m.Start) || len(m.clues.starts) > 0)
	marked.Put(m.Goal.Row, m.Goal.Col, m.Marks.Has(m.Goal) || len(m.clues.goals) > 0)
	return marks.Recover(ctx, marked, m.Start, m.Goal)
}

// recoverPath makes an export show the path it holds, between that path's ends.
func (m *Maze) recoverPath(ctx context.Context) {
	if m.Marks == nil {
		return
	}
	path := m.markedPath(ctx)
	if !path.Found() || len(m.clues.starts) > 0 && path.Start() != m.Start || len(m.clues.goals) > 0 && path.Goal() != m.Goal {
		m.note(fmt.Sprintf("No single path was found in the marks (%s). They were read as open.", words.Count(m.Marks.Len(), "cell")))
		return
	}
	m.Path, m.Start, m.Goal = path, path.Start(), path.Goal()
}

// marksJoinEnds reports whether the marks are a path between the maze's own ends.
func (m *Maze) marksJoinEnds(ctx context.Context) bool {
	m.chooseEnds(ctx)
	path := m.markedPath(ctx)
	return path.Found() && path.Start() == m.Start && path.Goal() == m.Goal
}
