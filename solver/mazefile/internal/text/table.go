package text

import (
	"context"
	"fmt"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/internal/reading"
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
	style    string                  // "" to name it after its symbols
	roles    map[string]reading.Role // that the style fixes
	header   header
	symbols  []reading.Symbol // once it has been read
	refusal  string           // why the text cannot be read, though its style is known
}

func (t *table) line(row int) int {
	number, _ := lineAt(t.text, t.offset(row))
	return number
}

// read turns the table into a maze.
func (t *table) read(ctx context.Context, o reading.Options) (*reading.Reading, error) {
	if t.refusal != "" {
		return nil, fmt.Errorf("line %d: %s", t.line(0), t.refusal)
	}
	c, err := t.takeCensus(ctx)
	if err != nil {
		return nil, err
	}
	guess := guessRoles(c, t.roles, o.Roles)
	if guess.noMaze {
		return nil, fmt.Errorf("%w: the rows from line %d hold %s", errNoMaze, t.line(0), guess.kinds())
	}
	if err := t.checkWidths(c); err != nil {
		return nil, err
	}
	if guess.stray != nil {
		number, column := lineAt(t.text, guess.stray.offset)
		return nil, &reading.SymbolError{Symbol: guess.stray.Symbol, Line: number, Column: column}
	}
	if err := t.header.readLabels(t.text[:t.from], t.text[t.to:], t.rows, t.cols); err != nil {
		return nil, err
	}

	// A symbol with no plain meaning may be a solution that someone drew in.
	if trail := guess.trail; trail != nil {
		role := trail.Role
		trail.Role = reading.Path
		if m, err := t.build(ctx, c); err == nil && m.MarksJoinEnds(ctx) {
			m.Doubts = doubts(t.header.notes, guess.notes, []string{fmt.Sprintf("The %s cells were read as a drawn path.", trail.Name())})
			return m, nil
		}
		trail.Role = role
	}
	m, err := t.build(ctx, c)
	if err == nil {
		m.Doubts = doubts(t.header.notes, guess.notes, guess.guesses)
	}
	return m, err
}

func doubts(notes ...[]string) (all []reading.Doubt) {
	for _, note := range slices.Concat(notes...) {
		all = append(all, reading.Doubt{Text: note})
	}
	return all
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
func (t *table) build(ctx context.Context, c *census) (*reading.Reading, error) {
	grid, err := solver.NewGrid(t.rows, t.cols)
	if err != nil {
		return nil, err
	}
	m := &reading.Reading{Grid: grid, Style: t.style, Source: t, Clues: reading.Clues{Stated: t.header.ends, Axes: t.header.axes}}
	walls := m.Walls()
	marks := walls.Blank()
	var cells []cell
	for row := 0; row < t.rows && ctx.Err() == nil; row++ {
		cells = t.fullRow(row, cells[:0])
		for col := range cells {
			switch c.find(cells[col].symbol).Role {
			case reading.Wall:
				walls.Set(walls.Index(row, col))
			case reading.Path:
				marks.Set(marks.Index(row, col))
				m.Marks = marks
			case reading.Start:
				m.Clues.Starts = append(m.Clues.Starts, solver.Point{Row: row, Col: col})
			case reading.Goal:
				m.Clues.Goals = append(m.Clues.Goals, solver.Point{Row: row, Col: col})
			case reading.Open:
			}
		}
	}
	for _, s := range c.symbols {
		m.Symbols = append(m.Symbols, s.Symbol)
	}
	m.Symbols = reading.ByFrequency(m.Symbols)
	if m.Style == "" {
		m.Style = styleOf(m.Symbols)
		m.Native = m.Style == native.Style && t.holdsOnlyCells(m.Symbols)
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
