package layout

import (
	"slices"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/reading"
)

// finder finds the blocks that are like a seed.
type finder struct {
	candidates
	seed  block
	cells *cells.Cut // that the seed's rows would get as a table
	known alphabet
}

func (c candidates) blocksLike(seed block, cut *cells.Cut) (blocks []block) {
	f := finder{c, seed, cut, alphabetOf(sampleOf(c.linesOf(seed)), c.by)}
	for f.isAsWide(f.seed.first - 1) {
		f.seed.first--
	}
	for f.isAsWide(f.seed.end) {
		f.seed.end++
	}
	f.known = alphabetOf(sampleOf(c.linesOf(f.seed)), c.by)
	for i := 0; i < len(c.lines) && c.ctx.Err() == nil; i++ {
		if f.isRow(i) {
			blocks = append(blocks, block{first: i, end: i + 1})
		}
	}
	blocks = mapped(joined(blocks, f.touches), f.withoutEmptyEnds)
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return b.rows() == 0 })
	if len(blocks) == 0 {
		return []block{seed} // The reading has been cancelled.
	}
	return f.withoutScraps(joined(blocks, f.continues))
}

// isAsWide reports whether a line has the seed's width, and is neither words nor numbers.
func (f finder) isAsWide(i int) bool {
	mayGoOn := i >= 0 && i < len(f.lines) && f.ctx.Err() == nil
	return mayGoOn && f.widths[i] == f.widths[f.seed.first] && !isForeign(f.lines[i], f.by, f.known)
}

func (f finder) isRow(i int) bool {
	if i >= f.seed.first && i < f.seed.end {
		return true
	}
	l := f.lines[i]
	native, strange := tally(l, f.by, f.known)
	hasSeedWidth := f.widths[i] == f.widths[f.seed.first]
	switch {
	case l.IsEmpty():
		isAsWide := hasSeedWidth || i > 0 && f.widths[i] == f.widths[i-1]
		return isAsWide && f.known[symbols.Blank]
	case isForeign(l, f.by, f.known):
		return false
	case hasNumbers(l):
		return strange == 0 || hasSeedWidth && f.by != cells.Packed // Or else it belongs to a header, or to another table.
	case f.isRagged():
		return native >= strange || symbols.IsUsual(l.trimmed().Text) // A marker may stand alone outside the wall.
	}
	return native > 2*strange
}

// isRagged reports whether rows may differ in width, because the blank cells at their ends may be left out.
func (f finder) isRagged() bool { return f.by.Separator != reading.Bar && f.known[symbols.Blank] }

// joined joins each block to the one above it, if the two are one maze.
func joined(blocks []block, areOne func(above, below block) bool) (joined []block) {
	for _, b := range blocks {
		if last := len(joined) - 1; last >= 0 && areOne(joined[last], b) {
			joined[last].end = b.end
		} else {
			joined = append(joined, b)
		}
	}
	return joined
}

// touches reports whether a row is right under a block, and near enough to its width to be a slip at worst.
func (f finder) touches(above, row block) bool {
	a, b := f.widths[above.end-1], f.widths[row.first]
	isNearWidth := 2*min(a, b) >= max(a, b)
	return above.end == row.first && (isNearWidth || f.isRagged())
}

// continues reports whether one block is more of the maze above it, in spite of the lines between them.
func (f finder) continues(above, below block) bool {
	const widestGap = 2
	between := f.lines[above.end:below.first]
	isAsWide := f.widths[above.end-1] == f.widths[below.first]
	hasSingle := above.rows() == 1 || below.rows() == 1 || f.lines[above.end-2].Text == ""
	switch {
	case len(between) > widestGap:
		return false
	case isAsWide && hasSingle: // One row is no maze of its own.
		return true
	case f.haveOwnEnds(above, below):
		return false
	}
	// Where blank is floor, an empty line may be a row that has lost its blanks.
	areClosed := f.isClosedBy(above, above.end-1) && f.isClosedBy(below, below.first)
	mayBeFloor := len(f.known) == 1 || f.known[symbols.Blank] && !areClosed
	return mayBeFloor && all(between, Line.IsEmpty)
}

// haveOwnEnds reports whether two blocks each have the same marker once.
func (f finder) haveOwnEnds(a, b block) bool {
	others := tokensOf(sampleOf(f.linesOf(b)), f.by).counts
	for symbol, n := range tokensOf(sampleOf(f.linesOf(a)), f.by).counts {
		if n == 1 && others[symbol] == 1 && symbols.IsEnd(symbol) {
			return true
		}
	}
	return false
}

// isClosedBy reports whether one of a block's lines is as full as an outer wall is.
func (f finder) isClosedBy(b block, i int) bool {
	line, whole := tokensOf(trimmed(f.lines[i:i+1]), f.cells), tokensOf(trimmed(sampleOf(f.linesOf(b))), f.cells)
	return 4*(line.widest-line.counts[symbols.Blank]) >= 3*whole.widest
}

// withoutScraps drops the blocks that are too small to be another maze beside the largest.
func (f finder) withoutScraps(blocks []block) []block {
	const fewCells = 9
	size := func(b block) int { return b.rows() * f.widths[b.end-1] }
	largest := slices.MaxFunc(blocks, func(a, b block) int { return size(a) - size(b) })
	return slices.DeleteFunc(blocks, func(b block) bool {
		return b != largest && (b.rows() == 1 || size(b) < min(fewCells, size(largest)))
	})
}
