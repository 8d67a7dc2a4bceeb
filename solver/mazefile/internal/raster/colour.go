package raster

import (
	"image"
	"image/color"
)

// Colours returns a function that gives a pixel as it looks on white paper.
func Colours(img image.Image) func(x, y int) color.RGBA {
	if paletted, ok := img.(*image.Paletted); ok {
		colours := PaletteOnWhite(paletted.Palette)
		return func(x, y int) color.RGBA { return colours[paletted.ColorIndexAt(x, y)] }
	}
	if photo, ok := img.(*image.YCbCr); ok { // twelve million pixels feel the general way
		return func(x, y int) color.RGBA {
			chroma := photo.COffset(x, y)
			r, g, b := color.YCbCrToRGB(photo.Y[photo.YOffset(x, y)], photo.Cb[chroma], photo.Cr[chroma])
			return color.RGBA{R: r, G: g, B: b, A: 0xFF}
		}
	}
	at := pixelsOf(img)
	return func(x, y int) color.RGBA { return onWhite(at(x, y).RGBA()) }
}

// PaletteOnWhite returns a palette as it looks on white paper.
func PaletteOnWhite(palette color.Palette) (colours [256]color.RGBA) {
	for i, c := range palette[:min(len(palette), 256)] {
		colours[i] = onWhite(c.RGBA())
	}
	return colours
}

func onWhite(r, g, b, a uint32) color.RGBA {
	paper := 0xFFFF - a
	return color.RGBA{R: uint8((r + paper) >> 8), G: uint8((g + paper) >> 8), B: uint8((b + paper) >> 8), A: 0xFF}
}
