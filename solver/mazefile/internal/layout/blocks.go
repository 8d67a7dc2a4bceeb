package layout

import (
	"slices"
	"strings"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/reading"
)

// candidates are the lines of a file as the rows that one cut would make of them.
type candidates struct {
	*file
	by     *cells.Cut
	widths []int // All long lines count as equally wide.
}

const longWidth = 1 << 30

func (f *file) cutBy(cut *cells.Cut) candidates {
	var row []cells.Cell
	return candidates{f, cut, mapped(f.lines, func(l Line) int {
		if l.isLong() || f.ctx.Err() != nil {
			return longWidth
		}
		row = cut.Split(l.Text, row[:0])
		return len(row)
	})}
}

// proposals has one for each seed: the blocks that are in its symbols.
func (c candidates) proposals() (proposals []proposal) {
	for _, seed := range c.seeds() {
		sample := c.cut(sampleOf(c.linesOf(seed)), 0)
		isLoose := sample.Cut == cells.Loose && tokensOf(sample.Lines, c.by).haveFloor()
		if c.by == cells.Loose && !isLoose {
			continue
		}
		blocks := c.blocksLike(seed, sample.Cut)
		tables := func() []*Table { return c.tablesOf(blocks...) }
		proposals = append(proposals, proposal{name: c.by.Name, cut: c.by, rows: mapped(blocks, c.linesOf), tables: tables})
	}
	return proposals
}

// seeds returns the largest runs of lines that are alike in width and in kind.
func (c candidates) seeds() (runs []block) {
	const mostSeeds = 3
	isLikeAbove := func(i int) bool {
		a, b := c.lines[i-1], c.lines[i]
		isSameKind := b.isLong() || len(a.numbers()) == len(b.numbers()) && a.hasWords(nil) == b.hasWords(nil)
		return c.widths[i] == c.widths[i-1] && isSameKind
	}
	for i, l := range c.lines {
		switch last := len(runs) - 1; {
		case l.IsEmpty() || c.ctx.Err() != nil:
		case last >= 0 && runs[last].end == i && isLikeAbove(i):
			runs[last].end++
		default:
			runs = append(runs, block{first: i, end: i + 1})
		}
	}
	runs = slices.DeleteFunc(runs, func(b block) bool {
		l := c.lines[b.first]
		isTitle := b.rows() == 1 && l.hasWords(nil)
		isHeader := c.by == cells.Packed && len(l.numbers()) > 1 && strings.Trim(l.Text, "01 ") != ""
		return isTitle || isHeader
	})
	size := func(b block) int { return b.rows() * len(c.lines[b.first].head()) }
	slices.SortStableFunc(runs, func(a, b block) int { return size(b) - size(a) })
	return runs[:min(len(runs), mostSeeds)]
}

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
	return f.withoutScraps(joined(blocks, f.continues))
}

// isAsWide reports whether a line has the seed's width, and is neither words nor numbers.
func (f finder) isAsWide(i int) bool {
	isInFile := i >= 0 && i < len(f.lines)
	return isInFile && f.widths[i] == f.widths[f.seed.first] && !isForeign(f.lines[i], f.by, f.known)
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
		return f.known[symbols.Blank] && (hasSeedWidth || i > 0 && f.widths[i] == f.widths[i-1])
	case isForeign(l, f.by, f.known):
		return false
	case hasNumbers(l) && !hasSeedWidth:
		return strange == 0 // Or else it belongs to a header, or to another table.
	case f.isRagged():
		return native >= strange || symbols.IsUsual(l.trimmed().Text) // A marker may stand alone outside the wall.
	case hasSeedWidth:
		return native >= strange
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
	areClosed := f.isSolid(above.end-1) && f.isSolid(below.first)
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

// isSolid reports whether a line has as few blanks as an outer wall has.
func (f finder) isSolid(i int) bool {
	found := tokensOf([]Line{f.lines[i].trimmed()}, f.cells)
	return 4*found.counts[symbols.Blank] <= found.widest
}

// withoutScraps drops the blocks that are too small to be another maze beside the largest.
func (f finder) withoutScraps(blocks []block) []block {
	const fewCells = 9
	size := func(b block) int { return b.rows() * f.widths[b.end-1] }
	largest := slices.MaxFunc(blocks, func(a, b block) int { return size(a) - size(b) })
	return slices.DeleteFunc(blocks, func(b block) bool {
		return b != largest && (b.rows() == 1 || size(b) < fewCells)
	})
}
