package render

import (
	"image"
	"image/draw"
	"strings"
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

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // it is built in
	return parsed
})

var glyphs struct {
	sync.Mutex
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
	// The size is positive, so this cannot fail.
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull})
	bounds, mask, from, advance, _ := face.Glyph(fixed.Point26_6{}, char)
	g := glyph{image.NewAlpha(bounds), advance.Round()}
	draw.Draw(g.mask, bounds, mask, from, draw.Src)
	glyphs.drawn[key] = g
	return g
}

func textWidth(text string, size int) (width int) {
	for _, char := range text {
		width += glyphFor(char, size).advance
	}
	return width
}

// wrapped parts a text into lines of at most a width, at its blanks.
func wrapped(text string, size, width int) (lines []string) {
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+" "+word, size) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// lacking returns the first character of a text that the font cannot draw.
func lacking(text string) (char rune, lacks bool) {
	for _, char := range text {
		if index, _ := typeface().GlyphIndex(nil, char); index == 0 {
			return char, true
		}
	}
	return 0, false
}

// capitalHeight is a share of the font's size.
const capitalHeight = 0.73

// write draws a text centred on a pixel.
func (c canvas) write(text string, centre image.Point, size int, ink pixel) {
	pen := centre.Add(image.Pt(0, int(capitalHeight*float64(size)/2+0.5)))
	pen.X -= textWidth(text, size) / 2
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
