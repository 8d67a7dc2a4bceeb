package layout

import (
	"math"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/reading"
)

// Table is the cells of a grid as a file has them, before their symbols have any meaning.
type Table struct {
	Lines []Line // one for each row
	Cut   *cells.Cut
	// Cols is the width that the layout settles, or 0 if the rows are to agree on one.
	// Blanks past it are no cells.
	Cols   int
	Header Header

	Style    string                  // names the kind of file, unless that is a plain grid
	Roles    map[string]reading.Role // that this kind of file fixes
	OwnRules solver.Rules            // that it is meant for

	// Derive, if it is set, gives the cells of a row in place of Cut. One that lies past
	// the end of its line has the place that it would have there.
	Derive func(row int, into []cells.Cell) []cells.Cell

	isEven bool // All its lines have as many cells.
}

// Cells appends those of a row. Their places count from the beginning of its line.
func (t *Table) Cells(row int, into []cells.Cell) []cells.Cell {
	if t.Derive != nil {
		return t.Derive(row, into)
	}
	into = t.Cut.Split(t.Lines[row].Text, into)
	for t.Cols > 0 && len(into) > t.Cols && into[len(into)-1].Symbol == symbols.Blank {
		into = into[:len(into)-1]
	}
	return into
}

// FirstLine returns the number of the line of the first row.
func (t *Table) FirstLine() int { return t.Lines[0].Number }

// LastLine returns the number of the line of the last row.
func (t *Table) LastLine() int { return t.Lines[len(t.Lines)-1].Number }

// Halved returns the table with each two cells of a row as one, which is the less blank of them.
func (t *Table) Halved() *Table {
	halved := *t
	halved.Cols, halved.Header = (t.Cols+1)/2, Header{}
	halved.Derive = func(row int, into []cells.Cell) []cells.Cell {
		for pair := range slices.Chunk(t.Cells(row, nil), 2) {
			into = append(into, slices.MaxFunc(pair, func(a, b cells.Cell) int {
				return int(symbols.LeanOf(a.Symbol) - symbols.LeanOf(b.Symbol))
			}))
		}
		return into
	}
	return &halved
}

func (t *Table) width() int { return max(t.Cols, len(t.Cells(0, nil))) }

// measured returns the table once it knows whether it is even and, if blanks are cells, how wide it is. Lines
// lose their last blanks easily, and gain some as easily. Of long lines it cuts only a few.
func (t *Table) measured(statedCols int) *Table {
	const longLinesApart = 64
	shortest, longest, reach := math.MaxInt, 0, 0
	var row []cells.Cell
	for i, l := range t.Lines {
		if l.isLong() && i%longLinesApart != 0 && i < len(t.Lines)-1 {
			continue
		}
		row = t.Cut.Split(l.Text, row[:0])
		shortest, longest = min(shortest, len(row)), max(longest, len(row))
		for len(row) > 0 && row[len(row)-1].Symbol == symbols.Blank {
			row = row[:len(row)-1]
		}
		reach = max(reach, len(row))
	}
	t.isEven = shortest == longest
	mayBeTrimmed := !t.isEven && statedCols <= 2*reach
	switch {
	case t.Cut.Filler == "":
	case t.isWalled(reach - 1): // A blank column outside would be a way round.
		t.Cols = reach
	case statedCols >= reach && (statedCols <= shortest || mayBeTrimmed):
		t.Cols = statedCols
	default:
		t.Cols = max(reach, shortest)
	}
	return t
}

// dropMargin takes off the blanks by which a walled maze is indented.
func (t *Table) dropMargin() {
	margin := headBytes
	for _, l := range filled(t.Lines) {
		margin = min(margin, l.indent())
	}
	if t.isWalled(margin) {
		t.Lines = mapped(t.Lines, func(l Line) Line { return l.after(margin) })
	}
}

// isWalled reports whether a column is filled but for an entrance and an exit, in more rows than chance would fill.
func (t *Table) isWalled(col int) bool {
	const usualGaps, fewestRows = 2, 5
	rows, walls := min(len(t.Lines), sampleSide), 0
	var row []cells.Cell
	for i := range rows {
		if row = t.Cells(i, row[:0]); col >= 0 && col < len(row) && row[col].Symbol != symbols.Blank {
			walls++
		}
	}
	return rows >= fewestRows && walls >= rows-usualGaps && walls > 2*rows/3
}

// OtherLine is what [Table.KindOf] says of a line that is none of the usual kinds.
const OtherLine = "other text"

// KindOf says what a line of the file is, as far as one table goes.
func (t *Table) KindOf(l Line) string {
	switch {
	case l.End() >= t.Lines[0].Offset && l.Offset <= t.Lines[len(t.Lines)-1].End():
		return "rows, with " + t.Cut.Name
	case l.IsEmpty():
		return "empty"
	case hasNumbers(l):
		return "numbers"
	case l.hasWords(nil):
		return "words"
	case namesColumns(l):
		return "the names of the columns"
	}
	return OtherLine
}
