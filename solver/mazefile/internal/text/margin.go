package text

import (
	"mazesolver/solver"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// doubtAboutMargin is for a maze with blank floor and no outer wall. Nothing tells whether blank rows and columns
// at its edge are floor or a margin, so it asks if the way between the markers depends on them.
func (d *document) doubtAboutMargin(c *layout.Census, r decode.Reading) []reading.Doubt {
	isAllInSample := len(c.Sample) == c.Rows && len(c.Sample[0]) == c.Cols
	hasMarkers := len(r.Clues.Starts) > 0 && len(r.Clues.Goals) > 0
	isEachCellDrawn := c.Cut.Filler == "" || c.Cut.Separator == reading.Bar || c.Derive != nil
	isSettled := d.namesLines() || c.Header.Rows == c.Rows || isEachCellDrawn
	if c.Total(symbols.Blank) == 0 || !isAllInSample || !hasMarkers || isSettled {
		return nil
	}
	top, left, bottom, right := filledPart(c.Sample)
	inner := r
	inner.Grid = r.Grid.Clone()
	for i := range c.Size() {
		cell := solver.Point{Row: i / c.Cols, Col: i % c.Cols}
		if cell.Row < top || cell.Row > bottom || cell.Col < left || cell.Col > right {
			inner.Grid.Set(cell, solver.Wall)
		}
	}
	if inner.ShortestPath(d.ctx).Moves() == r.ShortestPath(d.ctx).Moves() {
		return nil
	}
	const text = "The shortest path runs through the blanks round the maze, which may be only a margin."
	if top == 0 && bottom == c.Rows-1 {
		return []reading.Doubt{{Text: text}}
	}
	change := func(o *reading.Options) {
		o.FirstLine, o.LastLine, o.Maze = c.Lines[top].Number, c.Lines[bottom].Number, 0
	}
	return []reading.Doubt{d.options.Offering(text, "Leave out the blank rows", change)}
}

// filledPart returns the first and the last row and column that are not all blank.
func filledPart(rows [][]layout.Code) (top, left, bottom, right int) {
	top, left = len(rows), len(rows[0])
	for row, codes := range rows {
		for col, code := range codes {
			if code != ' ' {
				top, left, bottom, right = min(top, row), min(left, col), max(bottom, row), max(right, col)
			}
		}
	}
	return top, left, bottom, right
}
