package raster

import (
	"image"
	"image/color"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// shapeScanner fills each shape within its own bounds. The library's goes over the
// whole picture for each, which takes minutes for a maze of thousands of lines.
type shapeScanner struct {
	img      *image.RGBA
	ink      color.Color
	outlines [][]fixed.Point26_6
	filler   vector.Rasterizer
}

func newShapeScanner(img *image.RGBA) rasterx.Scanner {
	return &shapeScanner{img: img, ink: color.Black}
}

func (s *shapeScanner) Start(p fixed.Point26_6) {
	s.outlines = append(s.outlines, []fixed.Point26_6{p})
}
func (s *shapeScanner) Clear()                  { s.outlines = s.outlines[:0] }
func (s *shapeScanner) SetBounds(int, int)      {}
func (s *shapeScanner) SetWinding(bool)         {}
func (s *shapeScanner) SetClip(image.Rectangle) {}

func (s *shapeScanner) Line(p fixed.Point26_6) {
	if last := len(s.outlines) - 1; last >= 0 {
		s.outlines[last] = append(s.outlines[last], p)
	}
}

// SetColor takes a gradient for its colour in the middle.
func (s *shapeScanner) SetColor(ink any) {
	switch typed := ink.(type) {
	case color.Color:
		s.ink = typed
	case rasterx.ColorFunc:
		s.ink = typed(s.img.Rect.Dx()/2, s.img.Rect.Dy()/2)
	}
}

func (s *shapeScanner) GetPathExtent() (extent fixed.Rectangle26_6) {
	for _, outline := range s.outlines {
		for _, p := range outline {
			extent = extent.Union(fixed.Rectangle26_6{Min: p, Max: p.Add(fixed.Point26_6{X: 1, Y: 1})})
		}
	}
	return extent
}

func (s *shapeScanner) Draw() {
	extent := s.GetPathExtent()
	box := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil(), extent.Max.Y.Ceil()).Intersect(s.img.Rect)
	if box.Empty() {
		return
	}
	within := func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/64 - float32(box.Min.X), float32(p.Y)/64 - float32(box.Min.Y)
	}
	s.filler.Reset(box.Dx(), box.Dy())
	for _, outline := range s.outlines {
		s.filler.MoveTo(within(outline[0]))
		for _, p := range outline[1:] {
			s.filler.LineTo(within(p))
		}
	}
	s.filler.Draw(s.img, box, image.NewUniform(s.ink), image.Point{})
}
