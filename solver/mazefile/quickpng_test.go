package mazefile

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"mazesolver/solver/internal/mazetest"
)

func TestQuickDecodingAgreesWithTheStandardDecoder(t *testing.T) {
	rng := mazetest.Rand(16)
	for i := range 300 {
		bounds := image.Rect(0, 0, 1+rng.IntN(70), 1+rng.IntN(40))
		grey, bits := image.NewGray(bounds), image.NewPaletted(bounds, color.Palette{color.Transparent, color.Black})
		for at := range grey.Pix { // slopes and noise, so that the encoder uses every filter
			grey.Pix[at], bits.Pix[at] = uint8(at%bounds.Dx()*(i%5)+at/bounds.Dx()*(i%7)+rng.IntN(1+i%9*i)), uint8(rng.IntN(2))
		}
		for _, want := range []image.Image{grey, bits} {
			var file bytes.Buffer
			if err := png.Encode(&file, want); err != nil {
				t.Fatal(err)
			}
			config, _ := png.DecodeConfig(bytes.NewReader(file.Bytes()))
			got := decodeQuickly(t.Context(), file.Bytes(), config)
			if got == nil || decodeQuickly(t.Context(), file.Bytes()[:file.Len()-20], config) != nil {
				t.Fatal("a whole file was refused, or a cut one accepted")
			}
			for at := range grey.Pix {
				x, y := at%bounds.Dx(), at/bounds.Dx()
				if color.RGBAModel.Convert(got.At(x, y)) != color.RGBAModel.Convert(want.At(x, y)) {
					t.Fatalf("picture %d differs at %d,%d", i, x, y)
				}
			}
		}
	}
}
