package survey

import (
	"image"
	"image/color"
	"slices"
)

// Hue is a colour's family.
type Hue uint8

// The hues.
const (
	Grey Hue = iota
	Red
	Yellow
	Green
	Cyan
	Blue
	Magenta
	NumHues
)

const (
	leastChroma          = 64 // a JPEG's fringes round grey have less
	strongChannelPercent = 60 // parts orange from yellow
)

// HueOf returns Grey for a colour that is near it.
func HueOf(c color.RGBA) Hue {
	high, low := int(max(c.R, c.G, c.B)), int(min(c.R, c.G, c.B))
	if high-low < leastChroma {
		return Grey
	}
	strong := func(channel uint8, weight int) int {
		if 100*(int(channel)-low) > strongChannelPercent*(high-low) {
			return weight
		}
		return 0
	}
	return [8]Hue{1: Blue, 2: Green, 3: Cyan, 4: Red, 5: Magenta, 6: Yellow}[strong(c.R, 4)|strong(c.G, 2)|strong(c.B, 1)]
}

// Startness is how much a mark of this hue suggests the start: green most, and red least.
func (h Hue) Startness() int {
	return [NumHues]int{Green: 3, Blue: 2, Cyan: 2, Yellow: 1, Magenta: 1, Grey: 1}[h]
}

// spot is a dot, an arrow or a word that may show an end.
type spot struct {
	piece
	hue Hue
}

// patches returns the picture's pieces of colour, by hue.
func (p photo) patches() (patches [NumHues][]piece) {
	hues := make([]Hue, p.size())
	var used [NumHues]bool
	for i, c := range p.colours {
		hues[i] = HueOf(c)
		used[hues[i]] = true
	}
	for hue := Red; hue < NumHues; hue++ {
		if used[hue] {
			_, pieces := p.pieces(p.where(func(i int) bool { return hues[i] == hue }), p.sidesAndCorners())
			patches[hue] = pieces[1:]
		}
	}
	return patches
}

const (
	longestSpot      = 2.5  // corridors; anything longer is a wall, a drawn solution or clip art
	longestSpotShare = 0.05 // of the maze's diagonal, where corridors are very fine
	smallestSpot     = 0.2  // corridors across; anything smaller is a fringe
	leastSpotPixels  = 9
	thinnestSpot     = 5 // length over breadth; anything thinner is a line
	mostOfAHue       = 2 // more are decoration, such as a dot at each corner
)

// colouredSpots returns the compact patches near a body, in hues that nothing larger in it is drawn in.
func colouredSpots(patches [NumHues][]piece, b body) (spots []spot) {
	longest := max(longestSpot*b.corridor, longestSpotShare*diagonalOf(b.box))
	near := b.box.Inset(-int(longest))
	// Where walls meet, their own colour is strongest.
	narrowest := max(smallestSpot*b.corridor, min(2*b.thickness, b.corridor/2))
	for hue, pieces := range patches {
		var compact []spot
		inCompact, inOthers := 0, 0
		for _, p := range pieces {
			switch {
			case !p.centre().In(near):
			case p.length() > longest || p.length() > thinnestSpot*p.breadth():
				inOthers += p.pixels
			case p.pixels >= leastSpotPixels && p.breadth() >= narrowest:
				compact, inCompact = joined(compact, spot{p, Hue(hue)}), inCompact+p.pixels
			default:
				inOthers += p.pixels
			}
		}
		const longestWord = 3 // spots
		isFringe := slices.ContainsFunc(compact, func(s spot) bool { return s.length() > longestWord*longest })
		if inCompact > inOthers && len(compact) <= mostOfAHue && !isFringe {
			spots = append(spots, compact...)
		}
	}
	return spots
}

// joined adds a spot, or merges it with one that it nearly touches, as the letters of a word do.
func joined(spots []spot, s spot) []spot {
	reach := s.box.Inset(-int(s.length()))
	if i := slices.IndexFunc(spots, func(other spot) bool { return other.box.Overlaps(reach) }); i >= 0 {
		s.box, s.pixels = s.box.Union(spots[i].box), s.pixels+spots[i].pixels
		return joined(slices.Delete(spots, i, i+1), s)
	}
	return append(spots, s)
}

// isBlob reports whether a stroke is a dot, a ring or a letter that stands free in a
// corridor. A post is no thicker than the walls.
func (b body) isBlob(p piece) bool {
	const squarest, widest, thicker = 1.7, 1.0, 1.6
	return p.length() <= squarest*p.breadth() && p.length() <= widest*b.corridor && p.breadth() >= max(smallestSpot*b.corridor, thicker*b.thickness, 4)
}

func (s spot) covers(p image.Point) bool { return p.In(s.box.Inset(-1)) }
