// Package layout finds which cells a text has, before their symbols have any meaning.
//
// Strict grammars come first, and one that parses a whole file settles it. For any other
// file, each proposal says which lines are rows, and the one that describes the whole
// file most briefly wins.
package layout

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/reading"
)

// file is a text that is being laid out.
type file struct {
	ctx       context.Context
	text      string
	lines     []Line
	separator reading.Separator // that the user has named, or ""
	lists     lists
}

// block is the lines of a file from first up to end, which are the rows of one grid.
type block struct {
	first, end int
	cols       int  // that the file states, or 0
	isNamed    bool // by the user, so that it has no more rows and no fewer
}

func (b block) rows() int { return b.end - b.first }

func (f *file) linesOf(b block) []Line { return f.lines[b.first:b.end] }

// Layout is the grids that a text holds.
type Layout struct {
	Tables []*Table // in the order of the file
	// Why says which grammar parsed the file, or how each proposal scored.
	Why []string
}

// Find lays out the lines of a text.
func Find(ctx context.Context, text string, lines []Line, o reading.Options) Layout {
	f := &file{ctx: ctx, text: text, separator: o.Separator, lines: mapped(singleSpaced(lines), Line.withPointersBlanked)}
	if o.FirstLine > 0 || o.LastLine > 0 {
		return Layout{f.chosen(o.FirstLine, o.LastLine), []string{"The lines of the grid were given."}}
	}
	f.lists = f.listsIn(f.lines)
	for _, grammar := range grammars {
		if tables := grammar.parse(f); tables != nil {
			return Layout{tables, []string{"The whole file parses as " + grammar.name + "."}}
		}
	}
	return f.guess()
}

// singleSpaced returns lines without the empty ones, if those part most of the others.
func singleSpaced(lines []Line) []Line {
	isEmpty := func(l Line) bool { return l.Text == "" }
	paragraphs := slices.CompactFunc(slices.Clone(lines), func(a, b Line) bool { return isEmpty(a) == isEmpty(b) })
	rest := slices.DeleteFunc(slices.Clone(lines), isEmpty)
	if gaps := len(paragraphs) - count(paragraphs, isEmpty) - 1; 2*gaps > len(rest) {
		return rest
	}
	return lines
}

// chosen lays out the lines that the user has named as rows. A number of 0 is the file's own first or last.
func (f *file) chosen(first, last int) []*Table {
	before := func(number int) int { return count(f.lines, func(l Line) bool { return l.Number < number }) }
	named := block{first: before(first), end: before(cmp.Or(last, mostLines) + 1)}
	b := f.withoutEmptyEnds(named)
	if b.rows() <= 0 {
		return nil
	}
	if b.isNamed = first > 0 && last > 0; b.isNamed { // A line of blanks at either end is then meant.
		for b.first > named.first && f.lines[b.first-1].Text != "" {
			b.first--
		}
		for b.end < named.end && f.lines[b.end].Text != "" {
			b.end++
		}
	}
	if found := f.listsIn(f.linesOf(b)); found.tables != nil {
		return found.tables
	}
	tables := f.tablesOf(b)
	if tables[0].Header.Unused != nil {
		tables[0].Header = Header{}
	}
	return tables
}

func (f *file) withoutEmptyEnds(b block) block {
	for b.rows() > 0 && f.lines[b.first].IsEmpty() {
		b.first++
	}
	for b.rows() > 0 && f.lines[b.end-1].IsEmpty() {
		b.end--
	}
	return b
}

// tablesOf returns the table of each block, with what the numbers round it say.
func (f *file) tablesOf(blocks ...block) (tables []*Table) {
	done := 0
	for i, b := range blocks {
		t := f.tableOf(b)
		above := numbersEnding(f.lines[done:b.first])
		var below []Line
		if i == len(blocks)-1 { // Any others are the size of the next maze.
			below = numbersBeginning(f.lines[b.end:])
		}
		confirms := func(rows []Line) bool { return headerOf(above, below, len(rows), t.width()).Rows == len(rows) }
		if rows := filled(t.Lines); !confirms(t.Lines) && confirms(rows) {
			t.Lines = rows // The size leaves no room for the empty lines.
		}
		t.Header = headerOf(above, below, len(t.Lines), t.width())
		tables, done = append(tables, t), b.end
	}
	return tables
}

// tableOf keeps empty lines only where they can be rows that have lost their blanks.
func (f *file) tableOf(b block) *Table {
	lines := f.linesOf(b)
	t := f.cut(filled(lines), b.cols)
	known := alphabetOf(sampleOf(t.Lines), t.Cut)
	hasNamedBlanks := b.isNamed && t.Cut.Filler != ""
	if !known[symbols.Blank] && len(known) > 1 && !hasNamedBlanks {
		return t
	}
	if strings.TrimSpace(t.Cut.Filler) != "" { // No editor trims commas, so a line without them is no row.
		lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return strings.TrimSpace(l.Text) == "" })
	}
	t = f.cut(lines, b.cols)
	isClosed := t.isWalled(0) && t.isWalled(t.width()-1) // Outside an outer wall, blank lines are only a margin.
	if isClosed || t.Cut.Filler == "" || b.cols > 0 || b.isNamed {
		return t
	}
	return f.withBlankRows(t, b)
}

// withBlankRows takes in the lines above and below a table that are just as wide as its rows, and all blank
// cells. Those that part it from a title in the same sheet are only a space.
func (f *file) withBlankRows(t *Table, b block) *Table {
	width := len(t.Cut.Split(f.lines[b.first].Text, nil))
	blankRowsFrom := func(i, step int) (rows []Line) {
		isOneSheet := t.Cut != cells.Packed // Each line of a sheet has as many fields.
		for ; i >= 0 && i < len(f.lines); i += step {
			isAsWide := len(t.Cut.Split(f.lines[i].Text, nil)) == width
			isOneSheet = isOneSheet && isAsWide
			switch isBlank := f.lines[i].IsEmpty(); {
			case !isBlank && isOneSheet:
				return nil
			case !isBlank:
				return rows
			case isAsWide:
				rows = append(rows, f.lines[i])
			}
		}
		return rows
	}
	t.Lines = slices.Concat(reversed(blankRowsFrom(b.first-1, -1)), t.Lines, blankRowsFrom(b.end, 1))
	return t
}
