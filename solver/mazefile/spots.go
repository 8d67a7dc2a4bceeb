package mazefile

import (
	"context"
	"fmt"
	"image"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/words"
)

// spot is a small patch of colour, which may mark an end.
type spot struct {
	hue    ink
	centre image.Point
	pixels int
}

// spots finds the patches of colour in a box. A drawn solution is too long to be
// one, and a JPEG's fringes are too small.
func (k *inks) spots(ctx context.Context, box image.Rectangle, room int) []spot {
	longest := 5 * room / 2
	if room == 1 {
		longest = max(2, max(box.Dx(), box.Dy())/8)
	}
	var found []spot
	largest := 0
	for hue, plane := range k.hues {
		if plane == nil {
			continue
		}
		closed := plane.Outside()
		for first := range plane.Indexes() {
			if closed.Has(first) || ctx.Err() != nil {
				continue
			}
			var bounds image.Rectangle
			pixels := 0
			for index := range bitgrid.Flood(ctx, closed, first) {
				y, x := plane.Cell(index)
				bounds, pixels = bounds.Union(image.Rect(x, y, x+1, y+1)), pixels+1
			}
			long, short := max(bounds.Dx(), bounds.Dy()), min(bounds.Dx(), bounds.Dy())
			if long <= longest && long <= 5*short && 60*pixels >= room*room && bounds.Overlaps(box.Inset(-2*room)) {
				found = append(found, spot{ink(hue), bounds.Min.Add(bounds.Max).Div(2), pixels})
				largest = max(largest, pixels)
			}
		}
	}
	return slices.DeleteFunc(found, func(s spot) bool { return 8*s.pixels < largest })
}

// readColouredEnds takes green for the start and red for the goal. Other colours
// take the end that is left.
func (m *Maze) readColouredEnds(ctx context.Context, spots []spot, place placement) {
	if len(spots) == 0 || ctx.Err() != nil {
		return
	}
	startness := [numInks]int{green: 3, blue: 2, cyan: 2, yellow: 1, magenta: 1}
	slices.SortStableFunc(spots, func(a, b spot) int { return startness[b.hue] - startness[a.hue] })
	cell := func(s spot) []solver.Point {
		p := place.cellAt(s.centre)
		p = solver.Point{Row: max(0, min(p.Row, m.Grid.Rows()-1)), Col: max(0, min(p.Col, m.Grid.Cols()-1))}
		for _, near := range []solver.Point{p, p.Step(solver.North), p.Step(solver.West), p.Step(solver.South), p.Step(solver.East)} {
			if m.Grid.At(near) != solver.Wall {
				return []solver.Point{near}
			}
		}
		return nil
	}
	first, last := spots[0], spots[len(spots)-1]
	switch {
	case len(spots) == 1 && first.hue == red:
		m.clues.goals = cell(first)
	case len(spots) == 1:
		m.clues.starts = cell(first)
	case len(spots) == 2 || first.hue != spots[1].hue && last.hue != spots[len(spots)-2].hue:
		m.clues.starts, m.clues.goals = cell(first), cell(last)
	}
	if len(spots) > 2 {
		m.note(fmt.Sprintf("The picture has %s, so check the start and the goal.", words.Count(len(spots), "coloured mark")))
	}
}
