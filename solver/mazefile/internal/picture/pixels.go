package picture

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/internal/marks"
	"mazesolver/solver/mazefile/internal/reading"
)

const (
	rowsTried       = 30 // are enough to tell how a picture is drawn
	narrowOneIn     = 20 // of its edges; blur and specks make fewer one-pixel runs
	tinyPicture     = 8  // pixels a side, too few for such a share to mean anything
	smallestDrawing = 40 // pixels a side that a freely drawn maze needs
)

// drawnInPixels reports whether walls and corridors one pixel wide are both common.
func drawnInPixels(walls *bitgrid.Plane, box image.Rectangle) bool {
	edges, narrowWalls, narrowFloors := 0, 0, 0
	for y := box.Min.Y; y < box.Max.Y; y += box.Dy()/rowsTried | 1 {
		for x := box.Min.X + 1; x < box.Max.X-1; x++ {
			here := walls.At(y, x)
			if here == walls.At(y, x-1) {
				continue
			}
			edges++
			if here == walls.At(y, x+1) {
				continue
			}
			if here {
				narrowWalls++
			} else {
				narrowFloors++
			}
		}
	}
	return narrowOneIn*min(narrowWalls, narrowFloors) > edges || max(box.Dx(), box.Dy()) < tinyPicture && narrowWalls+narrowFloors > 0
}

func pixelPlacement(box image.Rectangle) placement {
	return placement{
		centre: func(p solver.Point) image.Point { return image.Pt(p.Col, p.Row).Add(box.Min) },
		cellAt: func(p image.Point) solver.Point { return solver.Point{Row: p.Y - box.Min.Y, Col: p.X - box.Min.X} },
		room:   1,
	}
}

// readPixels makes a cell of each pixel in a box.
func readPixels(ctx context.Context, walls *bitgrid.Plane, box image.Rectangle) (reading.Reading, error) {
	r, err := reading.New(box.Dy(), box.Dx(), "one pixel a cell")
	if err != nil {
		return r, err
	}
	copyBox(r.Walls(), walls, box)
	if drawnInPixels(walls, box) || max(box.Dx(), box.Dy()) < smallestDrawing {
		return r, nil
	}
	r.Note("No regular grid was found, so each pixel is a cell. The space outside the maze is closed to the path.")
	err = sealOutside(ctx, &r)
	return r, err
}

// sealOutside walls up all beyond the drawing's convex outline, and a little
// within it, so that no path slips round the outer wall. It takes the gaps through
// which the largest open region meets that outline for the ends.
func sealOutside(ctx context.Context, r *reading.Reading) error {
	walls := r.Walls()
	inside := outline(walls)
	outside := inside.Clone()
	outside.Invert()
	walls.Add(outside)

	var region []int // the pixels of the largest region that lie at the outline
	largest, closed := 0, walls.Fenced()
	for first := range inside.Indexes() {
		if closed.Has(first) || ctx.Err() != nil {
			continue
		}
		size, rim := 0, []int(nil)
		for index := range bitgrid.Flood(ctx, closed, first) {
			size++
			if marks.Degree(inside, index) < 4 {
				rim = append(rim, index)
			}
		}
		if len(rim) == 0 && len(region) > 0 {
			continue // a closed chamber
		}
		if size > largest || len(region) == 0 && len(rim) > 0 {
			largest, region = size, rim
		}
	}
	if largest == 0 {
		return errors.New("the picture shows no corridors")
	}
	gaps := gapsAmong(walls, region)
	if len(gaps) == 1 || len(gaps) == 2 {
		r.Clues.Starts = gaps[:1]
		r.Clues.Goals = gaps[1:]
	}
	if len(gaps) == 1 { // the usual round maze: one way in, to the middle
		r.Clues.Goals = []solver.Point{nearestToMiddle(ctx, walls, gaps[0])}
	}
	return nil
}

// outline returns the pixels well inside the convex hull of the walls.
func outline(walls *bitgrid.Plane) *bitgrid.Plane {
	// Less than a wall is thick, but enough to close the slivers along an uneven one.
	inset := profileOf(walls, image.Rect(0, 0, walls.Cols(), walls.Rows()), false).thickness() / 3
	var lefts, rights []image.Point // the rights are mirrored, to share a hull function
	for y := range walls.Rows() {
		first, last := -1, -1
		for x := range bitgrid.Ones(walls.Row(y), 0, walls.Cols()) {
			last = x
			if first < 0 {
				first = x
			}
		}
		if first >= 0 {
			lefts, rights = append(lefts, image.Pt(first, y)), append(rights, image.Pt(-last, y))
		}
	}
	left, right := leftHull(lefts), leftHull(rights)
	inside := walls.Blank()
	for y := inset; y < len(left)-inset; y++ {
		from, to := max(left[y-inset], left[y+inset]), -max(right[y-inset], right[y+inset])
		for x := from + inset; x <= to-inset; x++ {
			inside.Put(lefts[0].Y+y, x, true)
		}
	}
	return inside
}

// leftHull returns the left side of the convex hull of points that go down the
// rows, as a column for each row from the first point's.
func leftHull(points []image.Point) []int {
	var hull []image.Point
	for _, p := range points {
		for n := len(hull); n >= 2 && (hull[n-1].X-hull[n-2].X)*(p.Y-hull[n-2].Y) >= (p.X-hull[n-2].X)*(hull[n-1].Y-hull[n-2].Y); n-- {
			hull = hull[:n-1]
		}
		hull = append(hull, p)
	}
	columns := []int{hull[0].X}
	for i, b := range hull[1:] {
		for a, y := hull[i], hull[i].Y+1; y <= b.Y; y++ {
			columns = append(columns, a.X+int(math.Ceil(float64((b.X-a.X)*(y-a.Y))/float64(b.Y-a.Y))))
		}
	}
	return columns
}

// gapsAmong groups rim pixels that touch, even by a corner, and returns a middle
// pixel of each group, in reading order.
func gapsAmong(walls *bitgrid.Plane, rim []int) []solver.Point {
	slices.Sort(rim)
	left := walls.Blank()
	for _, index := range rim {
		left.Set(index)
	}
	var gaps []solver.Point
	for _, first := range rim {
		if !left.Has(first) {
			continue
		}
		left.Clear(first)
		group := []int{first}
		for i := 0; i < len(group); i++ {
			for n := range 9 {
				if next := group[i] + (n/3-1)*walls.Stride() + n%3 - 1; left.Has(next) {
					left.Clear(next)
					group = append(group, next)
				}
			}
		}
		gaps = append(gaps, cellset.Point(walls, group[len(group)/2]))
	}
	return gaps
}

func nearestToMiddle(ctx context.Context, walls *bitgrid.Plane, from solver.Point) solver.Point {
	best, bestDistance := from, math.MaxInt
	for index := range bitgrid.Flood(ctx, walls.Fenced(), walls.Index(from.Row, from.Col)) {
		p := cellset.Point(walls, index)
		dy, dx := p.Row-walls.Rows()/2, p.Col-walls.Cols()/2
		if distance := dx*dx + dy*dy; distance < bestDistance {
			best, bestDistance = p, distance
		}
	}
	return best
}
