package picture

import "math"

// axis is the lattice along one direction.
type axis struct {
	origin, extent int
	periods        int // blocks, or rooms
	line           int // the thickness of a line; 0 for blocks
}

func (a axis) pitch() float64 { return float64(a.extent-a.line) / float64(a.periods) }

func (a axis) cells() int {
	if a.line == 0 {
		return a.periods
	}
	return 2*a.periods + 1
}

// span returns where a cell begins and ends, in pixels that may be fractional.
func (a axis) span(i int) (from, to float64) {
	pitch, line := a.pitch(), float64(a.line)
	if a.line == 0 {
		from = float64(a.origin) + float64(i)*pitch
		return from, from + pitch
	}
	from = float64(a.origin) + float64(i/2)*pitch
	if i%2 == 0 {
		return from, from + line
	}
	return from + line, from + pitch
}

func (a axis) middle(i int) int {
	from, to := a.span(i)
	return int((from + to) / 2)
}

func (a axis) cellAt(pixel int) int {
	along := (float64(pixel-a.origin) + 0.5) / a.pitch()
	periods := math.Floor(along)
	within := along - periods
	switch {
	case a.line == 0:
		return int(periods)
	case within*a.pitch() < float64(a.line):
		return 2 * int(periods)
	}
	return 2*int(periods) + 1
}

// tolerance is how far an edge may lie from where the lattice has it. It covers
// well under the whole pitch, so that a wrong lattice does not fit by chance.
func (a axis) tolerance() float64 {
	slack := lineSlack
	if a.line == 0 {
		slack = blockSlack
	}
	return min(slack.most*a.pitch(), max(slack.pixels, slack.usual*a.pitch()))
}

// edgeSlack is a tolerance: the usual share of the pitch, but at least the pixels
// that scaling blurs, and at most a larger share.
type edgeSlack struct{ usual, pixels, most float64 }

// A lattice of lines has two edges to a period, so each gets half the share.
var blockSlack, lineSlack = edgeSlack{0.12, 1.5, 0.3}, edgeSlack{0.06, 1.2, 0.15}
