// Package render draws a maze with what is known about it, to pixels or to SVG.
// The window and the exports both use it, so a picture looks like the screen.
package render

import (
	"context"
	"image"
	"iter"
	"strconv"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// Scene is everything that is drawn. Only Walls is required. The layers must not
// overlap.
type Scene struct {
	Walls                                  *Layer
	Explored, Frontier, DeadEnds, GoalSide *Layer
	Route                                  *Route
	Ends                                   []solver.Point // none, or the start and the goal
	Dots                                   []solver.Point // in the Path colour, to show marks on walls
	Alerts                                 []solver.Point // ringed in the Alert colour
	Cursors                                []solver.Point // ringed in the Text colour

	// Numbers yields the cells of an area that show a number when large enough.
	Numbers func(topLeft, bottomRight solver.Point) iter.Seq2[solver.Point, int]

	// SmallestMarker keeps the ends and rings this many pixels wide, however small
	// the cells become.
	SmallestMarker int

	// Outlined draws a faint line round the grid, to show where open edges end.
	Outlined bool
}

// Prepare does the slow work that the first zoomed-out [Draw] of a large scene
// would otherwise do, so that it can be done in the background.
func (s Scene) Prepare(ctx context.Context) {
	for _, layer := range []*Layer{s.Walls, s.Explored, s.Frontier, s.DeadEnds, s.GoalSide} {
		if layer != nil {
			layer.prepare(ctx)
		}
	}
	if s.Route != nil {
		s.Route.cells.prepare(ctx)
	}
}

// Draw fills dst with a view of a scene. It takes time by the pixels of dst,
// whatever the size of the maze.
func Draw(dst *image.RGBA, scene Scene, view View, palette Palette) {
	if view.level() > 1 {
		scene.Prepare(context.Background())
	}
	bitgrid.InBands(dst.Rect.Dy(), func(first, end int) {
		band := dst.Rect
		band.Min.Y, band.Max.Y = dst.Rect.Min.Y+first, dst.Rect.Min.Y+end
		c := canvas{&image.RGBA{Pix: dst.Pix[dst.PixOffset(band.Min.X, band.Min.Y):], Stride: dst.Stride, Rect: band}}
		newGround(c, scene, view, palette).draw()
		if scene.Route != nil && view.Cell >= smallestLineCell {
			topLeft, bottomRight := scene.cellsIn(band, view)
			scene.Route.drawLine(c, view, topLeft, bottomRight, pack(palette.Path))
		}
	})
	c := canvas{dst}
	if scene.Outlined {
		scene.drawOutline(c, view, palette)
	}
	scene.drawNumbers(c, view, palette)
	scene.drawMarkers(c, view, palette)
}

// DrawMarkers draws only a scene's ends and rings, over what dst already has.
func DrawMarkers(dst *image.RGBA, scene Scene, view View, palette Palette) {
	scene.drawMarkers(canvas{dst}, view, palette)
}

// cellsIn returns the corners of the cells in an area and one more all round. If
// there are none, the bottom row is above the top one.
func (s Scene) cellsIn(area image.Rectangle, v View) (topLeft, bottomRight solver.Point) {
	a, b := v.CellAt(area.Min), v.CellAt(area.Max)
	topLeft = solver.Point{Row: max(a.Row-1, 0), Col: max(a.Col-1, 0)}
	bottomRight = solver.Point{Row: min(b.Row+1, s.Walls.cells.Rows()-1), Col: min(b.Col+1, s.Walls.cells.Cols()-1)}
	if bottomRight.Col < topLeft.Col {
		return solver.Point{}, solver.Point{Row: -1}
	}
	return topLeft, bottomRight
}

func (s Scene) drawOutline(c canvas, v View, palette Palette) {
	box := image.Rectangle{Max: v.Size(s.Walls.cells.Rows(), s.Walls.cells.Cols())}.Add(v.Origin).Inset(-1)
	ink := blend(pack(palette.Background), pack(palette.Wall), 90)
	c.fill(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1, ink)
	c.fill(box.Min.X, box.Max.Y-1, box.Max.X, box.Max.Y, ink)
	c.fill(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y, ink)
	c.fill(box.Max.X-1, box.Min.Y, box.Max.X, box.Max.Y, ink)
}

func (s Scene) drawNumbers(c canvas, v View, palette Palette) {
	room := v.room()
	if s.Numbers == nil || room < max(20, s.SmallestMarker) {
		return
	}
	for cell, number := range s.Numbers(s.cellsIn(c.Rect, v)) {
		if box := v.Bounds(cell); min(box.Dx(), box.Dy()) < room-1 {
			continue // a gap in a thin wall
		}
		text := strconv.Itoa(number)
		if s.Route != nil && s.Route.cells.cells.At(cell.Row, cell.Col) {
			c.shape(squareAround(v.Centre(cell), room*3/4), 0.5, 0, pack(palette.Path))
			c.write(text, v.Centre(cell), min(room*4/10, room/len(text)), pack(palette.Letter))
		} else {
			c.write(text, v.Centre(cell), min(room*4/10, room*3/2/len(text)), pack(palette.Text))
		}
	}
}

// endMarker is how an end looks: the two differ in letter, shape and colour.
type endMarker struct {
	letter   string
	rounding float64
}

var endMarkers = [2]endMarker{{"S", 0.5}, {"G", 0.2}}

const smallestLetteredMarker = 9

func (s Scene) markerSide(v View) int { return max(v.room()*8/10, s.SmallestMarker) }

func (s Scene) drawMarkers(c canvas, v View, palette Palette) {
	side := s.markerSide(v)
	for i, cell := range s.Ends {
		centre, marker := v.Centre(cell), endMarkers[i]
		if side > v.room() { // over other cells, a rim sets it off
			c.shape(squareAround(centre, side+2*max(1, side/12)), marker.rounding, 0, pack(palette.Floor))
		}
		c.shape(squareAround(centre, side), marker.rounding, 0, [2]pixel{pack(palette.Start), pack(palette.Goal)}[i])
		if side >= smallestLetteredMarker {
			c.write(marker.letter, centre, side*2/3, pack(palette.Letter))
		}
	}
	for _, cell := range s.Dots {
		c.shape(squareAround(v.Centre(cell), max(v.room(), side)/2), 0.5, 0, pack(palette.Path))
	}
	ringSide := max(v.room(), side+side/4)
	ring := func(cells []solver.Point, ink pixel, stroke float64) {
		for _, cell := range cells {
			c.shape(squareAround(v.Centre(cell), ringSide), 0.15, max(2, stroke*float64(ringSide)), ink)
		}
	}
	ring(s.Alerts, pack(palette.Alert), 0.14)
	ring(s.Cursors, pack(palette.Text), 0.07)
}
