package mazefile_test

import (
	"fmt"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

// walledRooms is a generated maze with its two gaps shut, seen room by room.
type walledRooms struct {
	grid       *solver.Grid
	rows, cols int
}

func randomRooms(t *testing.T, seed int) walledRooms {
	rows, cols := 4+seed%5, 4+seed%7
	m := generated(t, generate.Spec{Rows: 2*rows + 1, Cols: 2*cols + 1, Seed: uint64(seed), Kind: generate.Kinds()[seed%4]})
	m.Grid.Set(m.Start, solver.Wall)
	m.Grid.Set(m.Goal, solver.Wall)
	return walledRooms{m.Grid, rows, cols}
}

// each writes every room, given 1 for a wall on its north, east, south and west side.
func (w walledRooms) each(between, betweenRows string, write func(row, col, n, e, s, w int) string) string {
	var lines []string
	for row := range w.rows {
		var rooms []string
		for col := range w.cols {
			wall := func(d solver.Direction) int { return int(w.grid.At(at(2*row+1, 2*col+1).Step(d)) - solver.Open) }
			rooms = append(rooms, write(row, col, wall(solver.North), wall(solver.East), wall(solver.South), wall(solver.West)))
		}
		lines = append(lines, strings.Join(rooms, between))
	}
	return strings.Join(lines, betweenRows)
}

// Where a style has ends, they are the rooms at row 0, column 1 and row 3, column 2.
var roomStyles = []struct {
	name    string
	hasEnds bool
	write   func(walledRooms) string
}{
	{"pyamaze", false, func(r walledRooms) string {
		return "  cell  ,E,W,N,S\r\n" + r.each("", "", func(row, col, n, e, s, w int) string {
			return fmt.Sprintf("\"(%d, %d)\",%d,%d,%d,%d\r\n", row+1, col+1, 1-e, 1-w, 1-n, 1-s)
		})
	}},
	{"hex digits", true, func(r walledRooms) string {
		return r.each("", "\n", func(_, _, n, e, s, w int) string { return fmt.Sprintf("%X", n+2*e+4*s+8*w) }) + "\n\n1,0\n2,3\nSESSE\n"
	}},
	{"numbers for the ways out", false, func(r walledRooms) string {
		return r.each(" ", "\n", func(_, _, n, e, s, w int) string { return fmt.Sprint(15 - w - 2*n - 4*e - 8*s) })
	}},
	{"objects with walls", true, func(r walledRooms) string {
		return `{"start": {"row": 0, "col": 1}, "goal": {"row": 3, "col": 2}, "maze": [[` + r.each(",", "],\n[", func(_, _, n, e, s, w int) string {
			return fmt.Sprintf(`{"north": %t, "east": %t, "south": %t, "west": %t}`, n == 1, e == 1, s == 1, w == 1)
		}) + "]]}"
	}},
	{"a flat list of objects with ways", false, func(r walledRooms) string {
		return `{"cells":[` + r.each(",", ",", func(row, col, n, e, s, w int) string {
			return fmt.Sprintf(`{"x":%d,"y":%d,"open":{"top":%t,"right":%t,"bottom":%t,"left":%t}}`, col, row, n == 0, e == 0, s == 0, w == 0)
		}) + "]}"
	}},
	{"objects that list their moves", false, func(r walledRooms) string {
		return "[[" + r.each(",", "],[", func(_, _, n, e, s, w int) string {
			return `{"cost": 1, "move": "` + "n,"[2*n:] + "e,"[2*e:] + "s,"[2*s:] + "w"[w:] + `"}`
		}) + "]]"
	}},
	{"right walls without the last", false, func(r walledRooms) string {
		return fmt.Sprintf("%d %d\n%s\n\n%s\n", r.rows, r.cols,
			r.each(" ", "\n", func(_, col, _, e, _, _ int) string { return fmt.Sprint(e * min(1, r.cols-1-col)) }),
			r.each(" ", "\n", func(_, _, _, _, s, _ int) string { return fmt.Sprint(s) }))
	}},
	{"right and bottom walls", false, func(r walledRooms) string {
		return fmt.Sprintf("%d %d\n%s\n\n%s\n", r.rows, r.cols,
			r.each(" ", "\n", func(_, _, _, e, _, _ int) string { return fmt.Sprint(e) }),
			r.each(" ", "\n", func(_, _, _, _, s, _ int) string { return fmt.Sprint(s) }))
	}},
}

func TestRandomRoomsAreReadBackInEveryStyle(t *testing.T) {
	for _, style := range roomStyles {
		for seed := range 60 {
			want := randomRooms(t, seed)
			text := style.write(want)
			m := read(t, text)
			if m.Grid.String() != want.grid.String() || len(m.Notes) > 0 || style.hasEnds && (m.Start != at(1, 3) || m.Goal != at(7, 5)) {
				t.Fatalf("%s: from %v to %v, with notes %q, from\n%s\ngot\n%v", style.name, m.Start, m.Goal, m.Notes, text, m.Grid)
			}
		}
	}
}

func TestAListOfEachRoomsWallsIsNeverTakenForAGrid(t *testing.T) {
	for seed := range 20 {
		r := randomRooms(t, seed)
		size := fmt.Sprintln(r.rows, r.cols)
		flags := func(format, between, betweenRows string) string {
			return r.each(between, betweenRows, func(row, col, n, e, s, w int) string { return fmt.Sprintf(format, row, col, n, e, s, w) })
		}
		bare, placed := flags("%[3]d %d %d %d\n", "", ""), flags("%d,%d,%d,%d,%d,%d\n", "", "")
		for _, text := range []string{
			placed, size + bare, "N E S W\n" + bare, size + flags("%[4]d %d\n", "", ""), size + flags("%[3]d%d%d%d\n", "", ""),
			"[[" + flags("[%[3]d, %d, %d, %d]", ", ", "],\n [") + "]]",
		} {
			if _, err := mazefile.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), "walls") {
				t.Errorf("%q gave the error %v", text, err)
			}
		}
		for _, text := range []string{bare, "A maze\n" + bare, strings.NewReplacer("0", "true", "1", "false").Replace(bare)} {
			if m := read(t, text); !strings.Contains(strings.Join(m.Notes, " "), "four walls of each room") {
				t.Errorf("%q has the notes %q", text, m.Notes)
			}
		}
		if m := read(t, "row,col,N,E,S,W\n"+placed); m.Grid.String() != r.grid.String() {
			t.Errorf("with the heading that is advised, %q is\n%v", placed, m.Grid)
		}
	}
}

