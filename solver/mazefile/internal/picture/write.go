package picture

import (
	"context"
	"image"
	"image/draw"
	"image/png"
	"io"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/internal/reading"
	"mazesolver/solver/render"
)

// source is a picture file, and where its maze's cells lie in it.
type source struct {
	data      []byte
	centre    func(solver.Point) image.Point
	lineWidth int // of a path drawn on it
}

// Write draws the path on the picture, and writes that as a PNG.
func (p source) Write(ctx context.Context, w io.Writer, s reading.Solution) error {
	original, _, err := decodePicture(ctx, p.data)
	if err != nil {
		return err
	}
	drawn := image.NewRGBA(original.Bounds())
	for y := 0; y < drawn.Rect.Dy() && ctx.Err() == nil; y++ {
		draw.Draw(drawn, image.Rect(0, y, drawn.Rect.Dx(), y+1), original, image.Pt(0, y), draw.Src)
	}
	dot := func(cell solver.Point) image.Rectangle {
		return image.Rect(0, 0, p.lineWidth, p.lineWidth).Add(p.centre(cell)).Sub(image.Pt(p.lineWidth/2, p.lineWidth/2))
	}
	ink, previous := image.NewUniform(render.Light().Path), s.Path.Start()
	for cell := range s.Path.Cells() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		draw.Draw(drawn, dot(previous).Union(dot(cell)), ink, image.Point{}, draw.Src)
		previous = cell
	}
	return png.Encode(w, drawn)
}
