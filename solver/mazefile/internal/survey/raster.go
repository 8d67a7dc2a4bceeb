package survey

import (
	"image"
	"math"
)

// area is a rectangle of pixels that are kept in slices, row after row. Nothing is
// ever set in its outermost pixels, so every set pixel has all its neighbours.
type area struct{ image.Rectangle }

func (a area) size() int               { return a.Dx() * a.Dy() }
func (a area) index(p image.Point) int { return (p.Y-a.Min.Y)*a.Dx() + p.X - a.Min.X }
func (a area) point(i int) image.Point { return image.Pt(i%a.Dx(), i/a.Dx()).Add(a.Min) }
func (a area) inner() image.Rectangle  { return a.Inset(1) }
func (a area) sides() []int            { return []int{-a.Dx(), -1, 1, a.Dx()} }
func (a area) sidesAndCorners() []int {
	return append(a.sides(), -a.Dx()-1, -a.Dx()+1, a.Dx()-1, a.Dx()+1)
}

// where returns the inner pixels for which something holds.
func (a area) where(holds func(i int) bool) []bool {
	set := make([]bool, a.size())
	for y := 1; y < a.Dy()-1; y++ {
		for i := y*a.Dx() + 1; i < (y+1)*a.Dx()-1; i++ {
			set[i] = holds(i)
		}
	}
	return set
}

// distance is in fifths of a pixel, so that a diagonal step is nearly a whole number of them.
type distance uint16

const (
	straight, diagonal distance = 5, 7
	far                distance = math.MaxUint16 - diagonal
)

func (d distance) pixels() float64 { return float64(d) / float64(straight) }
func distanceOf(pixels float64) distance {
	return distance(min(pixels*float64(straight), float64(far)))
}

// distances returns how far each pixel is from the nearest set one. If there are
// labels, each pixel gets that one's.
func (a area) distances(set []bool, labels []int32) []distance {
	d, width := make([]distance, len(set)), a.Dx()
	for i, isSet := range set {
		if !isSet {
			d[i] = far
		}
	}
	sweep := func(i, back int) {
		best, from := d[i], i
		if via := d[i-back] + straight; via < best {
			best, from = via, i-back
		}
		above := i - back*width
		if via := d[above] + straight; via < best {
			best, from = via, above
		}
		if via := d[above-1] + diagonal; via < best {
			best, from = via, above-1
		}
		if via := d[above+1] + diagonal; via < best {
			best, from = via, above+1
		}
		if d[i] = best; labels != nil {
			labels[i] = labels[from]
		}
	}
	for y := 1; y < a.Dy()-1; y++ {
		for i := y*width + 1; i < (y+1)*width-1; i++ {
			sweep(i, 1)
		}
	}
	for y := a.Dy() - 2; y > 0; y-- {
		for i := (y+1)*width - 2; i > y*width; i-- {
			sweep(i, -1)
		}
	}
	return d
}

// piece is pixels that hang together.
type piece struct {
	box          image.Rectangle
	pixels, edge int
}

func (p piece) centre() image.Point { return p.box.Min.Add(p.box.Max).Div(2) }
func (p piece) length() float64     { return float64(max(p.box.Dx(), p.box.Dy())) }
func (p piece) breadth() float64    { return float64(min(p.box.Dx(), p.box.Dy())) }

// pieces labels the set pixels by their piece, from 1. Piece 0 is empty.
func (a area) pieces(set []bool, steps []int) (labels []int32, pieces []piece) {
	labels, pieces = make([]int32, len(set)), []piece{{}}
	var stack []int
	for first, isSet := range set {
		if !isSet || labels[first] != 0 {
			continue
		}
		label, low, high := int32(len(pieces)), a.point(first), a.point(first)
		var p piece
		labels[first] = label
		for stack = append(stack, first); len(stack) > 0; p.pixels++ {
			i := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			onEdge := false
			for _, step := range steps {
				if !set[i+step] {
					onEdge = true
				} else if labels[i+step] == 0 {
					labels[i+step], stack = label, append(stack, i+step)
				}
			}
			if onEdge {
				at := a.point(i)
				low.X, high.X, high.Y = min(low.X, at.X), max(high.X, at.X), max(high.Y, at.Y)
				p.edge++
			}
		}
		p.box = image.Rectangle{Min: low, Max: high.Add(image.Pt(1, 1))}
		pieces = append(pieces, p)
	}
	return labels, pieces
}

// steps returns how many moves lead to each open pixel from the nearest of some,
// plus one. Those that are not reached within the most moves have 0.
func (a area) steps(open []bool, most int, from ...int) []int32 {
	moves, queue, sides := make([]int32, len(open)), from, a.sides()
	for _, i := range from {
		moves[i] = 1
	}
	for head := 0; head < len(queue) && int(moves[queue[head]]) <= most; head++ {
		for _, step := range sides {
			if next := queue[head] + step; open[next] && moves[next] == 0 {
				moves[next], queue = moves[queue[head]]+1, append(queue, next)
			}
		}
	}
	return moves
}

func apart(p, q image.Point) float64         { return math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)) }
func diagonalOf(box image.Rectangle) float64 { return apart(box.Min, box.Max) }
