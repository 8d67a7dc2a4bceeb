package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mazesolver/solver/internal/cells"
)

// proposal is one way to read a whole file: some blocks of rows, and the rest as text.
type proposal struct {
	name   string
	cut    *cells.Cut
	rows   [][]Line // of each block
	tables func() []*Table
	bits   float64
}

// guess takes the proposal that describes the file most briefly.
func (f *file) guess() Layout {
	proposals := f.lists.proposals()
	for _, cut := range f.possibleCuts() {
		proposals = append(proposals, f.cutBy(cut).proposals()...)
	}
	if len(proposals) == 0 || f.ctx.Err() != nil {
		return Layout{}
	}
	asText := textBitsOf(f.lines)
	for i, p := range proposals {
		proposals[i].bits = asText.whole() - p.bitsSaved(asText)
	}
	slices.SortStableFunc(proposals, func(a, b proposal) int { return cmp.Compare(a.bits, b.bits) })
	why := []string{"No strict grammar parses the whole file. The briefest description of it won:"}
	for _, p := range proposals {
		rows := slices.Concat(p.rows...)
		first, last := rows[0].Number, rows[len(rows)-1].Number
		why = append(why, fmt.Sprintf("%9.0f bits: lines %d to %d, %s", p.bits, first, last, p.name))
	}
	why = append(slices.Compact(why), fmt.Sprintf("%9.0f bits: all as text", asText.whole()))
	return Layout{proposals[0].tables(), why}
}

func (f *file) possibleCuts() []*cells.Cut {
	cuts := []*cells.Cut{cells.Loose}
	for _, delimiter := range []string{",", ";", "\t", "|"} {
		if count(sampleOf(f.lines), func(l Line) bool { return strings.Contains(l.head(), delimiter) }) > 1 {
			cuts = append(cuts, cells.Fields[delimiter])
		}
	}
	return slices.DeleteFunc(append(cuts, cells.Packed), func(cut *cells.Cut) bool { return !f.allows(cut) })
}
