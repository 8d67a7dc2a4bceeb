package survey

import (
	"image"
	"image/color"
	"slices"
)

// plan is a body as a floor plan: its walls, what lies outside it, and its marks.
type plan struct {
	area
	body
	isWall  []bool
	room    []distance // from each pixel to a wall
	outside []bool
	spots   []spot
	// ownShare is 1 unless most of the wall inside is not the body's, as when that is only a frame.
	ownShare float64
}

// balls are the radii, in corridors, of a ball that finds the outside by rolling in from
// the picture's edge. The larger is for a maze whose corridors differ much in width.
var balls = []float64{0.8, 1.8, noBall}

// noBall is for a maze that fills the picture, whose edge may stand for its outer wall.
const noBall = 0

func newPlan(p photo, d drawing, b body, spots []spot, ball float64) plan {
	radius := ball*b.corridor + 1
	const spare = 4 // pixels, for the ball to pass
	n := plan{area: area{b.box.Inset(-int(radius) - spare)}, body: b, spots: slices.Clone(spots)}
	strokes := make([]int32, n.size())
	visible := n.inner().Intersect(d.inner())
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			at := image.Pt(x, y)
			if i := d.index(at); d.isWall[i] && !slices.ContainsFunc(spots, func(s spot) bool { return s.covers(at) && isTinted(p.colours[i]) }) {
				strokes[n.index(at)] = d.nearest[i]
			}
		}
	}
	belongs := make([]bool, len(d.strokes))
	for label := range b.strokes {
		belongs[label] = true
	}
	n.isWall = n.where(func(i int) bool { return belongs[strokes[i]] })
	if ball == noBall {
		n.outside = make([]bool, n.size())
		for i := range n.outside {
			n.outside[i] = !n.point(i).In(b.box)
		}
	} else {
		n.findOutside(radius)
	}

	// Whatever else is drawn inside is wall too, unless it is a speck or a mark.
	const speck = 0.3 // corridors
	var blobs []spot
	own, all := 0, 0
	for label, stroke := range d.strokes {
		centre := stroke.centre()
		if label == 0 || !stroke.box.In(b.box) || n.outside[n.index(centre)] && !belongs[label] {
			continue
		}
		isColoured := slices.ContainsFunc(spots, func(s spot) bool { return s.covers(centre) && stroke.length() < s.length()+b.corridor/2 })
		isBlob := !isColoured && b.isBlob(stroke)
		if isBlob {
			blobs = append(blobs, spot{stroke, Grey})
		}
		belongs[label] = !isColoured && !isBlob && stroke.length() > min(speck*b.corridor, b.thickness)
		if belongs[label] {
			all += stroke.edge
		}
	}
	for label := range b.strokes {
		own += d.strokes[label].edge
	}
	const usualOwnShare = 0.7
	n.ownShare = min(1, float64(own)/(usualOwnShare*float64(max(all, 1))))
	if len(blobs) <= mostOfAHue {
		n.spots = append(n.spots, blobs...)
	}
	n.isWall = n.where(func(i int) bool { return belongs[strokes[i]] })
	n.room = n.distances(n.isWall, nil)
	return n
}

// isTinted takes in the blurred edge of a coloured spot, but not the wall beside it.
func isTinted(c color.RGBA) bool { return max(c.R, c.G, c.B)-darkest(c) >= leastChroma/2 }

// findOutside copes with hollow shapes, which a convex outline would not.
func (n *plan) findOutside(radius float64) {
	room, reach := n.distances(n.isWall, nil), distanceOf(radius)
	rolled := n.steps(n.where(func(i int) bool { return room[i] > reach }), n.size(), n.index(n.inner().Min))
	fromBall := n.distances(n.where(func(i int) bool { return rolled[i] > 0 }), nil)
	n.outside = make([]bool, n.size())
	for i, d := range fromBall {
		n.outside[i] = d <= reach || d == far
	}
}

// floor is where a walker of some girth can go in a plan. Girth keeps it out of cracks.
type floor struct {
	plan
	girth   float64
	open    []bool
	labels  []int32
	regions []piece
	main    int32 // the largest region
}

// girths are how far the walker keeps from the walls, in corridors.
var girths = []float64{0.25, 0.12, 0}

func (n plan) floorFor(girth float64) floor {
	f, least := floor{plan: n, girth: girth}, distanceOf(girth*n.corridor)
	f.open = n.where(func(i int) bool { return n.room[i] > least && !n.outside[i] })
	f.labels, f.regions = n.pieces(f.open, n.sides())
	for label, region := range f.regions {
		if region.pixels > f.regions[f.main].pixels {
			f.main = int32(label)
		}
	}
	return f
}

// isSizeable tells a part of the maze from a nook in its outline, or a hole in a scribble.
func (f floor) isSizeable(region int32) bool {
	const shortest, smallestOneIn = 2.5, 200
	p := f.regions[region]
	return region == f.main || p.length() >= shortest*f.corridor && float64(p.pixels) >= f.corridor*f.corridor && smallestOneIn*p.pixels >= f.regions[f.main].pixels
}

// snap returns the nearest pixel of a sizeable region, or the point itself and false if none is within reach.
func (f floor) snap(to image.Point, reach float64) (image.Point, bool) {
	best, found := to, false
	box := image.Rectangle{Min: to, Max: to}.Inset(-int(reach) - 1).Intersect(f.inner())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if p := image.Pt(x, y); f.open[f.index(p)] && apart(p, to) <= reach && f.isSizeable(f.labels[f.index(p)]) {
				best, reach, found = p, apart(p, to), true
			}
		}
	}
	return best, found
}

// mouths returns the middle of each gap in the rim, in reading order.
func (f floor) mouths() (middles []image.Point) {
	sides := f.sides()
	rim := f.where(func(i int) bool {
		return f.open[i] && slices.ContainsFunc(sides, func(step int) bool { return f.outside[i+step] }) && f.isSizeable(f.labels[i])
	})
	labels, gaps := f.pieces(rim, f.sidesAndCorners())
	widest := make([]int, len(gaps))
	for i, label := range labels {
		if label != 0 && (widest[label] == 0 || f.room[i] > f.room[widest[label]]) {
			widest[label] = i
		}
	}
	// Beside two gaps of the maze proper, those of a small region are a hollow in the outline.
	const hollowOneIn = 8
	widest = widest[1:]
	proper := slices.DeleteFunc(slices.Clone(widest), func(i int) bool { return hollowOneIn*f.regions[f.labels[i]].pixels < f.regions[f.main].pixels })
	if len(proper) >= 2 {
		widest = proper
	}
	// An arrow or a letter in a gap parts it in two.
	const sameGap = 2.5 // corridors of walking
	for _, i := range widest {
		isKnown := slices.ContainsFunc(middles, func(known image.Point) bool {
			return apart(known, f.point(i)) < sameGap*f.corridor && f.steps(f.open, int(sameGap*f.corridor), i)[f.index(known)] > 0
		})
		if middles = append(middles, f.point(i)); isKnown {
			middles = middles[:len(middles)-1]
		}
		if len(middles) > mostMouths {
			break
		}
	}
	return middles
}

// mostMouths are worth telling apart; with more, the rim is no wall.
const mostMouths = 12
