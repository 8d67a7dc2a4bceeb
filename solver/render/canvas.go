package render

import (
	"encoding/binary"
	"image"
	"math"
)

// canvas paints on an image, within its bounds.
type canvas struct{ *image.RGBA }

// row returns the bytes of the pixels from left up to right.
func (c canvas) row(y, left, right int) []byte {
	return c.Pix[c.PixOffset(left, y):][:4*(right-left)]
}

func (c canvas) fill(left, top, right, bottom int, ink pixel) {
	left, right = max(left, c.Rect.Min.X), min(right, c.Rect.Max.X)
	for y := max(top, c.Rect.Min.Y); y < min(bottom, c.Rect.Max.Y) && left < right; y++ {
		for row := c.row(y, left, right); len(row) >= 4; row = row[4:] {
			binary.LittleEndian.PutUint32(row, ink)
		}
	}
}

// mix blends ink into one pixel, by a share out of 256.
func (c canvas) mix(x, y int, ink pixel, share uint32) {
	at := c.row(y, x, x+1)
	binary.LittleEndian.PutUint32(at, blend(binary.LittleEndian.Uint32(at), ink, share))
}

// shape draws a smooth square whose corners have a radius of rounding times its
// side: 0.5 makes a disc. With a stroke it draws only an outline that wide.
func (c canvas) shape(square image.Rectangle, rounding, stroke float64, ink pixel) {
	half := float64(square.Dx()) / 2
	radius := 2 * half * rounding
	area := square.Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx := math.Abs(float64(x-square.Min.X)+0.5-half) - (half - radius)
			dy := math.Abs(float64(y-square.Min.Y)+0.5-half) - (half - radius)
			depth := radius - max(dx, dy) // how far inside the edge the pixel is
			if dx > 0 && dy > 0 {
				depth = radius - math.Sqrt(dx*dx+dy*dy)
			}
			if stroke > 0 {
				depth = min(depth, stroke-depth)
			}
			if depth > -0.5 {
				c.mix(x, y, ink, uint32(256*min(1, depth+0.5)))
			}
		}
	}
}

func squareAround(centre image.Point, side int) image.Rectangle {
	corner := centre.Sub(image.Pt(side/2, side/2))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
}
