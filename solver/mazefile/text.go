package mazefile

import (
	"context"
	"fmt"
	"slices"
	"strconv"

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

// readText tries the styles from the most particular to the most general.
func readText(ctx context.Context, data []byte, o Options) (*Maze, error) {
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	list := listTable(ctx, text)
	if list == nil {
		return readRows(ctx, text, o)
	}
	// A list beside a larger grid is a remark on it, such as its path.
	for _, rest := range []string{text[:list.from], text[list.to:]} {
		if maze, err := readRows(ctx, rest, o); err == nil && maze.Grid.Rows() > 1 && maze.Grid.Rows()*maze.Grid.Cols() > list.rows*len(list.row(0, nil)) {
			if whole, err := readRows(ctx, text, o); err == nil {
				return whole, nil
			}
			return maze, nil
		}
	}
	return list.read(ctx, o)
}

// readRows reads text that has a line, or a few, for each row.
func readRows(ctx context.Context, text string, o Options) (*Maze, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	t := movingAITable(text, lines)
	if t == nil {
		t = thinTable(text, lines)
	}
	if t == nil {
		if t, err = gridTable(ctx, text, lines); err != nil {
			return nil, err
		}
	}
	return t.read(ctx, o)
}

// gridTable is the general style: a block of lines, a symbol to a cell.
func gridTable(ctx context.Context, text string, lines []line) (*table, error) {
	b, err := findBlock(ctx, lines)
	if err != nil {
		return nil, err
	}
	s := chooseSplitter(b)
	rows, h, err := peelHeader(b, s)
	if err != nil {
		return nil, err
	}
	if len(rows) == 1 && len(filled(lines)) > 1 && (!b.alphabet.has('0') || len(s.split(rows[0], nil)) < 3 && h.rows == 0) {
		return nil, errNoGrid
	}
	rows, s = withoutIndexes(rows, s)
	h.notes = append(h.notes, b.notes...)
	if gap := firstGap(rows); gap > 0 {
		h.notes = append(h.notes, fmt.Sprintf("Line %d is empty. The rows above and below it were read as one maze.", gap))
	}
	t := lineTable(text, rows, s.split)
	t.filler, t.stride, t.header, t.cols = s.filler, s.stride, h, h.cols
	return t, nil
}

func lineTable(text string, rows []line, split func(line, []cell) []cell) *table {
	last := rows[len(rows)-1]
	return &table{
		text: text, from: rows[0].offset, to: last.offset + len(last.text), rows: len(rows),
		row:    func(row int, cells []cell) []cell { return split(rows[row], cells) },
		offset: func(row int) int { return rows[row].offset },
	}
}

// firstGap returns the number of an empty line that breaks the rows' spacing, or 0.
func firstGap(rows []line) int {
	for i := 1; i < len(rows); i++ {
		if rows[i].text == "" {
			return rows[i].number
		}
		if spacing := rows[i].number - rows[i-1].number; i > 1 && spacing != rows[1].number-rows[0].number {
			if spacing == 1 {
				return rows[0].number + 1
			}
			return rows[i].number - 1
		}
	}
	return 0
}

// withoutIndexes drops a first row, and a first column, that only number the
// others, as spreadsheets and data frames write.
func withoutIndexes(rows []line, s splitter) ([]line, splitter) {
	counts := func(cells []cell) bool {
		return len(cells) >= 4 && slices.ContainsFunc([]int{0, 1}, func(from int) bool {
			for i, c := range cells {
				if c.symbol != strconv.Itoa(from+i) {
					return false
				}
			}
			return true
		})
	}
	if len(rows) > 1 && counts(splitLoosely(rows[0], nil)) {
		rows = rows[1:]
	}
	var firsts []cell
	for _, l := range rows {
		if cells := s.split(line{text: l.text[:min(len(l.text), 24)]}, nil); len(cells) > 2 {
			firsts = append(firsts, cells[0])
		}
	}
	if split := s.split; len(firsts) == len(rows) && counts(firsts) {
		s.split = func(l line, cells []cell) []cell { return slices.Delete(split(l, cells), 0, 1) }
	}
	return rows, s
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
