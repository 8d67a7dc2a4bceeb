package decode

import (
	"fmt"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/reading"
)

// convention is a way to write a cell as two numbers.
type convention struct {
	name  reading.Coordinates
	axes  Axes
	base  int
	words string
}

// conventions are in the order of their likelihood, if nothing tells the axes.
var conventions = []convention{
	{reading.RowFirstFrom0, RowFirst, 0, "row, column, counted from 0"},
	{reading.ColumnFirstFrom0, ColumnFirst, 0, "column, row, counted from 0"},
	{reading.RowFirstFrom1, RowFirst, 1, "row, column, counted from 1"},
	{reading.ColumnFirstFrom1, ColumnFirst, 1, "column, row, counted from 1"},
}

// changeFrom says in a button's few words how a convention differs from another.
func (c convention) changeFrom(other convention) string {
	first := map[Axes]string{RowFirst: "Row first", ColumnFirst: "Column first"}[c.axes]
	switch {
	case c.axes == other.axes:
		return fmt.Sprint("Count from ", c.base)
	case c.base == other.base:
		return first
	}
	return fmt.Sprintf("%s, from %d", first, c.base)
}

// likelyConventions returns those that put the stated ends within the grid, with the file's own axes first.
func (r Reading) likelyConventions() []convention {
	likely := slices.DeleteFunc(slices.Clone(conventions), func(c convention) bool {
		isOutside := slices.ContainsFunc(r.statedBy(c), func(end solver.Point) bool { return !r.Grid.Contains(end) })
		return isOutside || r.Options.Coordinates != "" && c.name != r.Options.Coordinates
	})
	rank := func(c convention) int {
		if c.axes != r.Clues.Axes {
			return 2 + c.base
		}
		return c.base
	}
	slices.SortStableFunc(likely, func(a, b convention) int { return rank(a) - rank(b) })
	return likely
}

// statedEnds returns a header's start and any goals, by the likeliest convention that puts
// them on open cells. If none does, some are on walls.
func (r Reading) statedEnds() ([]solver.Point, []reading.Doubt) {
	likely := r.likelyConventions()
	if len(likely) == 0 {
		return nil, []reading.Doubt{{Text: "The start and goal given in the file are outside the maze, and were not used."}}
	}
	fitting := slices.DeleteFunc(slices.Clone(likely), func(c convention) bool { return slices.ContainsFunc(r.statedBy(c), r.isWall) })
	best := slices.Concat(fitting, likely)[0]
	ends := r.statedBy(best)
	// What the file says of its axes, or a wall, rules out only so much.
	rival := slices.IndexFunc(fitting, func(c convention) bool {
		hasLikelyAxes := c.axes == best.axes || r.Clues.Axes == UnknownAxes || c.base < best.base
		hasLikelyBase := c.base == best.base || !r.Clues.AreIndexes
		isPlainlyWorse := r.areAtEdge(ends) && !r.areAtEdge(r.statedBy(c))
		return hasLikelyAxes && hasLikelyBase && !isPlainlyWorse && !slices.Equal(r.statedBy(c), ends)
	})
	text := "The start and goal in the file were read as " + best.words + "."
	switch onWall := slices.IndexFunc(ends, r.isWall); {
	case onWall >= 0:
		text = fmt.Sprintf("An end given in the file, %v, is a wall. Another cell was taken in its place.", ends[onWall])
		return ends, []reading.Doubt{{Text: text}}
	case rival >= 0:
		other := fitting[rival]
		change := func(o *reading.Options) { o.Coordinates = other.name }
		return ends, []reading.Doubt{r.Options.Offering(text, other.changeFrom(best), change)}
	case best != likely[0] && !r.areAtEdge(ends):
		return ends, []reading.Doubt{{Text: text + " As " + likely[0].words + ", one would be on a wall."}}
	}
	return ends, nil
}

func (r Reading) isWall(cell solver.Point) bool { return r.Grid.At(cell) == solver.Wall }

// areAtEdge reports whether some cells are all on the maze's border, where ends usually are.
func (r Reading) areAtEdge(cells []solver.Point) bool {
	return !slices.ContainsFunc(cells, func(p solver.Point) bool {
		return min(p.Row, p.Col, r.Grid.Rows()-1-p.Row, r.Grid.Cols()-1-p.Col) > 0
	})
}

func (r Reading) statedBy(c convention) (ends []solver.Point) {
	for pair := range slices.Chunk(r.Clues.Stated, 2) {
		end := solver.Point{Row: pair[0] - c.base, Col: pair[1] - c.base}
		if c.axes == ColumnFirst {
			end.Row, end.Col = end.Col, end.Row
		}
		if r.Clues.CountsRooms {
			end = solver.Point{Row: 2*end.Row + 1, Col: 2*end.Col + 1}
		}
		ends = append(ends, end)
	}
	return ends
}

// withStatedEnds returns the markers, with the header's ends for those that are missing.
func (r Reading) withStatedEnds(ends *Ends) (starts, goals []solver.Point) {
	starts, goals = r.Clues.Starts, r.Clues.Goals
	if len(r.Clues.Stated) == 0 || len(starts) > 0 && len(goals) > 0 {
		return starts, goals
	}
	stated, doubts := r.statedEnds()
	if ends.Doubts = doubts; len(stated) == 0 {
		return starts, goals
	}
	// A lone marker is whichever end the header puts there, or else the one that it leaves out.
	first, rest := stated[:1], stated[1:]
	if slices.Equal(goals, first) {
		starts, goals = goals, nil
	} else if len(stated) == 1 && len(starts) > 0 && starts[0] != first[0] {
		rest = first
	}
	if len(starts) == 0 && !r.isWall(first[0]) {
		starts, ends.StartFrom = first, reading.FromHeader
	}
	if rest = slices.DeleteFunc(slices.Clone(rest), r.isWall); len(goals) == 0 && len(rest) > 0 {
		goals, ends.GoalFrom = rest, reading.FromHeader
	}
	return starts, goals
}
