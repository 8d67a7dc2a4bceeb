package render

import (
	"context"
	"image"

	"mazesolver/solver"
)

// Overlay draws a path on a picture that the maze was read from. The line is
// width pixels wide, and centre gives the middle pixel of each cell.
func Overlay(ctx context.Context, picture *image.RGBA, path solver.Path, centre func(solver.Point) image.Point, width int) {
	c, ink := canvas{picture}, pack(Light().Path)
	previous, n := squareAround(centre(path.Start()), width), 0
	for cell := range path.Cells() {
		if n++; n&0xFFFF == 0 && ctx.Err() != nil {
			return
		}
		here := squareAround(centre(cell), width)
		stretch := here.Union(previous)
		c.fill(stretch.Min.X, stretch.Min.Y, stretch.Max.X, stretch.Max.Y, ink)
		previous = here
	}
}
