package text

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/internal/meaning"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/reading"
)

// readSymbols reads a table whose symbols are walls, floor and markers.
func (d *document) readSymbols(c *layout.Census) (r decode.Reading, err error) {
	legend := meaning.Choose(c, d.options)
	if legend.IsUnclear {
		return r, d.unclear(c)
	}
	// Nobody counts a row of # as they type it.
	mayBeUneven := d.options.Lenient || c.Cut == cells.Tight && !legend.IsBinary
	if err := unevenError(c); err != nil && !mayBeUneven {
		return r, err
	}
	if s := legend.Stray; s != nil {
		line, column := d.placeOf(c, *s)
		stray := reading.Symbol{Text: layout.Clip(s.Text, 80), Count: s.Count, Role: reading.Open}
		return r, &reading.SymbolError{Symbol: stray, Line: line, Column: column}
	}
	r = d.buildWithTrail(c, legend)
	if r.Style == "" {
		r.Style = styleOf(r.Symbols, legend.IsBinary)
		r.Rewritable = d.isNative(c)
	}
	for _, symbol := range slices.Sorted(maps.Keys(d.options.Costs)) {
		if c.Total(symbol) == 0 {
			r.Note(fmt.Sprintf("The symbol %q, which was given a cost, is not in the maze.", symbol))
		}
	}
	return r, nil
}

// readCosts reads a table whose numbers are costs.
func (d *document) readCosts(c *layout.Census, isDoubtful bool) (r decode.Reading, err error) {
	if err := unevenError(c); err != nil {
		return r, err
	}
	legend := meaning.Price(c, d.options, d.saved.HasCosts)
	if s := legend.Stray; s != nil {
		const format = "line %d, column %d has %s in a table of numbers, but a cost is a whole number from 0 to %s"
		line, column := d.placeOf(c, *s)
		return r, fmt.Errorf(format, line, column, s.Name(), words.Number(solver.MaxCost))
	}
	r = d.build(c, legend)
	r.Style = native.CostsStyle
	if isDoubtful {
		asSymbols := func(o *reading.Options) { o.Numbers = reading.AsSymbols }
		r.Doubts = append(r.Doubts, d.options.Offering("The numbers were read as costs.", "They are symbols", asSymbols))
	}
	if !d.saved.HasCosts {
		r.Doubts = append(r.Doubts, r.DoubtAboutZero(d.options)...)
	}
	if c.Cut.Separator == reading.None { // Packed digits have no room for a mark beside a cost.
		r.Source = native.CostTable{}
	}
	return r, nil
}

// placeOf returns where the file first has a symbol.
func (d *document) placeOf(c *layout.Census, s layout.Symbol) (line, column int) {
	l := c.Lines[s.First.Row]
	at := l.End()
	if row := c.Cells(s.First.Row, nil); s.First.Col < len(row) {
		at = min(at, l.Offset+row[s.First.Col].From)
	}
	return l.Number, 1 + utf8.RuneCountInString(d.text[1+strings.LastIndexAny(d.text[:l.Offset], "\r\n"):at])
}

// buildWithTrail first tries a spare symbol as a solution that someone drew in.
func (d *document) buildWithTrail(c *layout.Census, legend meaning.Legend) decode.Reading {
	if legend.Trail != "" && len(legend.Costs) == 0 {
		legend.Roles[legend.Trail] = reading.Path
		if r := d.build(c, legend); r.MarksJoinEnds(d.ctx) {
			return r
		}
		legend.Roles[legend.Trail] = reading.Open
	}
	return d.build(c, legend)
}

// build makes the grid, once each symbol has its role.
func (d *document) build(c *layout.Census, legend meaning.Legend) decode.Reading {
	const wallBit, otherBit = 1, 2              // The others are neither wall nor plain floor.
	r, _ := decode.New(c.Rows, c.Cols, c.Style) // The size has been checked.
	r.Clues, r.OwnRules, r.Options = decode.Clues{Stated: c.Header.Ends, Axes: c.Header.Axes}, c.OwnRules, d.options
	r.Doubts, r.Why, r.WallsAreSure = legend.Doubts, legend.Why, !legend.MayBeSwapped
	bits, byCode := make([]uint64, c.Codes()), make([]reading.Symbol, c.Codes())
	for _, s := range c.Symbols {
		symbol := reading.Symbol{Text: s.Text, Count: s.Count, Role: legend.Roles[s.Text], Cost: min(1, len(legend.Costs))}
		cost, hasCost := legend.Costs[s.Text]
		if hasCost {
			symbol.Cost = int(cost)
		}
		if symbol.Role == reading.Wall {
			bits[s.Code] = wallBit
		} else if symbol.Role != reading.Open || hasCost {
			bits[s.Code] = otherBit
		}
		r.Symbols, byCode[s.Code] = append(r.Symbols, symbol), symbol
	}
	var putting sync.Mutex
	walls, costs := r.Walls(), cellset.Costs(r.Grid.Costs())
	lacksWall := bits[' '] == wallBit || c.Cut.Filler == "" // Is a cell that a short row lacks a wall?
	c.EachRow(d.ctx, func(row int, codes []layout.Code) {
		words, seen := walls.Row(row), uint64(0)
		for col, code := range codes {
			words[col>>6] |= bits[code] & wallBit << (col & 63)
			seen |= bits[code]
		}
		for col := len(codes); lacksWall && col < c.Cols; col++ {
			walls.Put(row, col, true)
		}
		putting.Lock()
		defer putting.Unlock()
		for col := 0; seen&otherBit != 0 && col < len(codes); col++ {
			if s := &byCode[codes[col]]; bits[codes[col]] == otherBit {
				if r.Put(solver.Point{Row: row, Col: col}, s.Role); len(legend.Costs) > 0 {
					costs.Set(walls.Index(row, col), uint16(s.Cost))
				}
			}
		}
	})
	inReadingOrder := func(a, b solver.Point) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	slices.SortFunc(r.Clues.Starts, inReadingOrder)
	slices.SortFunc(r.Clues.Goals, inReadingOrder)
	putPointers(&r, c.Table)
	return r
}

// putPointers makes ends of the cells that words in the margin point to.
func putPointers(r *decode.Reading, t *layout.Table) {
	for row, l := range t.Lines {
		for col, role := range map[int]reading.Role{0: l.Left, r.Grid.Cols() - 1: l.Right} {
			if cell := (solver.Point{Row: row, Col: col}); role != "" && r.Grid.At(cell) != solver.Wall {
				r.Put(cell, role)
			}
		}
	}
}

// styleOf names a grid of symbols after its wall.
func styleOf(all []reading.Symbol, isBinary bool) string {
	wall := slices.IndexFunc(all, func(s reading.Symbol) bool { return s.Role == reading.Wall })
	switch {
	case isBinary && (wall < 0 || symbols.Ones.Has(all[wall].Text)):
		return native.Style
	case wall < 0:
		return "text with no walls"
	}
	return fmt.Sprintf("text with %s walls", all[wall].Name())
}

// isNative reports whether the file is 0, 1 and P between blanks and nothing else, but for a saved header.
func (d *document) isNative(c *layout.Census) bool {
	hasOthers := slices.ContainsFunc(d.lines, func(l layout.Line) bool { return strings.Trim(l.Text, "01P ") != "" })
	isAllGrid := slices.Equal(d.filledLines(), c.Lines) && c.Derive == nil
	isAsWritten := len(d.options.Costs)+len(d.options.Roles) == 0
	isSpaced := !hasOthers && (c.Cut == cells.Loose || c.Cols == 1)
	return isSpaced && isAllGrid && isAsWritten
}
