package picture

import (
	"image"
	"image/color"
)

// colourReader returns a function that gives a pixel as it looks on white paper.
func colourReader(img image.Image) func(x, y int) color.RGBA {
	// Every picture that the decoders make has this method, which does not allocate.
	typed := img.(image.RGBA64Image)
	if paletted, ok := img.(*image.Paletted); ok {
		colours := paletteOnWhite(paletted.Palette)
		return func(x, y int) color.RGBA { return colours[paletted.ColorIndexAt(x, y)] }
	}
	return func(x, y int) color.RGBA { return onWhite(typed.RGBA64At(x, y).RGBA()) }
}

func paletteOnWhite(palette color.Palette) (colours [256]color.RGBA) {
	for i, c := range palette[:min(len(palette), 256)] {
		colours[i] = onWhite(c.RGBA())
	}
	return colours
}

func onWhite(r, g, b, a uint32) color.RGBA {
	paper := 0xFFFF - a
	return color.RGBA{R: uint8((r + paper) >> 8), G: uint8((g + paper) >> 8), B: uint8((b + paper) >> 8), A: 0xFF}
}
