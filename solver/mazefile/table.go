package mazefile

import (
	"context"
	"fmt"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/words"
)

// table is a text file cut into rows of cells, before its symbols have roles.
// Each style of text is a way to make one. Rows are cut again when needed, which
// keeps no more in memory than the text.
type table struct {
	text     string
	from, to int // the bytes that the grid spans
	rows     int
	cols     int // 0 until measured, unless a header says
	row      func(row int, cells []cell) []cell
	offset   func(row int) int // of the row in text
	filler   string            // as in splitter
	stride   int
	style    string          // "" to name it after its symbols
	roles    map[string]Role // that the style fixes
	header   header
	refusal  string // why the text cannot be read, though its style is known
}

func (t *table) line(row int) int {
	number, _ := lineAt(t.text, t.offset(row))
	return number
}

// read turns the table into a maze.
func (t *table) read(ctx context.Context, o Options) (*Maze, error) {
	if t.refusal != "" {
		return nil, fmt.Errorf("line %d: %s", t.line(0), t.refusal)
	}
	c, err := t.takeCensus(ctx)
	if err != nil {
		return nil, err
	}
	cast := castRoles(c, t.roles, o.Roles)
	if cast.noMaze {
		return nil, fmt.Errorf("%w: the rows from line %d hold %s", errNoMaze, t.line(0), cast.kinds())
	}
	if err := t.checkWidths(c); err != nil {
		return nil, err
	}
	if cast.stray != nil {
		number, column := lineAt(t.text, cast.stray.offset)
		return nil, &SymbolError{cast.stray.Symbol, number, column}
	}
	if err := t.header.readLabels(t.text[:t.from], t.text[t.to:], t.rows, t.cols); err != nil {
		return nil, err
	}

	// A symbol with no plain meaning may be a solution that someone drew in.
	if trail := cast.trail; trail != nil {
		role := trail.Role
		trail.Role = RolePath
		if m, err := t.build(ctx, c); err == nil && m.marksJoinEnds(ctx) {
			m.Notes = slices.Concat(t.header.notes, cast.notes, []string{fmt.Sprintf("The %s cells were read as a drawn path.", trail.Name())})
			return m, nil
		}
		trail.Role = role
	}
	m, err := t.build(ctx, c)
	if err == nil {
		m.Notes = slices.Concat(t.header.notes, cast.notes, cast.guesses)
	}
	return m, err
}

func (t *table) checkWidths(c *census) error {
	row := slices.IndexFunc(c.widths, func(width int) bool { return width > t.cols || width < t.cols && t.filler == "" })
	if row >= 0 {
		return fmt.Errorf("line %d has %s, but the other rows have %s", t.line(row), words.Count(c.widths[row], "cell"), words.Number(t.cols))
	}
	if row = slices.IndexFunc(c.widths, func(width int) bool { return width < t.cols }); row >= 0 {
		t.header.notes = append(t.header.notes, fmt.Sprintf("Short rows, the first on line %d, were filled out with blanks.", t.line(row)))
	}
	return nil
}

// build makes the grid, once each symbol has its role.
func (t *table) build(ctx context.Context, c *census) (*Maze, error) {
	grid, err := solver.NewGrid(t.rows, t.cols)
	if err != nil {
		return nil, err
	}
	m := &Maze{Grid: grid, Style: t.style, source: t, clues: clues{pairs: t.header.ends, axes: t.header.axes}}
	walls := m.walls()
	marks := walls.Blank()
	var cells []cell
	for row := 0; row < t.rows && ctx.Err() == nil; row++ {
		cells = t.fullRow(row, cells[:0])
		for col := range cells {
			switch c.find(cells[col].symbol).Role {
			case RoleWall:
				walls.Set(walls.Index(row, col))
			case RolePath:
				marks.Set(marks.Index(row, col))
				m.Marks = (*solver.CellSet)(marks)
			case RoleStart:
				m.clues.starts = append(m.clues.starts, solver.Point{Row: row, Col: col})
			case RoleGoal:
				m.clues.goals = append(m.clues.goals, solver.Point{Row: row, Col: col})
			case RoleOpen:
			}
		}
	}
	for _, s := range c.symbols {
		m.Symbols = append(m.Symbols, s.Symbol)
	}
	m.Symbols = byFrequency(m.Symbols)
	if m.Style == "" {
		m.Style = styleOf(m.Symbols)
		m.Native = m.Style == nativeStyle && t.holdsOnlyCells(m.Symbols)
	}
	return m, ctx.Err()
}

// fullRow returns a row with the blanks that it has lost.
func (t *table) fullRow(row int, cells []cell) []cell {
	cells = t.row(row, cells)
	end := t.offset(row)
	if len(cells) > 0 {
		end = cells[len(cells)-1].to
	}
	for lost := 1; len(cells) < t.cols; lost++ {
		gap := lost * t.stride
		if t.filler == blank { // the last blank is the cell itself
			gap--
		}
		cells = append(cells, cell{symbol: blank, from: end, to: end, gap: gap})
	}
	return cells
}
