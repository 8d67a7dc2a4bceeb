package layout

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/mazefile/reading"
)

// Code stands for a symbol. That of an ASCII character is the character.
type Code = int32

// Symbol is one of a table's symbols.
type Symbol struct {
	Text  string
	Code  Code
	Count int
	First solver.Point // in reading order
}

// Name returns the symbol as a message shows it.
func (s Symbol) Name() string { return reading.Symbol{Text: Clip(s.Text, 24)}.Name() }

// Census is what a table holds.
type Census struct {
	*Table
	Rows, Cols int
	Widths     []int    // of each row, as its line has it
	Symbols    []Symbol // the commonest first
	// Sample is the table's top left corner, which is all of a small table. Short rows are filled out with blanks.
	Sample [][]Code

	lock   sync.Mutex
	byCode []Symbol
	codes  map[string]Code // of the symbols that are no ASCII character
}

const sampleSide = 128

// Count takes the census of a table.
func (t *Table) Count(ctx context.Context) *Census {
	c := &Census{Table: t, Rows: len(t.Lines), Widths: make([]int, len(t.Lines)), codes: map[string]Code{}}
	c.Sample = make([][]Code, min(c.Rows, sampleSide))
	for char := range Code(utf8.RuneSelf) {
		c.byCode = append(c.byCode, Symbol{Text: string(char), Code: char})
	}
	bitgrid.InBands(c.Rows, func(first, end int) { c.countBand(ctx, first, end) })
	c.Cols = max(t.Cols, slices.Max(c.Widths))
	for row, width := range c.Widths {
		if t.Cut.Filler != "" {
			c.byCode[' '].Count += c.Cols - width
		}
		for row < sampleSide && len(c.Sample[row]) < min(c.Cols, sampleSide) {
			c.Sample[row] = append(c.Sample[row], ' ')
		}
	}
	c.Symbols = slices.DeleteFunc(slices.Clone(c.byCode), func(s Symbol) bool { return s.Count == 0 })
	slices.SortFunc(c.Symbols, func(a, b Symbol) int {
		return cmp.Or(b.Count-a.Count, a.First.Row-b.First.Row, a.First.Col-b.First.Col)
	})
	return c
}

func (c *Census) countBand(ctx context.Context, first, end int) {
	counts, firsts := make([]int, utf8.RuneSelf), map[Code]solver.Point{}
	rows := coder{Census: c, known: map[string]Code{}}
	for row := first; row < end && ctx.Err() == nil; row++ {
		codes := rows.codesOf(row)
		if c.Widths[row] = len(codes); row < sampleSide {
			c.Sample[row] = slices.Clone(codes[:min(len(codes), sampleSide)])
		}
		for col, code := range codes {
			for int(code) >= len(counts) {
				counts = append(counts, 0)
			}
			if counts[code]++; counts[code] == 1 {
				firsts[code] = solver.Point{Row: row, Col: col}
			}
		}
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	for code, first := range firsts {
		s := &c.byCode[code]
		if s.Count == 0 || first.Row < s.First.Row {
			s.First = first
		}
		s.Count += counts[code]
	}
}

// Codes returns a number that every code is below.
func (c *Census) Codes() int { return len(c.byCode) }

// Size returns the number of cells.
func (c *Census) Size() int { return c.Rows * c.Cols }

// Total counts the cells that have one of some symbols.
func (c *Census) Total(texts ...string) (n int) {
	for _, text := range texts {
		n += c.Find(text).Count
	}
	return n
}

// Find returns the zero Symbol if the table does not have it.
func (c *Census) Find(text string) Symbol {
	if at := slices.IndexFunc(c.Symbols, func(s Symbol) bool { return s.Text == text }); at >= 0 {
		return c.Symbols[at]
	}
	return Symbol{}
}

// EachRow visits the codes of every row, on all processors at once.
func (c *Census) EachRow(ctx context.Context, visit func(row int, codes []Code)) {
	bitgrid.InBands(c.Rows, func(first, end int) {
		rows := coder{Census: c, known: map[string]Code{}}
		for row := first; row < end && ctx.Err() == nil; row++ {
			visit(row, rows.codesOf(row))
		}
	})
}

// OnBorder counts the cells of the border, within the sample, and those of them that have a symbol.
func (c *Census) OnBorder(s Symbol) (having, border int) {
	for row, codes := range c.Sample {
		for col, code := range codes {
			if min(row, col) == 0 || row == c.Rows-1 || col == c.Cols-1 {
				if border++; code == s.Code {
					having++
				}
			}
		}
	}
	return having, border
}

// Frames reports whether a symbol fills nearly all of a border that is too long for chance.
func (c *Census) Frames(s Symbol) bool {
	const fewestCells, mostGaps = 20, 4
	having, border := c.OnBorder(s)
	return having >= fewestCells && border-having <= mostGaps
}
