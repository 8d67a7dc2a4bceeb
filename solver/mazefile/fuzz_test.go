package mazefile_test

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

// opensSoundly checks that data is refused, or gives a maze that can be solved,
// written in its own style, and written as native text that reads back the same.
func opensSoundly(t *testing.T, data []byte, invert bool) {
	m, err := mazefile.Options{Invert: invert}.Read(t.Context(), bytes.NewReader(data))
	if err != nil {
		return
	}
	result, err := solver.Solve(t.Context(), m.Grid, m.Start, m.Goal, solver.BFS)
	if err != nil && m.Grid.Walls().Len() < m.Grid.Rows()*m.Grid.Cols() {
		t.Fatalf("the ends are unusable: %v", err)
	}
	if err := mazefile.Source.Write(t.Context(), io.Discard, mazefile.Export{Maze: m, Result: result}); err != nil && m.HasSource() {
		t.Fatal(err)
	}
	text := written(t, mazefile.Text, mazefile.Export{Maze: m})
	if written(t, mazefile.Text, mazefile.Export{Maze: read(t, text)}) != text {
		t.Fatalf("native text changed on reading:\n%s", text)
	}
}

func FuzzText(f *testing.F) {
	for _, test := range append(nativeReadings, otherReadings...) {
		f.Add([]byte(test.text), false)
	}
	for _, test := range refusals {
		if len(test.text) < 1000 {
			f.Add([]byte(test.text), true)
		}
	}
	f.Fuzz(opensSoundly)
}

// A text made of a few of the pieces that the reader looks for gets further into it than random bytes do.
func TestScrambledPiecesOfMazesAreReadOrRefused(t *testing.T) {
	pieces := strings.Split("\n/\n\n/ /,/;/\t/|/+/--/-/_/0/1/2/3/03/2 2\n/#/./S/E/P/[/]/\"/$/Maze/0)/:/(/x/█/IN-->", "/")
	rng := mazetest.Rand(9)
	for range 3000 {
		few := []string{"\n"}
		for range 1 + rng.IntN(6) {
			few = append(few, pieces[rng.IntN(len(pieces))])
		}
		var text []byte
		for range 1 + rng.IntN(22) {
			text = append(text, few[rng.IntN(len(few))]...)
		}
		opensSoundly(t, text, false)
	}
}

func FuzzPictureFile(f *testing.F) {
	m := generated(f, generate.Spec{Rows: 7, Cols: 7})
	for _, kind := range []string{"png", "1-bit png", "gif", "bmp", "jpeg"} {
		f.Add([]byte(encode(f, sketch{1, 4, 1, 0, color.Black, color.White}.draw(m.Grid), kind)), false)
	}
	f.Add([]byte(written(f, mazefile.PNG, mazefile.Export{Maze: m})), true)
	f.Fuzz(func(t *testing.T, data []byte, invert bool) {
		if config, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && config.Width*config.Height > 1<<20 {
			t.Skip("too slow to learn from")
		}
		opensSoundly(t, data, invert)
	})
}

// FuzzPixels gets past the decoders' checksums, to the search for a lattice.
func FuzzPixels(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x00\x01\x01\x00\x00\x01\x02\x03\x01\x00\x00\x00\x00"), uint8(4), uint8(11))
	f.Fuzz(func(t *testing.T, pixels []byte, columns, scale uint8) {
		cols, size := 1+int(columns)%48, 1+int(scale)%16
		inks := color.Palette{color.Black, color.White, redInk, greenInk}
		img := image.NewPaletted(image.Rect(0, 0, cols*size, min(48, 1+len(pixels)/cols)*size), inks)
		for i, ink := range pixels {
			paint(img, image.Rect(0, 0, size, size).Add(image.Pt(i%cols, i/cols).Mul(size)), inks[ink%4])
		}
		opensSoundly(t, []byte(encode(t, img, "png")), scale > 127)
	})
}
