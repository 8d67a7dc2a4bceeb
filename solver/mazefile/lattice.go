package mazefile

import (
	"context"
	"image"
	"math"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// lattice is how cells repeat across a picture: as equal blocks, or as rooms
// between thin lines.
type lattice struct {
	x, y       axis
	strayLines bool // some lines are not on it
}

// axis is the lattice along one direction.
type axis struct {
	origin, extent int
	periods        int // blocks, or rooms
	line           int // the thickness of a line; 0 for blocks
}

func (a axis) pitch() float64 { return float64(a.extent-a.line) / float64(a.periods) }

func (a axis) cells() int {
	if a.line == 0 {
		return a.periods
	}
	return 2*a.periods + 1
}

// span returns where a cell begins and ends, in pixels that may be fractional.
func (a axis) span(i int) (from, to float64) {
	pitch, line := a.pitch(), float64(a.line)
	if a.line == 0 {
		from = float64(a.origin) + float64(i)*pitch
		return from, from + pitch
	}
	from = float64(a.origin) + float64(i/2)*pitch
	if i%2 == 0 {
		return from, from + line
	}
	return from + line, from + pitch
}

func (a axis) middle(i int) int {
	from, to := a.span(i)
	return int((from + to) / 2)
}

func (a axis) cellAt(pixel int) int {
	periods, within := math.Modf((float64(pixel-a.origin) + 0.5) / a.pitch())
	switch {
	case a.line == 0:
		return int(periods)
	case within*a.pitch() < float64(a.line):
		return 2 * int(periods)
	}
	return 2*int(periods) + 1
}

// tolerance is how far an edge may lie from where the lattice has it. It covers
// well under the whole pitch, so that a wrong lattice does not fit by chance.
func (a axis) tolerance() float64 {
	if a.line == 0 {
		return min(0.3*a.pitch(), max(1.5, 0.12*a.pitch()))
	}
	return min(0.15*a.pitch(), max(1.2, 0.06*a.pitch()))
}

// findLattice reports false for a picture that is drawn at a pixel a cell, or freely.
func findLattice(ctx context.Context, walls *bitgrid.Plane, box image.Rectangle) (lattice, bool) {
	if drawnInPixels(walls, box) {
		return lattice{}, false
	}
	across, down := profileOf(walls, box, false), profileOf(walls, box, true)
	try := func(lineX, lineY, oneIn int) (lattice, bool) {
		x, fitsX := across.fit(ctx, lineX, oneIn)
		y, fitsY := down.fit(ctx, lineY, oneIn)
		l := lattice{x: x.refinedBy(y), y: y.refinedBy(x)}
		return l, fitsX && fitsY && l.explains(walls)
	}
	const strictly, loosely = 14, 3
	blocks, isBlocks := try(0, 0, strictly)
	lines, isLines := try(across.thickness(), down.thickness(), strictly)
	// A solution drawn in the walls' own ink looks like more walls, on a lattice
	// twice as fine with many of its posts missing.
	if isLines && lines.lacksPosts(walls) {
		if coarse, ok := try(across.thickness(), down.thickness(), loosely); ok && coarse != lines && !coarse.lacksPosts(walls) {
			lines, lines.strayLines = coarse, true
		}
	}
	// Lines as thick as the rooms are blocks, in which a post may be missing.
	if isLines && (!isBlocks || lines.x.cells()*lines.y.cells() < blocks.x.cells()*blocks.y.cells() || blocks.x.periods <= lines.x.periods) {
		return lines, true
	}
	return blocks, isBlocks
}

// lacksPosts reports whether a fifth of the places where lines could meet are bare.
func (l lattice) lacksPosts(walls *bitgrid.Plane) bool {
	posts, bare := 0, 0
	for row := 2; row < min(l.y.cells()-1, 200); row += 2 {
		for col := 2; col < min(l.x.cells()-1, 200); col += 2 {
			if posts++; !l.hasLine(walls, row-1, col) && !l.hasLine(walls, row+1, col) && !l.hasLine(walls, row, col-1) && !l.hasLine(walls, row, col+1) {
				bare++
			}
		}
	}
	return 5*bare > posts
}

// refinedBy divides an axis further if the other shows that cells are smaller:
// they are square far more often than twice or thrice as long as wide.
func (a axis) refinedBy(other axis) axis {
	if a.periods == 0 || other.periods == 0 {
		return a
	}
	ratio := a.pitch() / other.pitch()
	if times := math.Round(ratio); times >= 2 && math.Abs(ratio-times) < 0.05*times {
		a.periods *= int(times)
	}
	return a
}

// explains reports whether the insides of the cells are each of one tone and, for
// lines, whether the rooms hold at most a stroke.
func (l lattice) explains(walls *bitgrid.Plane) bool {
	tried, odd, filled := 0, 0, 0
	thin := l.x.line > 0
	for row := 0; row < l.y.cells(); row += l.y.cells()/100 | 1 {
		for col := 0; col < l.x.cells(); col += l.x.cells()/100 | 1 {
			if thin && (row%2 == 0 || col%2 == 0) {
				continue
			}
			n := l.samples(walls, row, col)
			if tried++; thin && n > 5 || !thin && n > 1 && n < 8 {
				odd++
			} else if n >= 8 {
				filled++
			}
		}
	}
	return odd <= max(tried/25, min(2, tried/8)) && (thin || filled > 0)
}

// samples counts the wall among nine pixels spread over the inside of a cell.
func (l lattice) samples(walls *bitgrid.Plane, row, col int) (n int) {
	left, right := l.x.span(col)
	top, bottom := l.y.span(row)
	for _, v := range [3]float64{0.3, 0.5, 0.7} {
		for _, u := range [3]float64{0.3, 0.5, 0.7} {
			if walls.At(int(top+v*(bottom-top)), int(left+u*(right-left))) {
				n++
			}
		}
	}
	return n
}

// hasLine reports whether a line runs along most of the edge between two rooms.
func (l lattice) hasLine(walls *bitgrid.Plane, row, col int) bool {
	along, i, across, j := l.x, col, l.y, row
	if row%2 == 1 {
		along, i, across, j = l.y, row, l.x, col
	}
	from, to := along.span(i)
	near, far := across.span(j)
	slack, n := math.Floor(across.tolerance()), 0
	for _, share := range [5]float64{0.25, 0.375, 0.5, 0.625, 0.75} {
		for offset := int(near - slack + 0.5); offset < int(far+slack+0.5); offset++ {
			x, y := int(from+share*(to-from)), offset
			if row%2 == 1 {
				x, y = y, x
			}
			if walls.At(y, x) {
				n++
				break
			}
		}
	}
	return n >= 3
}

func (l lattice) read(ctx context.Context, walls *bitgrid.Plane) (*Maze, error) {
	grid, err := solver.NewGrid(l.y.cells(), l.x.cells())
	if err != nil {
		return nil, err
	}
	m := &Maze{Grid: grid, Style: "blocks"}
	isWall := func(row, col int) bool { return l.samples(walls, row, col) >= 5 }
	if l.x.line > 0 {
		m.Style = "thin walls"
		isWall = func(row, col int) bool {
			return row%2 == 0 && col%2 == 0 || row%2 != col%2 && l.hasLine(walls, row, col)
		}
	}
	if l.strayLines {
		m.note("Lines through the middle of the corridors were taken for a drawn solution, not for walls.")
	}
	bitgrid.InBands(grid.Rows(), func(first, end int) {
		for row := first; row < end && ctx.Err() == nil; row++ {
			for col := range grid.Cols() {
				m.walls().Put(row, col, isWall(row, col))
			}
		}
	})
	return m, nil
}

func (l lattice) placement() placement {
	return placement{
		centre: func(p solver.Point) image.Point { return image.Pt(l.x.middle(p.Col), l.y.middle(p.Row)) },
		cellAt: func(p image.Point) solver.Point { return solver.Point{Row: l.y.cellAt(p.Y), Col: l.x.cellAt(p.X)} },
		room:   max(2, int(min(l.x.pitch()-float64(l.x.line), l.y.pitch()-float64(l.y.line)))),
	}
}
