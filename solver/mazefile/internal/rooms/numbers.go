package rooms

import (
	"context"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/layout"
)

// fewestKinds of room are more than the symbols of a grid of 0 and 1 with its two markers.
const fewestKinds = 5

var binaryRooms = regexp.MustCompile(`^[01]{4}[ ,\t]+[01]{4}\b`)

// FromHex parses lines with a hex digit for each room, or four binary ones, which would pass for other text. The entry
// and the exit may follow, as x,y. For any other text it returns nil.
func FromHex(ctx context.Context, text string, lines []layout.Line) *Rooms {
	isRow := func(l layout.Line) bool {
		digits := strings.TrimSpace(layout.Clip(l.Text, 256))
		return len(digits) > 2 && (strings.Trim(digits, "0123456789abcdefABCDEF") == "" || binaryRooms.MatchString(digits))
	}
	const mostLinesAbove = 8
	first := slices.IndexFunc(lines[:min(len(lines), mostLinesAbove)], isRow)
	if first < 0 {
		return nil
	}
	t := &layout.Table{Cut: cells.Tight}
	if binaryRooms.MatchString(lines[first].Text) {
		t.Cut = cells.Loose
	}
	for _, l := range lines[first:] {
		if l.Text = strings.TrimSpace(l.Text); !isRow(l) {
			break
		}
		t.Lines = append(t.Lines, l)
	}
	r := FromNumbers(ctx, t)
	if r == nil {
		return nil
	}
	below := layout.NumbersBelow(lines[first+len(t.Lines):])
	r.Header = layout.Header{Ends: below[:min(len(below), 4)&^1], Axes: decode.ColumnFirst}
	r.Header = r.Header.WithNamed(text[:t.Lines[0].Offset], text[t.Lines[len(t.Lines)-1].End():])
	return r
}

// FromNumbers reads a table in which each cell's four bits are its room's sides. Which bit is
// which side is found by trying. It returns nil if no way makes a maze.
func FromNumbers(ctx context.Context, t *layout.Table) *Rooms {
	const (
		shutOneIn = 2  // more rooms with no way in are a field of zeros, read the wrong way round
		fewRooms  = 36 // so few agree nearly everywhere by chance, in one of the 48 ways
	)
	first := t.Cells(0, nil)
	r := &Rooms{rows: len(t.Lines), cols: len(first), told: allSides, style: "a number for each room", Header: t.Header}
	isBinary := len(first) > 0 && len(first[0].Symbol) == 4
	var kinds uint16
	var row []cells.Cell
	for i := range r.rows {
		if row = t.Cells(i, row[:0]); len(row) != r.cols || ctx.Err() != nil {
			return nil
		}
		for _, cell := range row {
			number, ok := roomNumber(cell.Symbol, isBinary)
			if !ok {
				return nil
			}
			r.walls, kinds = append(r.walls, number), kinds|1<<number
		}
		isFarEnough := i >= min(r.rows-1, fewestKinds)
		if isFarEnough && bits.OnesCount16(kinds) < min(fewestKinds, len(r.walls)) {
			return nil
		}
	}
	if min(r.rows, r.cols) < 2 {
		return nil
	}
	a := r.settle(bitOrders())
	shut := len(r.walls) - len(slices.DeleteFunc(slices.Clone(r.walls), func(s sides) bool { return s == allSides }))
	doAgree := a.inner == 1 || a.inner >= sureInner && len(r.walls) >= fewRooms
	if !doAgree || a.border < sureBorder || shutOneIn*shut > len(r.walls) {
		return nil
	}
	return r
}

// roomNumber reads a hex digit, a number up to 15, or four binary digits.
func roomNumber(symbol string, isBinary bool) (sides, bool) {
	base := 10
	if isBinary {
		base = 2
	} else if len(symbol) == 1 {
		base = 16
	}
	number, err := strconv.ParseUint(symbol, base, 4)
	return sides(number), err == nil
}

// bitOrders returns every way for four bits to stand for walls or for ways.
var bitOrders = sync.OnceValue(func() (changes []func(sides) sides) {
	for _, order := range solver.Orders() {
		var table [16]sides
		for number := range table {
			for bit, d := range order.Directions() {
				table[number] |= sides(number>>bit&1) << d
			}
		}
		changes = append(changes, func(s sides) sides { return table[s] }, func(s sides) sides { return ^table[s] })
	}
	return changes
})
