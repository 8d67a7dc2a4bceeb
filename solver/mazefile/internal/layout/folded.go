package layout

import (
	"slices"
	"strings"

	"mazesolver/solver/internal/cells"
)

// folded parses mazes whose cells are not set out in rows. Each has its size and then all its
// cells: on the same line, on the next, or one to a line.
func (f *file) folded() (tables []*Table) {
	lines := filled(f.lines)
	spans := []int{1, 2}
	if rest := tokensOf(sampleOf(lines[min(1, len(lines)):]), cells.Loose); rest.widest == 1 && rest.areSymbols() {
		spans = append(spans, len(lines))
	}
	for _, span := range spans {
		for maze := range slices.Chunk(lines, span) {
			whole := maze[0]
			whole.Text = f.text[whole.Offset:maze[len(maze)-1].End()]
			t := foldedTable(whole)
			if t == nil || f.ctx.Err() != nil {
				break
			}
			tables = append(tables, t)
		}
		if span*len(tables) == len(lines) || len(tables) > 1 { // A contest's input may end in something else.
			return tables
		}
		tables = nil
	}
	return nil
}

// foldedTable cuts cells into rows of the size that they begin with, which is two numbers or
// one. It returns nil if they do not fit.
func foldedTable(l Line) *Table {
	const smallestSide = 2
	if head := cells.Loose.Split(l.head(), nil); len(head) == 0 || !cells.IsNumber(head[0].Symbol) {
		return nil // This spares cutting a huge line.
	}
	all := cells.Loose.Split(l.Text, nil)
	for length := min(2, len(all)); length > 0; length-- {
		size := Line{Text: l.Text[:all[length-1].To]}.numbers()
		if size == nil || slices.Min(size) < smallestSide {
			continue
		}
		rows, cols := size[0], size[len(size)-1]
		if rows*cols != len(all)-length {
			continue
		}
		t := &Table{Cut: cells.Loose, Cols: cols, Header: Header{Rows: rows, Cols: cols}}
		number, counted := l.Number, 0
		for row := range slices.Chunk(all[length:], cols) {
			from, to := row[0].From, row[cols-1].To
			number, counted = number+strings.Count(l.Text[counted:from], "\n"), from
			t.Lines = append(t.Lines, Line{Number: number, Offset: l.Offset + from, Text: l.Text[from:to]})
		}
		return t
	}
	return nil
}
