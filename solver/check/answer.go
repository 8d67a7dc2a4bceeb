package check

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/marks"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile"
)

// Text judges an answer: the maze with its path marked, a list of coordinates,
// or, to say that there is no path, those words or nothing.
func (c *Checker) Text(ctx context.Context, answer []byte) Report {
	report := c.judge(ctx, answer)
	report.ShortestMoves = c.shortest
	return report
}

var saysNoPath = regexp.MustCompile(`(?i)^\s*(\[\s*\]|none|false|null|-1)[\s.!]*$|\bno (\w+ )?(path|solution|route|way)|\b(unsolvable|not solvable|path not found)`)

func (c *Checker) judge(ctx context.Context, answer []byte) Report {
	answered, err := c.readMaze(ctx, answer)
	if err == nil && answered.Grid.Rows() == c.walls.Rows() && answered.Grid.Cols() == c.walls.Cols() && answered.Marks != nil {
		return c.judgeMaze(ctx, answered)
	}
	// Enough of a decoding for digits and plain words, even from UTF-16.
	text := strings.Map(func(r rune) rune {
		if r == 0 || r == '\uFEFF' || r == '\uFFFD' {
			return -1
		}
		return r
	}, string(answer))
	isTheMaze := err == nil && c.walls.Equal((*bitgrid.Plane)(answered.Grid.Walls()))
	if cells := coordinates(text); len(cells) > 0 && !isTheMaze {
		return c.judgeList(cells)
	}
	switch {
	case err == nil:
		return c.judgeMaze(ctx, answered)
	case strings.TrimSpace(text) == "" && len(answer) < 1000, len(text) < 1000 && saysNoPath.MatchString(text):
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
	if differences(best, err) == 0 || len(c.maze.Symbols) == 0 {
		return best, err
	}
	roles := map[string]mazefile.Role{c.maze.PathMark(): mazefile.RolePath}
	for _, symbol := range c.maze.Symbols {
		roles[symbol.Text] = symbol.Role
	}
	other, otherErr := mazefile.Options{Roles: roles}.Read(ctx, bytes.NewReader(answer))
	if err == nil && differences(other, otherErr) < differences(best, err) {
		return other, nil
	}
	return best, err
}

// changed returns the unmarked cells that are wall in one maze and not the other.
func (c *Checker) changed(answered *mazefile.Maze) *bitgrid.Plane {
	changed := (*bitgrid.Plane)(answered.Grid.Walls()).Clone()
	for i, word := range c.walls.Words() {
		changed.Words()[i] ^= word
	}
	if answered.Marks != nil {
		changed.Remove((*bitgrid.Plane)(answered.Marks))
	}
	return changed
}

func (c *Checker) judgeMaze(ctx context.Context, answered *mazefile.Maze) Report {
	if rows, cols := answered.Grid.Rows(), answered.Grid.Cols(); rows != c.walls.Rows() || cols != c.walls.Cols() {
		return Report{Verdict: Invalid, Detail: fmt.Sprintf("wrong size: %s, but the maze has %s", words.Size(rows, cols), words.Size(c.walls.Rows(), c.walls.Cols()))}
	}
	marked := c.walls.Blank()
	if answered.Marks != nil {
		marked.Add((*bitgrid.Plane)(answered.Marks))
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
		return c.showing(marked, invalid(marks.Point(marked, index), "the maze was changed at %v"))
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
		report.Marks = (*solver.CellSet)(marked)
	}
	return report
}

var (
	bracketedPair = regexp.MustCompile(`[(\[{]\s*(-?\d{1,9})\s*[,; ]\s*(-?\d{1,9})\s*[)\]}]`)
	barePair      = regexp.MustCompile(`(-?\d{1,9})[ \t]*[,; \t][ \t]*(-?\d{1,9})`)
	betweenPairs  = regexp.MustCompile(`^\s*(\n|->|→|;|\|)\s*$|^ $`)
	pathLabel     = regexp.MustCompile(`(?i)\bpath\W{0,3}[:=]`)
)

// coordinates returns the cells of a list such as (0,0),(0,1), or one with a bare
// pair to a line. For other text it returns nil.
func coordinates(text string) []solver.Point {
	if labels := pathLabel.FindAllStringIndex(text, -1); labels != nil {
		text = text[labels[len(labels)-1][1]:] // what comes before may name the ends
	}
	text = strings.TrimSpace(text)
	pairs := bracketedPair.FindAllStringSubmatch(text, -1)
	if pairs == nil {
		gaps := barePair.Split(text, -1)
		for i, gap := range gaps {
			if outer := i == 0 || i == len(gaps)-1; outer && gap != "" || !outer && !betweenPairs.MatchString(gap) {
				return nil
			}
		}
		if slices.Contains(gaps, " ") && !strings.Contains(text, ",") {
			return nil // rows of a grid
		}
		pairs = barePair.FindAllStringSubmatch(text, -1)
	}
	var cells []solver.Point
	for _, pair := range pairs {
		row, _ := strconv.Atoi(pair[1]) // at most nine digits
		col, _ := strconv.Atoi(pair[2])
		cells = append(cells, solver.Point{Row: row, Col: col})
	}
	return cells
}
