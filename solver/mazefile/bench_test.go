package mazefile_test

import (
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"time"

	"mazesolver/solver"
	"mazesolver/solver/generate"
)

// BenchmarkPicture compares opening and solving 6001 × 6001 at a pixel a cell with
// only decoding it.
func BenchmarkPicture(b *testing.B) {
	const side = 6001
	bounds := image.Rect(0, 0, side, side)
	bits, grey, colour := image.NewPaletted(bounds, color.Palette{color.White, color.Black}), image.NewGray(bounds), image.NewRGBA(bounds)
	paint(grey, bounds, color.White)
	paint(colour, bounds, color.White)
	for wall := range generated(b, generate.Spec{Rows: side, Cols: side, Seed: 1}).Grid.Walls().All() {
		bits.SetColorIndex(wall.Col, wall.Row, 1)
		grey.SetGray(wall.Col, wall.Row, color.Gray{})
		colour.SetRGBA(wall.Col, wall.Row, color.RGBA{A: 255})
	}
	for name, img := range map[string]image.Image{"1-bit": bits, "grey": grey, "colour": colour} {
		data := encode(b, img, "png")
		b.Run(name, func(b *testing.B) {
			var decoding, solving time.Duration
			for b.Loop() {
				began := time.Now()
				if _, err := png.Decode(strings.NewReader(data)); err != nil {
					b.Fatal(err)
				}
				decoding, began = decoding+time.Since(began), time.Now()
				if !solved(b, read(b, data), solver.BFS).Result.Path.Found() {
					b.Fatal("no path")
				}
				solving += time.Since(began)
			}
			b.ReportMetric(float64(solving)/float64(b.N), "ns/op")
			b.ReportMetric(solving.Seconds()/decoding.Seconds(), "×decoding")
		})
	}
}
