package check

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile"
)

// Text judges an answer: the maze with its path marked, a list of coordinates,
// or, to say that there is no path, those words or nothing.
func (c *Checker) Text(ctx context.Context, answer []byte) Report {
	report := c.judge(ctx, answer)
	if ctx.Err() != nil {
		report = Report{Verdict: Cancelled, Detail: "the check was cancelled"}
	}
	report.ShortestMoves = c.shortest
	return report
}

var saysNoPath = regexp.MustCompile(`(?i)^\s*(\[\s*\]|none|false|null|-1)?[\s.!]*$|\bno (\w+ )?(path|solution|route|way)|\b(unsolvable|not solvable|path not found)`)

func (c *Checker) judge(ctx context.Context, answer []byte) Report {
	answered, err := c.readMaze(ctx, answer)
	if err == nil && len(answered.Symbols) == 0 {
		return Report{Verdict: Unreadable, Detail: "a picture cannot be checked: the answer must be text"}
	}
	// Coordinates can pass for a maze of two columns, but not for any other.
	if err == nil && (answered.Grid.Cols() != 2 || answered.Marks != nil || c.walls.Equal(cellset.Walls(answered.Grid))) {
		return c.judgeMaze(ctx, answered)
	}
	if cells := coordinates(ctx, answer); len(cells) > 0 {
		return c.judgeList(cells)
	}
	switch {
	case err == nil:
		return c.judgeMaze(ctx, answered)
	case len(answer) < 1000 && saysNoPath.Match(plainText(answer)):
		return c.judgeEmpty()
	}
	return Report{Verdict: Unreadable, Detail: err.Error()}
}

// readMaze reads an answer by itself and, if that gives another maze, with the
// symbols that the maze was read with.
func (c *Checker) readMaze(ctx context.Context, answer []byte) (*mazefile.Maze, error) {
	differences := func(m *mazefile.Maze, err error) int {
		if err != nil || m.Grid.Rows() != c.walls.Rows() || m.Grid.Cols() != c.walls.Cols() {
			return solver.MaxCells + 1
		}
		return c.changed(m).Count()
	}
	best, err := mazefile.Options{}.Read(ctx, bytes.NewReader(answer))
	wrong := differences(best, err)
	if wrong == 0 || len(c.maze.Symbols) == 0 || ctx.Err() != nil {
		return best, err
	}
	roles := map[string]mazefile.Role{c.maze.PathMark(): mazefile.RolePath}
	for _, symbol := range c.maze.Symbols {
		roles[symbol.Text] = symbol.Role
	}
	other, otherErr := mazefile.Options{Roles: roles}.Read(ctx, bytes.NewReader(answer))
	if err == nil && differences(other, otherErr) < wrong {
		return other, nil
	}
	return best, err
}

// changed returns the unmarked cells that are wall in one maze and not the other.
func (c *Checker) changed(answered *mazefile.Maze) *bitgrid.Plane {
	changed := cellset.Walls(answered.Grid).Clone()
	for i, word := range c.walls.Words() {
		changed.Words()[i] ^= word
	}
	if answered.Marks != nil {
		changed.Remove(cellset.Plane(answered.Marks))
	}
	return changed
}

func (c *Checker) judgeMaze(ctx context.Context, answered *mazefile.Maze) Report {
	if rows, cols := answered.Grid.Rows(), answered.Grid.Cols(); rows != c.walls.Rows() || cols != c.walls.Cols() {
		return Report{Verdict: Invalid, Detail: fmt.Sprintf("wrong size: %s, but the maze has %s", words.Size(rows, cols), words.Size(c.walls.Rows(), c.walls.Cols()))}
	}
	marked := c.walls.Blank()
	if answered.Marks != nil {
		marked.Add(cellset.Plane(answered.Marks))
	}
	// Start and goal markers that were left in place stand for marks.
	hasRole := func(role mazefile.Role) bool {
		return slices.ContainsFunc(answered.Symbols, func(s mazefile.Symbol) bool { return s.Role == role })
	}
	endsTouch := hasRole(mazefile.RoleStart) && hasRole(mazefile.RoleGoal) && adjacent(answered.Start, answered.Goal)
	if answered.Marks != nil || endsTouch {
		if hasRole(mazefile.RoleStart) {
			marked.Put(answered.Start.Row, answered.Start.Col, true)
		}
		if hasRole(mazefile.RoleGoal) {
			marked.Put(answered.Goal.Row, answered.Goal.Col, true)
		}
	}

	for index := range c.changed(answered).Indexes() {
		return c.showing(marked, invalid(cellset.Point(marked, index), "the maze was changed at %v"))
	}
	if marked.Count() == 0 {
		return c.judgeEmpty()
	}
	return c.showing(marked, c.judgeMarks(ctx, marked))
}

func (c *Checker) judgeList(cells []solver.Point) Report {
	report := c.judgeCells(cells)
	marked := c.walls.Blank()
	for i, cell := range cells {
		if marked.Inside(cell.Row, cell.Col) {
			marked.Put(cell.Row, cell.Col, true)
		}
		cells[i] = solver.Point{Row: cell.Col, Col: cell.Row}
	}
	if !report.Verdict.Right() && c.judgeCells(cells).Verdict.Right() {
		report.Detail += "; it would be right with row and column swapped"
	}
	return c.showing(marked, report)
}

// showing adds a wrong answer's marks to its report.
func (c *Checker) showing(marked *bitgrid.Plane, report Report) Report {
	if !report.Verdict.Right() {
		marked.Remove(c.walls)
		report.Marks = cellset.Of(marked)
	}
	return report
}
