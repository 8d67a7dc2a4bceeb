package survey

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

// photo is the picture that is surveyed.
type photo struct {
	area
	colours []color.RGBA
}

func photoOf(img *image.RGBA) photo {
	p := photo{area: area{img.Rect.Inset(-1)}}
	p.colours = make([]color.RGBA, p.size())
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			p.colours[p.index(image.Pt(x, y))] = img.RGBAAt(x, y)
		}
	}
	return p
}

// mask is one guess at what is wall: whatever is darker, in some tone, than a share of the paper nearby.
type mask struct {
	tone   func(color.RGBA) uint8
	share  float64
	light  bool    // the walls are lighter than the floor
	prior  float64 // how much less likely it is than the usual one
	finest float64 // lines thinner than this, in pixels, are not wall
}

func darkest(c color.RGBA) uint8   { return min(c.R, c.G, c.B) }
func negative(c color.RGBA) uint8  { return 255 - max(c.R, c.G, c.B) }
func lightness(c color.RGBA) uint8 { return uint8((3*int(c.R) + 6*int(c.G) + int(c.B)) / 10) }
func darkness(c color.RGBA) uint8  { return 255 - lightness(c) }

// The shares of the paper's brightness: for print, for pencil, and for bold walls on a busy ground.
const usualShare, faintShare, boldShare = 0.72, 0.86, 0.5

var masks = []mask{
	{tone: darkest, share: usualShare, prior: 1},
	{tone: negative, share: usualShare, light: true, prior: 1},
	{tone: darkest, share: faintShare, prior: 0.8},
	{tone: darkest, share: boldShare, prior: 0.8},
	{tone: negative, share: boldShare, light: true, prior: 0.8},
	{tone: lightness, share: usualShare, prior: 0.7}, // for a coloured floor
	{tone: darkness, share: usualShare, light: true, prior: 0.7},
}

// masksFor returns the masks that the user's hints leave, the likeliest first.
func (p photo) masksFor(h Hints) []mask {
	if h.WallColour != nil {
		return []mask{{tone: unlikeness(*h.WallColour), share: h.shareOr(boldShare), prior: 1}}
	}
	const againstTheGround = 0.5 // walls of the ground's own tone are rarer
	var chosen []mask
	isDark := p.isDark()
	for _, m := range masks {
		if m.light && h.Dark || !m.light && h.Light || h.Share > 0 && m.share != usualShare {
			continue
		}
		if m.share = h.shareOr(m.share); m.light && !isDark && !h.Light {
			m.prior *= againstTheGround
		}
		chosen = append(chosen, m)
	}
	slices.SortStableFunc(chosen, func(a, b mask) int { return cmp.Compare(b.prior, a.prior) })
	return chosen
}

func unlikeness(to color.RGBA) func(color.RGBA) uint8 {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return func(c color.RGBA) uint8 { return max(gap(c.R, to.R), gap(c.G, to.G), gap(c.B, to.B)) }
}

// isDark reports whether most of the picture is darker than paper in any light.
func (p photo) isDark() bool {
	const dimmestPaper = 140
	dark := 0
	for _, c := range p.colours {
		if lightness(c) < dimmestPaper {
			dark++
		}
	}
	return 2*dark > len(p.colours)
}

const (
	tilesAcross   = 48 // the paper's brightness is taken in so many tiles
	smallestTile  = 6  // pixels
	paperReach    = 3  // tiles; a dark patch wider than twice this is ground, not wall
	leastContrast = 20 // below the paper; the noise of a dark table has less
)

func (p photo) walls(m mask) []bool {
	tones := make([]uint8, p.size())
	for i, c := range p.colours {
		tones[i] = m.tone(c)
	}
	tile := max(smallestTile, max(p.Dx(), p.Dy())/tilesAcross)
	tiles, paper := p.paper(tones, tile)
	limits := make([]int, len(paper))
	for i, tone := range paper {
		limits[i] = min(int(m.share*float64(tone)), int(tone)-leastContrast)
	}
	walls := make([]bool, p.size())
	for y := 1; y < p.Dy()-1; y++ {
		row := limits[y/tile*tiles.Dx():]
		for x := 1; x < p.Dx()-1; x++ {
			walls[y*p.Dx()+x] = int(tones[y*p.Dx()+x]) < row[x/tile]
		}
	}
	if m.finest > 0 {
		return p.withoutFineLines(walls, distanceOf(m.finest/2))
	}
	return walls
}

// withoutFineLines keeps the walls that a disc fits in, once any hatching is filled.
func (a area) withoutFineLines(walls []bool, radius distance) []bool {
	grown := func(set []bool, isSet bool, by distance) []bool {
		d := a.distances(a.where(func(i int) bool { return set[i] == isSet }), nil)
		return a.where(func(i int) bool { return d[i] <= by == isSet })
	}
	return grown(grown(grown(walls, true, radius), false, 2*radius), true, radius)
}

// paper returns the ground's tone in each tile. Spreading the bright tiles and then
// the dark ones wipes out walls, but keeps the edge of a shadow where it is.
func (p photo) paper(tones []uint8, tile int) (area, []uint8) {
	tiles := area{image.Rect(0, 0, (p.Dx()+tile-1)/tile, (p.Dy()+tile-1)/tile)}
	paper := make([]uint8, tiles.size())
	for t := range paper {
		corner := tiles.point(t).Mul(tile).Add(p.Min)
		box := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(tile, tile))}.Intersect(p.inner())
		var counts [256]int
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for _, tone := range tones[p.index(image.Pt(box.Min.X, y)):][:box.Dx()] {
				counts[tone]++
			}
		}
		const brightestOneIn = 4 // are glare or grain
		tone := 255
		for brighter := counts[tone]; tone > 0 && brightestOneIn*brighter <= box.Dx()*box.Dy(); brighter += counts[tone] {
			tone--
		}
		paper[t] = uint8(tone)
	}
	spread := func(from []uint8, pick func(a, b uint8) uint8) []uint8 {
		to := slices.Clone(from)
		for t := range to {
			near := image.Rectangle{Min: tiles.point(t), Max: tiles.point(t).Add(image.Pt(1, 1))}.Inset(-paperReach).Intersect(tiles.Rectangle)
			for y := near.Min.Y; y < near.Max.Y; y++ {
				for x := near.Min.X; x < near.Max.X; x++ {
					to[t] = pick(to[t], from[tiles.index(image.Pt(x, y))])
				}
			}
		}
		return to
	}
	bright := spread(paper, func(a, b uint8) uint8 { return max(a, b) })
	return tiles, spread(bright, func(a, b uint8) uint8 { return min(a, b) })
}
