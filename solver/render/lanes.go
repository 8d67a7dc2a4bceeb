package render

import (
	"iter"
	"math"

	"mazesolver/solver"
)

// cornersOf returns a path's ends and the cells where it turns.
func cornersOf(path solver.Path) []solver.Point {
	corners := []solver.Point{path.Start()}
	previous, heading := path.Start(), solver.Point{}
	for cell := range path.Cells() {
		step := solver.Point{Row: cell.Row - previous.Row, Col: cell.Col - previous.Col}
		if step != heading && heading != (solver.Point{}) {
			corners = append(corners, previous)
		}
		previous, heading = cell, step
	}
	return append(corners, path.Goal())
}

// vector is a place in a picture, or a direction, in pixels.
type vector struct{ x, y float64 }

func (a vector) plus(b vector) vector   { return vector{a.x + b.x, a.y + b.y} }
func (a vector) minus(b vector) vector  { return vector{a.x - b.x, a.y - b.y} }
func (a vector) times(k float64) vector { return vector{a.x * k, a.y * k} }
func (a vector) dot(b vector) float64   { return a.x*b.x + a.y*b.y }
func (a vector) length() float64        { return math.Sqrt(a.dot(a)) }
func (a vector) unit() vector           { return a.times(1 / max(a.length(), 1e-9)) }
func (a vector) right() vector          { return vector{-a.y, a.x} }

func (v View) middleOf(cell solver.Point) vector {
	box := v.Bounds(cell)
	return vector{float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y) / 2}
}

// Shares of a cell, for a path that crosses itself.
const (
	laneOffset = 0.2
	laneWidth  = 0.13
	arrowSize  = 0.14
)

func (r *Route) width(v View) float64 {
	if r.crosses {
		return max(1.2, laneWidth*float64(v.room()))
	}
	return float64(min(v.lineWidth(), v.room()))
}

// points yields the corners of the route's line. One that crosses itself keeps to the
// right, so that the way back lies beside the way there.
func (r *Route) points(v View) iter.Seq[vector] {
	return func(yield func(vector) bool) {
		corners, lane := r.corners, 0.0
		if corners == nil {
			corners = cornersOf(r.path)
		}
		if r.crosses {
			lane = laneOffset * float64(v.room())
		}
		var in, out vector
		for i, corner := range corners {
			at := v.middleOf(corner)
			if i+1 < len(corners) {
				out = v.middleOf(corners[i+1]).minus(at).unit()
			}
			if i == 0 {
				in = out
			}
			shift := in.plus(out).right().times(lane / max(1+in.dot(out), 0.5))
			if isTurnBack := in.dot(out) < -0.9; isTurnBack && lane > 0 {
				if !yield(at.plus(in.plus(in.right()).times(lane))) {
					return
				}
				shift = in.plus(out.right()).times(lane)
			}
			if !yield(at.plus(shift)) {
				return
			}
			in = out
		}
	}
}

// arrows yields the three points of each arrowhead along a stretch of the line, between
// cells, where no marker hides it. Only a route that crosses itself has any.
func (r *Route) arrows(v View, from, to vector) iter.Seq[[3]vector] {
	const smallestCell, cellsApart = 12, 3
	return func(yield func([3]vector) bool) {
		length, heading, size := to.minus(from).length(), to.minus(from).unit(), arrowSize*float64(v.room())
		if !r.crosses || v.Cell < smallestCell || length < 0.9*v.Cell {
			return
		}
		middle := length/2 + v.Cell/2*float64(1-int(math.Round(length/v.Cell))%2)
		for along := math.Mod(middle, cellsApart*v.Cell); along < length-size; along += cellsApart * v.Cell {
			tip := from.plus(heading.times(along + size/2))
			back, side := tip.minus(heading.times(size)), heading.right().times(size)
			if along > size && !yield([3]vector{back.plus(side), tip, back.minus(side)}) {
				return
			}
		}
	}
}

// drawFreely draws a route that has corners.
func (r *Route) drawFreely(c canvas, v View, palette Palette) {
	ink, width := pack(palette.Path), r.width(v)
	var from vector
	begun := false
	for to := range r.points(v) {
		if begun && c.isNear(from, to, v.Cell) {
			c.line(from, to, width, ink)
			for arrow := range r.arrows(v, from, to) {
				c.line(arrow[0], arrow[1], width*2/3, ink)
				c.line(arrow[1], arrow[2], width*2/3, ink)
			}
		}
		from, begun = to, true
	}
}
