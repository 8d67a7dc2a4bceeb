package check

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// largeAnswer is the size in bytes from which the maze reader, being faster, has the first try.
const largeAnswer = 1 << 20

// isPair is a line of coordinates, whose comma could pass for a cell.
var isPair = regexp.MustCompile(`^\d+,\d+$`)

// markedGrids proposes each block of the answer that shows the maze with marks on it.
func (c *Checker) markedGrids(a *answer) (claims []claim) {
	if len(a.taken) > 0 { // by tables of costs
		return nil
	}
	if len(a.raw) > largeAnswer {
		if read := c.otherGrid(a); len(read) == 1 && read[0].Verdict.Right() {
			a.taken = []span{{0, a.lines()}}
			return read
		}
	}
	for _, laid := range c.overlays(a) {
		if c.walls.Cols() > 2 && isPair.MatchString(a.line(laid.lines.first)) && isPair.MatchString(a.line(laid.lines.end-1)) {
			continue
		}
		floor := c.floorOf(laid)
		isMark := func(cell solver.Point) bool { return int(laid.cells[cell.Row*laid.cols+cell.Col]) != floor }
		one, marked := c.judgeForAnyGoal(isMark, func(c *Checker) (claim, bool) { return c.judgeOverlay(a.ctx, laid, floor) })
		// A few lines of numbers can pass for a maze with hardly any walls, or for one of costs.
		isLikeNumbers := c.walls.Count() < fewestTellingWalls && c.walls.Cols() <= len("0, 0") || !c.maze.Grid.Costs().Plain()
		if isLikeNumbers && !one.Verdict.Right() && laid.isAllNumerals() && marked {
			continue
		}
		a.taken = append(a.taken, laid.lines)
		if marked {
			one.form, one.lines, one.sure = gridForm, laid.lines, true
			claims = append(claims, one)
		}
	}
	return claims
}

func (o *overlay) isAllNumerals() bool {
	return !slices.ContainsFunc(o.symbols, func(s gridSymbol) bool { return !isNumeral(s.text) && strings.Trim(s.text, " ,") != "" })
}

// judgeOverlay tries each symbol, and each family of them, as the path's mark. It
// reports false if the overlay is the maze with no marks.
func (c *Checker) judgeOverlay(ctx context.Context, o *overlay, floor int) (best claim, marked bool) {
	if one, counts := c.judgeSteps(o, floor); counts {
		return one, true
	}
	var claims []claim
	for _, m := range c.markings(o, floor) {
		drawn := c.cellsOf(o, m, floor)
		for _, cells := range []*bitgrid.Plane{drawn, c.withItems(o, drawn, floor), c.withDoors(drawn)} {
			if cells == nil || ctx.Err() != nil {
				continue
			}
			one := claim{Report: c.showing(cells, c.judgeDrawn(ctx, o, cells)), how: m.how}
			if one.Verdict.Right() {
				return one, true
			}
			claims = append(claims, one)
		}
	}
	if len(claims) == 0 {
		return c.judgeUnmarked(ctx, o, floor)
	}
	return claims[0], true
}

// judgeDrawn judges marks in a grid that must otherwise be the maze.
func (c *Checker) judgeDrawn(ctx context.Context, o *overlay, cells *bitgrid.Plane) Report {
	if changed, found := c.changedCell(o, cells); found {
		return invalid(changed, "the maze was changed at %v")
	}
	return c.judgeMarks(ctx, cells)
}

// changedCell returns the first cell, not marked, that is wall in the grid or in the maze but not both.
func (c *Checker) changedCell(o *overlay, marked *bitgrid.Plane) (solver.Point, bool) {
	for i, index := range o.cells {
		cell, s := solver.Point{Row: i / o.cols, Col: i % o.cols}, &o.symbols[index]
		// A symbol that is a wall elsewhere may be an item to the maze's own reading.
		if !o.bare && s.isWall != c.walls.At(cell.Row, cell.Col) && !marked.At(cell.Row, cell.Col) && !c.isUntouched(*s) {
			return cell, true
		}
	}
	return solver.Point{}, false
}

// judgeUnmarked is for a grid with nothing between its ends, which is a path only if they touch.
func (c *Checker) judgeUnmarked(ctx context.Context, o *overlay, floor int) (one claim, marked bool) {
	m := c.maze
	if changed, found := c.changedCell(o, c.walls.Blank()); found {
		return claim{Report: invalid(changed, "the maze was changed at %v")}, true
	}
	ends := c.cellsOf(o, marking{symbols: make([]bool, len(o.symbols))}, floor)
	isMark := func(end solver.Point) bool { return oneOf(o.at(end).text, "P*") && !c.isUntouched(o.at(end)) }
	if isMark(m.Start) || isMark(m.Goal) {
		return claim{Report: c.showing(ends, c.judgeMarks(ctx, ends))}, true
	}
	if m.Start != m.Goal && !m.Rules.Allows(m.Grid, m.Start, m.Goal) || c.isTour() || !ends.At(m.Start.Row, m.Start.Col) || !ends.At(m.Goal.Row, m.Goal.Col) {
		return claim{}, false
	}
	path, _ := m.Rules.NewPath(slices.Values(slices.Compact([]solver.Point{m.Start, m.Goal}))) // they touch
	return claim{Report: c.judgePath(path)}, true
}
