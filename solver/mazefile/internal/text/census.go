package text

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/internal/reading"
)

// census is the count of a table's symbols and of each row's cells.
type census struct {
	symbols       []*tally // in order of first appearance
	widths        []int
	cells, border int
	middle        int // the offset halfway through the grid's text

	byByte [256]*tally // spares most symbols the map
	byText map[string]*tally
}

type tally struct {
	reading.Symbol
	offset   int // of its first cell
	onBorder int
}

const mostSymbols = 100

func (c *census) find(symbol string) *tally {
	if len(symbol) == 1 {
		return c.byByte[symbol[0]]
	}
	return c.byText[symbol]
}

func (c *census) count(symbol string, offset, n int) *tally {
	s := c.find(symbol)
	if s == nil {
		s = &tally{Symbol: reading.Symbol{Text: symbol}, offset: offset}
		c.symbols, c.byText[symbol] = append(c.symbols, s), s
		if len(symbol) == 1 {
			c.byByte[symbol[0]] = s
		}
	}
	s.Count += n
	c.cells += n
	return s
}

// takeCensus also settles the table's width, and checks it against the limits.
func (t *table) takeCensus(ctx context.Context) (*census, error) {
	c := &census{byText: map[string]*tally{}, middle: (t.from + t.to) / 2}
	var cells []cell
	for row := range t.rows {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		cells = t.row(row, cells[:0])
		if err := solver.CheckSize(t.rows, max(1, len(cells))); err != nil {
			return nil, fmt.Errorf("line %d: %w", t.line(row), err)
		}
		c.widths = append(c.widths, len(cells))
		for col := range cells {
			s := c.count(cells[col].symbol, cells[col].from, 1)
			if row == 0 || row == t.rows-1 || col == 0 || col == len(cells)-1 {
				s.onBorder++
				c.border++
			}
		}
		if len(c.symbols) > mostSymbols {
			return nil, fmt.Errorf("%w: the rows from line %d hold over %d different symbols", errNoMaze, t.line(0), mostSymbols)
		}
	}
	if t.filler != "" {
		t.cols = max(t.cols, slices.Max(c.widths))
		if lost := t.rows*t.cols - c.cells; lost > 0 {
			c.count(blank, t.from, lost)
		}
	} else if t.cols == 0 {
		t.cols = commonest(c.widths)
	}
	if c.cells == 0 {
		return nil, errNoGrid
	}
	return c, nil
}

// oneOf reports whether a symbol is one of some characters.
func oneOf(symbol, chars string) bool {
	return utf8.RuneCountInString(symbol) == 1 && strings.Contains(chars, symbol)
}

// styleOf names a symbol grid after its wall and its floor.
func styleOf(symbols []reading.Symbol) string {
	wall := slices.IndexFunc(symbols, func(s reading.Symbol) bool { return s.Role == reading.Wall })
	floor := slices.IndexFunc(symbols, func(s reading.Symbol) bool { return s.Role == reading.Open })
	switch {
	case (wall < 0 || oneOf(symbols[wall].Text, "1l")) && (floor < 0 || oneOf(symbols[floor].Text, "0"+zeroLookalikes)):
		return native.Style
	case wall < 0:
		return "text with no walls"
	}
	return fmt.Sprintf("text with %s walls", symbols[wall].Name())
}

// holdsOnlyCells reports whether the text is spaced 0 and 1, with no title, header
// or marker that native text would lose.
func (t *table) holdsOnlyCells(symbols []reading.Symbol) bool {
	if strings.Trim(t.text[:t.from]+t.text[t.to:], " \r\n") != "" || strings.ContainsAny(t.text, ",;\t.") {
		return false
	}
	spaced := t.cols == 1 || strings.Contains(strings.TrimSpace(t.text[t.from:t.to])[:2], " ")
	return spaced && !slices.ContainsFunc(symbols, func(s reading.Symbol) bool { return !oneOf(s.Text, "01P") })
}
