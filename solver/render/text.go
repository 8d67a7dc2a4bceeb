package render

import (
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

type glyphKey struct {
	char rune
	size int
}

// glyph is a character's shape, placed relative to its baseline's left end.
type glyph struct {
	mask    *image.Alpha
	advance int
}

var glyphs struct {
	sync.Mutex
	font  *opentype.Font
	drawn map[glyphKey]glyph
}

func glyphFor(char rune, size int) glyph {
	glyphs.Lock()
	defer glyphs.Unlock()
	key := glyphKey{char, size}
	if g, ok := glyphs.drawn[key]; ok {
		return g
	}
	if glyphs.drawn == nil || len(glyphs.drawn) > 500 { // zooming visits many sizes
		glyphs.drawn = map[glyphKey]glyph{}
	}
	// The font is built in and the size is positive, so neither call can fail.
	if glyphs.font == nil {
		glyphs.font, _ = opentype.Parse(gobold.TTF)
	}
	face, _ := opentype.NewFace(glyphs.font, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull})
	bounds, mask, from, advance, _ := face.Glyph(fixed.Point26_6{}, char)
	g := glyph{image.NewAlpha(bounds), advance.Round()}
	draw.Draw(g.mask, bounds, mask, from, draw.Src)
	glyphs.drawn[key] = g
	return g
}

// write draws digits or capitals centred on a pixel.
func (c canvas) write(text string, centre image.Point, size int, ink pixel) {
	const capitalHeight = 0.73
	pen := centre.Add(image.Pt(0, int(capitalHeight*float64(size)/2+0.5)))
	width := 0
	for _, char := range text {
		width += glyphFor(char, size).advance
	}
	pen.X -= width / 2
	for _, char := range text {
		g := glyphFor(char, size)
		area := g.mask.Rect.Add(pen).Intersect(c.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if alpha := uint32(g.mask.AlphaAt(x-pen.X, y-pen.Y).A); alpha > 0 {
					c.mix(x, y, ink, alpha+1)
				}
			}
		}
		pen.X += g.advance
	}
}
