package layout

import (
	"slices"
	"strings"

	"mazesolver/solver/internal/cells"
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

// seeds returns the largest runs of lines that are alike in width and in kind, and could be rows.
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
