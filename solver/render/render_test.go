package render_test

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"io"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/render"
)

func generated(t testing.TB, side int) mazetest.Case {
	t.Helper()
	m, err := generate.Spec{Rows: side, Cols: side, Seed: 1}.Maze(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return mazetest.Case{Grid: m.Grid, Start: m.Start, Goal: m.Goal}
}

func solvedScene(t testing.TB, c mazetest.Case, algorithm solver.Algorithm) (render.Scene, solver.Result) {
	t.Helper()
	result, err := solver.Solve(t.Context(), c.Grid, c.Start, c.Goal, algorithm)
	if err != nil {
		t.Fatal(err)
	}
	return render.Scene{
		Walls: render.NewLayer(c.Grid.Walls()), Explored: render.NewLayer(result.Explored), Route: render.NewRoute(t.Context(), c.Grid, result.Path),
	}, result
}

func drawn(scene render.Scene, view render.View, width, height int) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, width, height))
	render.Draw(frame, scene, view, render.Light())
	return frame
}

func TestEachCellHasItsColourUnderAnyView(t *testing.T) {
	rng, palette := mazetest.Rand(14), render.Light()
	for range 300 {
		c := mazetest.Random(rng, 30, 150)
		scene, result := solvedScene(t, c, solver.BFS)
		onPath := map[solver.Point]bool{}
		for cell := range result.Path.Cells() {
			onPath[cell] = result.Path.Moves() > 0
		}
		view := render.View{Cell: render.SnapCell(1 + 30*rng.Float64()*rng.Float64()), Origin: image.Pt(rng.IntN(400)-300, rng.IntN(200)-100)}
		frame := drawn(scene, view, 200, 150)
		for i := range 32 * 152 {
			cell := solver.Point{Row: i/152 - 1, Col: i%152 - 1}
			want, centre := palette.Floor, view.Centre(cell)
			switch {
			case !centre.In(frame.Rect) || c.Start == c.Goal && cell == c.Start:
				continue
			case !c.Grid.Contains(cell):
				want = palette.Background
			case c.Grid.At(cell) == solver.Wall:
				want = palette.Wall
			case onPath[cell]:
				want = palette.Path
			case result.Explored.Has(cell):
				want = palette.Explored
			}
			if got := frame.RGBAAt(centre.X, centre.Y); got != want || view.CellAt(centre) != cell {
				t.Fatalf("%v is %v, want %v, under %+v", cell, got, want, view)
			}
		}
	}
}

func TestAPathThatTouchesItselfIsALineAndNotABlot(t *testing.T) {
	c := mazetest.Case{Grid: mazetest.Grid("00 00"), Goal: solver.Point{Col: 1}}
	scene, _ := solvedScene(t, c, solver.DFS) // down, across and up
	frame := drawn(scene, render.View{Cell: 40}, 80, 80)
	if path := render.Light().Path; frame.RGBAAt(40, 60) != path || frame.RGBAAt(40, 20) == path {
		t.Errorf("the bottom link is %v and the top one %v", frame.RGBAAt(40, 60), frame.RGBAAt(40, 20))
	}
}

func TestZoomedOutALatticeIsAnEvenTone(t *testing.T) {
	c := mazetest.Open(1024, 1024)
	for i := range 1024 * 512 {
		c.Grid.Set(solver.Point{Row: i / 512, Col: i % 512 * 2}, solver.Wall)
	}
	for _, size := range []float64{0.9, 0.51, 0.37, 0.11} {
		frame, tones := drawn(render.Scene{Walls: render.NewLayer(c.Grid.Walls())}, render.View{Cell: size}, 100, 100), map[color.RGBA]bool{}
		for i := range 100 * 100 {
			tones[frame.RGBAAt(i%100, i/100)] = true
		}
		if len(tones) != 1 || tones[render.Light().Wall] || tones[render.Light().Floor] {
			t.Errorf("at %v pixels a cell the tones are %v", size, tones)
		}
	}
}

func TestZoomedOutAThinPathStaysVisible(t *testing.T) {
	scene, _ := solvedScene(t, mazetest.Open(1001, 1001), solver.AStar) // down the left side, then along the bottom
	for _, size := range []float64{0.9, 0.3, 0.07} {
		view := render.View{Cell: size}
		corner := view.Size(1001, 1001)
		frame := drawn(scene, view, corner.X, corner.Y)
		for i := range corner.X {
			if frame.RGBAAt(0, i) != render.Light().Path || frame.RGBAAt(i, corner.Y-1) != render.Light().Path {
				t.Fatalf("at %v pixels a cell the path has a gap at %d", size, i)
			}
		}
	}
}

func TestSVGIsWellFormedAndMergesRuns(t *testing.T) {
	c := mazetest.Case{Grid: mazetest.Grid("11111 00001 10001 10000"), Start: solver.Point{Row: 1}, Goal: solver.Point{Row: 3, Col: 4}}
	scene, _ := solvedScene(t, c, solver.BFS)
	scene.Ends = []solver.Point{c.Start, c.Goal}
	var out strings.Builder
	if err := render.WriteSVG(t.Context(), &out, scene, render.Style{Cell: 20}); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Walls struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
		Route struct {
			Points string `xml:"points,attr"`
		} `xml:"polyline"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &svg); err != nil {
		t.Fatal(err)
	}
	if svg.Walls.D != "M10 10h100v20h-100zM90 30h20v40h-20zM10 50h20v40h-20z" || svg.Route.Points != "20,40 40,40 40,80 100,80 " {
		t.Errorf("got %+v", svg)
	}
}

func TestATooLargePictureNamesTheCellSizeThatFits(t *testing.T) {
	scene := render.Scene{Walls: render.NewLayer(mazetest.Open(2001, 2001).Grid.Walls())}
	err := render.WritePNG(t.Context(), io.Discard, scene, render.Style{Cell: 20})
	if _, fits := (render.Style{Cell: 7}).Size(2001, 2001); err == nil || fits != nil || !strings.HasSuffix(err.Error(), "the largest cell size that fits is 7") {
		t.Errorf("got %v and %v", err, fits)
	}
}

func TestOnLattice(t *testing.T) {
	for text, want := range map[string]bool{"101 000 101": true, "101 000 100": false, "1010 0000 1010": false, "101": false} {
		if got := render.OnLattice(mazetest.Grid(text)); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

// BenchmarkFrame fills 1920 × 1080 with walls, explored cells, a path and markers.
// The open grid's path fills every cell, which is the worst case for the line.
func BenchmarkFrame(b *testing.B) {
	frame := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	for name, c := range map[string]mazetest.Case{"perfect": generated(b, 10001), "open": mazetest.Open(10001, 10001)} {
		scene, _ := solvedScene(b, c, solver.DFS)
		scene.Ends, scene.SmallestMarker, scene.Outlined = []solver.Point{c.Start, c.Goal}, 16, true
		scene.Prepare(b.Context())
		for _, size := range []float64{0.1, 0.2, 0.25, 0.49, 0.5, 0.99, 1, 1.5, 3.5, 4, 8, 16, 160} {
			b.Run(fmt.Sprintf("%s/%v", name, size), func(b *testing.B) {
				for b.Loop() {
					render.Draw(frame, scene, render.View{Cell: size}, render.Light())
				}
			})
		}
	}
}
