package picture

import (
	"context"
	"image"

	"mazesolver/solver"
	"mazesolver/solver/internal/stamp"
	"mazesolver/solver/mazefile/internal/reading"
	"mazesolver/solver/render"
)

// sameInk is how far a channel may be from the stamp's wall colour: less than any
// two colours of a palette are apart.
const sameInk = 24

// readStamped reads a picture that this program exported, by the layout noted in it.
func readStamped(ctx context.Context, img image.Image, data []byte) (r reading.Reading, place placement, ok bool) {
	s, found := stamp.Find(data)
	if !found || s.Cell < 1 || s.Margin < 0 || solver.CheckSize(s.Rows, s.Cols) != nil {
		return r, place, false
	}
	view := render.View{Cell: float64(s.Cell), Origin: image.Pt(s.Margin, s.Margin), Thin: s.Thin}
	if view.Size(s.Rows, s.Cols).Add(view.Origin.Mul(2)) != img.Bounds().Size() {
		return r, place, false
	}
	r, _ = reading.New(s.Rows, s.Cols, "exported by Maze Solver") // the size has been checked
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < sameInk }
	at, walls := colourReader(img), r.Walls()
	for row := 0; row < s.Rows && ctx.Err() == nil; row++ {
		for col := range s.Cols {
			centre := view.Centre(solver.Point{Row: row, Col: col})
			c := at(centre.X, centre.Y)
			walls.Put(row, col, near(c.R, s.Wall.R) && near(c.G, s.Wall.G) && near(c.B, s.Wall.B))
		}
	}
	if r.Grid.Contains(s.Start) && r.Grid.Contains(s.Goal) {
		r.Grid.Set(s.Start, solver.Open)
		r.Grid.Set(s.Goal, solver.Open)
		r.Clues = reading.Clues{Starts: []solver.Point{s.Start}, Goals: []solver.Point{s.Goal}}
	}
	return r, placement{centre: view.Centre, cellAt: view.CellAt, room: s.Cell}, true
}
