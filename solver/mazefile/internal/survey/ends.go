package survey

import (
	"cmp"
	"fmt"
	"image"
	"slices"
)

// ends is one guess at where a maze is entered and left.
type ends struct {
	start, goal image.Point
	marked      bool    // by spots, and not by gaps
	weight      float64 // of the evidence, up to 1
	doubt       string
}

// clues are what a floor shows of its ends.
type clues struct {
	floor
	mouths         []image.Point
	within, beside []anchor // spots, and where they lead
}

type anchor struct {
	at  image.Point
	hue Hue
}

// endProposers are in the order of their evidence. The first two that apply are weighed.
var endProposers = []func(clues) (ends, bool){
	clues.twoSpots, clues.twoMouths, clues.mouthAndSpot, clues.pointedAt, clues.mouthAndCentre, clues.manyMouths, clues.corners,
}

func (f floor) ends() (proposed []ends) {
	c := clues{floor: f, mouths: f.mouths()}
	for _, s := range f.spots {
		if at, ok := f.snap(s.centre(), f.corridor/2+1); ok {
			c.within = append(c.within, anchor{at, s.hue})
		} else if at, ok := f.snap(s.centre(), s.length()+f.clickReach()); ok {
			c.beside = append(c.beside, anchor{at, s.hue})
		}
	}
	for _, propose := range endProposers {
		if e, ok := propose(c); ok {
			proposed = append(proposed, e)
		}
		if len(proposed) == 2 {
			// The second is for when the first makes no sense, and so is never sure.
			const secondChoice = 0.6
			proposed[1].weight *= secondChoice
			proposed[1].doubt = cmp.Or(proposed[1].doubt, Ambiguous)
			break
		}
	}
	return proposed
}

// clickReach is how far from the corridor a click or an arrow may be.
func (f floor) clickReach() float64 {
	const corridors, shareOfDiagonal = 2, 0.04
	return max(corridors*f.corridor, shareOfDiagonal*diagonalOf(f.box))
}

// clicked returns the ends that the user pointed at. The further off they are, the less it is this maze that was meant.
func (f floor) clicked(start, goal image.Point) ends {
	const atTheLimit = 0.5
	from, fromOK := f.snap(start, 2*f.clickReach())
	to, toOK := f.snap(goal, 2*f.clickReach())
	if !fromOK || !toOK {
		return ends{}
	}
	off := max(0, max(apart(from, start), apart(to, goal))-f.corridor) / (2 * f.clickReach())
	return ends{start: from, goal: to, marked: true, weight: 1 - atTheLimit*off}
}

func between(a, b anchor, weight float64) ends {
	if b.hue.Startness() > a.hue.Startness() {
		a, b = b, a
	}
	return ends{start: a.at, goal: b.at, marked: true, weight: weight}
}

func (c clues) twoSpots() (ends, bool) {
	if len(c.within) != 2 {
		return ends{}, false
	}
	a, b := c.within[0], c.within[1]
	return between(a, b, 1), len(c.mouths) != 2 || a.hue != Grey && b.hue != Grey
}

func (c clues) twoMouths() (ends, bool) {
	if len(c.mouths) != 2 {
		return ends{}, false
	}
	e := between(c.labelled(c.mouths[0]), c.labelled(c.mouths[1]), 1)
	e.marked = false
	if slices.ContainsFunc(c.within, func(a anchor) bool { return !c.isNear(a.at, e.start) && !c.isNear(a.at, e.goal) }) {
		e.doubt = "The two gaps in the outer wall were taken for the ends, but there is a mark inside too."
	}
	return e, true
}

func (c clues) isNear(a, b image.Point) bool { return apart(a, b) <= c.clickReach() }

// labelled gives a mouth the hue of any spot at it.
func (c clues) labelled(mouth image.Point) anchor {
	for _, a := range slices.Concat(c.within, c.beside) {
		if c.isNear(a.at, mouth) {
			return anchor{mouth, a.hue}
		}
	}
	return anchor{mouth, Grey}
}

func (c clues) mouthAndSpot() (ends, bool) {
	if len(c.mouths) != 1 || len(c.within) != 1 || c.isNear(c.mouths[0], c.within[0].at) {
		return ends{}, false
	}
	return between(anchor{c.mouths[0], Grey}, c.within[0], 0.9), true
}

// pointedAt is for arrows or words beside a rim whose gaps are sealed, or too many.
func (c clues) pointedAt() (ends, bool) {
	anchors := slices.Concat(c.within, c.beside)
	if len(anchors) == 1 && len(c.mouths) == 1 {
		anchors = append(anchors, anchor{c.mouths[0], Grey})
	}
	if len(anchors) != 2 || c.isNear(anchors[0].at, anchors[1].at) {
		return ends{}, false
	}
	e := between(anchors[0], anchors[1], 0.75)
	e.doubt = "The ends were taken from the marks beside the maze."
	return e, true
}

// mouthAndCentre is the usual round maze: one way in, to the middle.
func (c clues) mouthAndCentre() (ends, bool) {
	if len(c.mouths) != 1 {
		return ends{}, false
	}
	var sum image.Point
	inside := 0
	for i, isOutside := range c.outside {
		if !isOutside {
			sum, inside = sum.Add(c.point(i)), inside+1
		}
	}
	centre, ok := c.snap(sum.Div(inside), diagonalOf(c.box))
	e := ends{start: c.mouths[0], goal: centre, weight: 0.7}
	const smallestHall = 0.7 // corridors from its middle to a wall
	if c.room[c.index(centre)].pixels() < smallestHall*c.corridor {
		e.weight, e.doubt = 0.55, "The outer wall has one gap, so the middle was taken for the goal."
	}
	return e, ok
}

// manyMouths takes the two gaps with the longest way between them.
func (c clues) manyMouths() (ends, bool) {
	if len(c.mouths) < 3 || len(c.mouths) > mostMouths {
		return ends{}, false
	}
	widest := slices.Clone(c.mouths)
	slices.SortStableFunc(widest, func(a, b image.Point) int { return cmp.Compare(c.room[c.index(b)], c.room[c.index(a)]) })
	const mostTried = 4
	widest = widest[:min(len(widest), mostTried)]
	e, longest := ends{weight: 1.5 / float64(len(c.mouths))}, int32(0)
	for i, from := range widest[:len(widest)-1] {
		moves := c.steps(c.open, c.size(), c.index(from))
		for _, to := range widest[i+1:] {
			if moves[c.index(to)] > longest {
				e.start, e.goal, longest = from, to, moves[c.index(to)]
			}
		}
	}
	e.doubt = fmt.Sprintf("The outer wall has %d gaps, so the ends are a guess.", len(c.mouths))
	return e, longest > 0
}

// NoEnds is the doubt about a maze that shows neither gaps nor marks.
const NoEnds = "The picture shows no entrance and exit, so the ends are a guess."

func (c clues) corners() (ends, bool) {
	start, ok := c.snap(c.box.Min, diagonalOf(c.box))
	goal, _ := c.snap(c.box.Max, diagonalOf(c.box))
	e := ends{start: start, goal: goal, weight: 0.25, doubt: NoEnds}
	if len(c.mouths) > mostMouths {
		e.weight /= 3
	}
	return e, ok
}
