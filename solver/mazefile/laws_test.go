package mazefile_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

// surroundings are what people put round a grid. R and C are its size, and the grid stands for %s.
var surroundings = []string{
	"%s", "Example\n%s", "R C\n%s", "C R\n%s", "1\nR C\n%s", "R C\n0 0\n1 1\n%s", "R C\n%s0 0\n2 2\n", "%s\n17\n",
	"start: 0, 0\ngoal: 2, 2\n%s", "2\n1 2 -15\n2 3 -20\n%s", "The cellar\nR C\n%s\nSteps: 12\n",
	"%s\nFind the way from the start to the exit.\n\n", "// Level 3\n\n%s\n\nThe end\n", "%sRRDDRRUURRDD\n",
	"Maze 7\n======\n\n%s\nLegend:\n S = start\n E = end\n",
}

// plainStyles are a style's symbols, and what parts its cells.
var plainStyles = [][2]string{
	{"1/0/0/0", " "}, {"1/0/0/0", ""}, {"1/0/S/E", ","}, {"1/0/2/3", " "}, {"1/0/0/2", " "}, {"#/./S/E", ""}, {"#/ /S/E", ""},
	{"#/ /S/E", " "}, {"x//S/G", "\t"}, {"X//S/G", ","}, {"█/ /A/B", ""}, {"1/ /S/E", ""}, {"W/O/S/E", ""}, {"w/c/S/E", " "},
	{"+/ /S/F", ""}, {"-1/0/S/E", " "},
}

// smallScatter has walls enough to be a maze, and its ends in the corners.
func smallScatter(rng *rand.Rand) mazetest.Case {
	for {
		c := mazetest.Open(3+rng.IntN(8), 4+rng.IntN(8))
		cells, hasOddColumn := c.Cells(), false
		c.Start, c.Goal = cells[0], cells[len(cells)-1]
		for _, cell := range cells[1 : len(cells)-1] {
			if rng.IntN(4) == 0 {
				c.Grid.Set(cell, solver.Wall)
				hasOddColumn = hasOddColumn || cell.Col%2 == 1
			}
		}
		if walls := c.Grid.Walls().Len(); walls >= 3 && 5*walls <= 2*len(cells) && hasOddColumn {
			return c
		}
	}
}

// walledMaze has corridors, an outer wall, and its ends in two gaps or in the corners.
func walledMaze(t *testing.T, rng *rand.Rand) mazetest.Case {
	rows, cols := 5+2*rng.IntN(4), 7+2*rng.IntN(5)
	made := generated(t, generate.Spec{Rows: rows, Cols: cols, Seed: rng.Uint64()})
	if rng.IntN(2) == 0 {
		return mazetest.Case{Grid: made.Grid, Start: made.Start, Goal: made.Goal}
	}
	return mazetest.Case{Grid: made.Grid, Start: at(1, 1), Goal: at(rows-2, cols-2)}
}

func expectGrid(t *testing.T, text string, want *solver.Grid) {
	t.Helper()
	if m, err := mazefile.Read(strings.NewReader(text)); err != nil || m.Grid.String() != want.String() {
		t.Errorf("%q is refused (%v), or read as another grid", text, err)
	}
}

func TestWhatStandsRoundAGridNeverChangesIt(t *testing.T) {
	rng := mazetest.Rand(3)
	for _, plain := range plainStyles {
		for _, frame := range surroundings {
			style := textStyle{symbols: plain[0], row: parted("", plain[1], ""), frame: frame}
			for range 4 {
				for _, c := range []mazetest.Case{smallScatter(rng), smallScatter(rng), walledMaze(t, rng)} {
					expectGrid(t, style.write(c, true), c.Grid)
				}
			}
		}
	}
}

func TestBlanksAndFurtherMazesNeverChangeAWalledOne(t *testing.T) {
	rng, lineEnd := mazetest.Rand(4), regexp.MustCompile(` *\n`)
	for _, plain := range plainStyles {
		style := textStyle{symbols: plain[0], row: parted("", plain[1], ""), frame: "%s"}
		sized := textStyle{symbols: style.symbols, row: style.row, frame: "R C\n%s"}
		for range 8 {
			c, next := walledMaze(t, rng), walledMaze(t, rng)
			grid := style.write(c, true)
			for _, text := range []string{
				lineEnd.ReplaceAllString(grid, "\n"),
				lineEnd.ReplaceAllStringFunc(grid, func(end string) string { return strings.Repeat(" ", rng.IntN(3)) + end }),
				"    " + strings.ReplaceAll(grid, "\n", "\n    "),
				strings.ReplaceAll(grid, "\n", "\n\n"),
				grid + "\n" + style.write(next, true),
				"Maze 1\n" + grid + "Maze 2\n" + style.write(next, true),
				"2\n" + sized.write(c, true) + sized.write(next, true) + "0 0\n",
			} {
				expectGrid(t, text, c.Grid)
			}
		}
	}
}