func TestAGridThatEndsInFittingWallsIsStillAGrid(t *testing.T) {
	for seed := range 20 {
		for _, before := range []string{"", "0 ", "1 0 ", "0 0 1 "} {
			r := randomRooms(t, seed)
			grid := r.each("", "", func(_, _, n, e, s, w int) string { return before + fmt.Sprintln(n, e, s, w) })
			size := fmt.Sprintln(r.rows*r.cols, 4+len(before)/2)
			for _, above := range []string{size, "A maze\n"} {
				if got := read(t, above+grid).Grid.String(); got != grid {
					t.Errorf("%q was read as\n%s", above+grid, got)
				}
			}
		}
	}
}

func TestANarrowGridIsNoListOfWalls(t *testing.T) {
	rng := mazetest.Rand(5)
	texts := []string{strings.Repeat("1 0 0 1\n", 24), "2 3\n" + strings.Repeat("0 0\n", 6)}
	for range 1000 {
		c := mazetest.Open(4+rng.IntN(30), 4)
		for _, cell := range c.Cells() {
			if rng.IntN(3) == 0 {
				c.Grid.Set(cell, solver.Wall)
			}
		}
		texts = append(texts, c.Grid.String())
	}
	for _, text := range texts {
		if m := read(t, "A narrow maze\n"+text); strings.Contains(strings.Join(m.Notes, " "), "four walls") {
			t.Errorf("%q has the notes %q", text, m.Notes)
		}
	}
}

// adjacency has a row and a column for each room, and a 1 where two are joined. own is what a room has for itself.
func (w walledRooms) adjacency(own solver.Cell) *solver.Grid {
	matrix := mazetest.Open(w.rows*w.cols, w.rows*w.cols).Grid
	for room := range w.rows * w.cols {
		matrix.Set(at(room, room), own)
		cell := at(2*(room/w.cols)+1, 2*(room%w.cols)+1)
		for way, next := range map[solver.Direction]int{solver.East: room + 1, solver.South: room + w.cols} {
			if w.grid.At(cell.Step(way)) == solver.Open {
				matrix.Set(at(room, next), solver.Wall)
				matrix.Set(at(next, room), solver.Wall)
			}
		}
	}
	return matrix
}

func TestAnAdjacencyMatrixGetsANote(t *testing.T) {
	isNoted := func(text string) bool {
		return strings.Contains(strings.Join(read(t, text).Notes, " "), "adjacency matrix")
	}
	for seed := range 20 {
		for _, own := range []solver.Cell{solver.Open, solver.Wall} {
			matrix := randomRooms(t, seed).adjacency(own)
			if text := matrix.String(); !isNoted(text) || !isNoted(strings.ReplaceAll(text, " ", ",")) {
				t.Errorf("there is no note on\n%s", text)
			}
			if matrix.Set(at(0, matrix.Cols()-1), solver.Wall); isNoted(matrix.String()) {
				t.Errorf("a 1 that joins no neighbours makes a grid of\n%v", matrix)
			}
		}
	}
	openField, diagonalWall := mazetest.Open(12, 12).Grid, mazetest.Open(12, 12).Grid
	for i := range 11 {
		diagonalWall.Set(at(i, i+1), solver.Wall)
		diagonalWall.Set(at(i+1, i), solver.Wall)
	}
	for _, grid := range []*solver.Grid{openField, diagonalWall} {
		if isNoted(grid.String()) {
			t.Errorf("this is a maze:\n%v", grid)
		}
	}
}
