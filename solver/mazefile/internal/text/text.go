// Package text reads every kind of text that is not regular 0/1.
package text

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"mazesolver/solver/mazefile/internal/reading"
)

// Decode reads text, and refuses anything else.
func Decode(ctx context.Context, in *reading.Input, o reading.Options) (reading.Reading, error) {
	if err := refuseOtherKinds(in.Head); err != nil {
		return reading.Reading{}, err
	}
	data, err := in.All(ctx)
	if err != nil {
		return reading.Reading{}, err
	}
	r, err := readText(ctx, []byte(data), o)
	if err != nil {
		return reading.Reading{}, err
	}
	inverted := r.InvertedIf(o.Invert)
	r.Source.(*table).symbols = inverted.Symbols
	return inverted, nil
}

// readText tries the styles from the most particular to the most general.
func readText(ctx context.Context, data []byte, o reading.Options) (*reading.Reading, error) {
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

// particularStyles each return nil for text that is not theirs.
var particularStyles = []func(text string, lines []line) *table{movingAITable, thinTable}

// readRows reads text that has a line, or a few, for each row.
func readRows(ctx context.Context, text string, o reading.Options) (*reading.Reading, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	for _, style := range particularStyles {
		if t := style(text, lines); t != nil {
			return t.read(ctx, o)
		}
	}
	t, err := gridTable(ctx, text, lines)
	if err != nil {
		return nil, err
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
	rows, h, err := splitHeader(b, s)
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