// Every grid of up to 12 cells is tried, since the tiniest look most like sizes and coordinates.
func TestEveryTinyGridOfDigitsIsReadAsItIs(t *testing.T) {
	for rows := 1; rows <= 4; rows++ {
		for cols := 1; rows*cols <= 12 && cols <= 4; cols++ {
			for walls := range 1 << (rows * cols) {
				c := mazetest.Open(rows, cols)
				for i, cell := range c.Cells() {
					if walls>>i&1 == 1 {
						c.Grid.Set(cell, solver.Wall)
					}
				}
				// The blank line keeps the text from the reader that streams our own files.
				if got := read(t, "\n"+c.Grid.String()).Grid.String(); got != c.Grid.String() {
					t.Fatalf("%q was read as %q", c.Grid, got)
				}
			}
		}
	}
}

func TestASwappedMazeWithAPathFromCornerToCornerIsAskedAbout(t *testing.T) {
	rng, style := mazetest.Rand(8), textStyle{symbols: "0/1/1/1", row: parted("", " ", ""), frame: "%s"}
	asked, tried := 0, 0
	for range 500 {
		c := smallScatter(rng)
		if path, _ := c.BreadthFirst(solver.Order{}); path != nil {
			m := read(t, style.write(c, false))
			if tried++; len(m.Doubts) > 0 && otherReading(t, m).Invert {
				asked++
			}
		}
	}
	// The rest have 1 all round but for a gap or two, as a walled maze has.
	if 100*asked < 90*tried {
		t.Errorf("only %d of %d were asked about", asked, tried)
	}
}

func TestASwappedMazeWithMarkersInItsCornersIsAlwaysAskedAbout(t *testing.T) {
	rng, style := mazetest.Rand(9), textStyle{symbols: "0/1/S/E", row: parted("", " ", ""), frame: "%s"}
	for range 500 {
		c := smallScatter(rng)
		path, _ := c.BreadthFirst(solver.Order{})
		text := style.write(c, true)
		m := read(t, text)
		asWritten, _ := mazetest.Case{Grid: m.Grid, Start: c.Start, Goal: c.Goal}.BreadthFirst(solver.Order{})
		isMostlyWall := 2*m.Grid.Walls().Len() > len(c.Cells())
		if path != nil && asWritten == nil && isMostlyWall && !otherReading(t, m).Invert {
			t.Errorf("%q has the notes %q", text, m.Notes)
		}
	}
}

func TestAFieldOfOnesBetweenTwoMarkersIsAskedAbout(t *testing.T) {
	if m := read(t, "S1111\n11111\n11111\n11111\n1111K\n"); !otherReading(t, m).Invert {
		t.Errorf("the notes are %q", m.Notes)
	}
}

func TestEncodingsAreNamedAndNotGuessed(t *testing.T) {
	const want = "1 1 1\n0 0 0\n1 1 1\n"
	for encoding, block := range map[string]string{"cp437": "\xDB", "gbk": "\xA1\xF6", "shift_jis": "\x81\xA1"} {
		wall := strings.Repeat(block, 3) + "\n"
		text := wall + "S.E\n" + wall
		if _, err := mazefile.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("%s with no name: %v", encoding, err)
		}
		if m, err := (mazefile.Options{Encoding: encoding}).Read(t.Context(), strings.NewReader(text)); err != nil || m.Grid.String() != want {
			t.Errorf("%s: got %v, %v", encoding, m, err)
		}
	}
	if m := read(t, "Le labyrinthe de l'\xE9t\xE9\n###\nS.E\n###\n"); m.Grid.String() != want || len(m.Notes) > 0 {
		t.Errorf("a title in another code page gave %v, with notes %q", m.Grid, m.Notes)
	}
}
