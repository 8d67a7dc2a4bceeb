package mazefile_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/render"
)

// released returns a file as the first release wrote it. These files must never be made again.
func released(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "02aa64b", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWhatTheFirstReleaseWroteOpensWhole(t *testing.T) {
	for name, want := range map[string]struct {
		start, goal solver.Point
		style       string
	}{
		"export.txt":   {at(1, 11), at(7, 1), "0/1 text"}, // marks do not say which way they run
		"plain.png":    {at(7, 1), at(1, 11), "PNG picture, exported by Maze Solver"},
		"thin.png":     {at(7, 1), at(1, 11), "PNG picture, exported by Maze Solver"},
		"coloured.png": {at(7, 1), at(1, 11), "PNG picture, exported by Maze Solver"},
	} {
		m := read(t, released(t, name))
		if m.Grid.String() != released(t, "maze.txt") || m.Start != want.start || m.Goal != want.goal || m.Style != want.style || len(m.Notes) > 0 {
			t.Errorf("%s: %s from %v to %v, with notes %q:\n%v", name, m.Style, m.Start, m.Goal, m.Notes, m.Grid)
		}
	}
}

func TestExportsAreWrittenAsTheFirstReleaseWroteThem(t *testing.T) {
	m := read(t, released(t, "maze.txt"))
	m.Start, m.Goal = at(7, 1), at(1, 11)
	e := solved(t, m, solver.BFS)
	if got := written(t, mazefile.Text, e); got != released(t, "export.txt") {
		t.Errorf("the export is\n%s", got)
	}
	// The pixels may be drawn and packed in other ways, but not the chunks before them.
	beforePixels := func(png string) []byte {
		head, _, _ := bytes.Cut([]byte(png), []byte("IDAT"))
		const lengthField = 4
		return head[:len(head)-lengthField]
	}
	for name, style := range map[string]render.Style{
		"plain.png": {Cell: 12}, "thin.png": {Cell: 12, Thin: true}, "coloured.png": {Cell: 12, Palette: render.Light()},
	} {
		e.Picture = style
		if got := beforePixels(written(t, mazefile.PNG, e)); !bytes.Equal(got, beforePixels(released(t, name))) {
			t.Errorf("%s now begins %q", name, got)
		}
	}
}
