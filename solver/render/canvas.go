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

// isNear reports whether the box round a line comes within a margin of the canvas.
func (c canvas) isNear(a, b vector, margin float64) bool {
	return max(a.x, b.x)+margin > float64(c.Rect.Min.X) && min(a.x, b.x)-margin < float64(c.Rect.Max.X) &&
		max(a.y, b.y)+margin > float64(c.Rect.Min.Y) && min(a.y, b.y)-margin < float64(c.Rect.Max.Y)
}

// line draws a smooth line with round ends.
func (c canvas) line(a, b vector, width float64, ink pixel) {
	reach, length, heading := width/2+1, b.minus(a).length(), b.minus(a).unit()
	for y := max(c.Rect.Min.Y, int(min(a.y, b.y)-reach)); y < min(c.Rect.Max.Y, int(max(a.y, b.y)+reach)+1); y++ {
		left, right := min(a.x, b.x)-reach, max(a.x, b.x)+reach
		if isSteep := math.Abs(heading.y) > 0.1; isSteep {
			x, spread := a.x+(float64(y)+0.5-a.y)*heading.x/heading.y, reach/math.Abs(heading.y)
			left, right = max(left, x-spread), min(right, x+spread)
		}
		for x := max(c.Rect.Min.X, int(left)); x < min(c.Rect.Max.X, int(right)+1); x++ {
			offset := vector{float64(x) + 0.5, float64(y) + 0.5}.minus(a)
			depth := width/2 - offset.minus(heading.times(max(0, min(offset.dot(heading), length)))).length()
			if depth > -0.5 {
				c.mix(x, y, ink, uint32(256*min(1, depth+0.5)))
			}
		}
	}
}
