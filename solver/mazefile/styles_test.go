package mazefile_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

// textStyle writes a maze as some other program does.
type textStyle struct {
	name    string
	symbols string // wall, floor, start and goal, parted by slashes
	row     func(number int, cells []string) string
	frame   string // round the rows, which stand for %s; R and C are the size
}

func parted(before, between, after string) func(int, []string) string {
	return func(_ int, cells []string) string { return before + strings.Join(cells, between) + after }
}

func numbered(format, between string) func(int, []string) string {
	return func(number int, cells []string) string {
		return fmt.Sprintf(format, number, strings.Join(cells, between))
	}
}

var textStyles = []textStyle{
	{"digits under a title", "1/0/S/G", parted("", " ", ""), "My first maze\n%s"},
	{"digits under their size", "1/0/S/E", parted("", " ", ""), "R C\n%s"},
	{"packed digits under their size", "1/0/2/3", parted("", "", ""), "C R\n%s"},
	{"CSV", "1/0/S/F", parted("", ",", "\r"), "%s"},
	{"tabs", "1/0/A/B", parted("", "\t", ""), "%s"},
	{"hash and dot", "#/./S/G", parted("", "", ""), "%s"},
	{"hash and dot among prose", "#/./S/E", parted("", "", ""), "Level one, the cellar\n\n%s\nGood luck, everyone!\n"},
	{"spaced hash and dot", "#/./S/G", parted("", " ", ""), "%s"},
	{"hash and blank", "#/ /S/E", parted("", "", ""), "%s"},
	{"hash and blank under their size", "#/ /A/B", parted("", "", ""), "R C\n%s"},
	{"blocks", "█/ /S/G", parted("", "", ""), "%s"},
	{"emoji", "⬛/⬜/S/G", parted("", "", ""), "%s"},
	{"letters", "W/O/S/E", parted("", "", ""), "%s"},
	{"a spreadsheet", "X//S/G", parted("", ",", ""), "%s"},
	{"a spreadsheet of ones", "1//S/G", parted("", ";", "\r"), "%s"},
	{"bracketed cells", "x/ /S/E", parted("[", "][", "]"), "%s"},
	{"Markdown", "#/./S/G", parted("| ", " | ", " |"), "%s"},
	{"row labels", "1/0/S/G", numbered("%2d: %s", ", "), "%s"},
	{"decimal commas", "1,0/0,0/2,0/3,0", parted("", ";", ""), "%s"},
	{"Python", "1/0/'S'/'G'", parted("  [", ", ", "],"), "maze = [\n%s]\nprint(maze)\n"},
	{"JSON", `"#"/" "/"S"/"E"`, parted("[", ",", "],"), `{"name": "a", "grid": [%s[]], "level": 2}`},
	{"strings", "#/ /S/E", parted(`  "`, "", `",`), "MAZE = [\n%s]\n"},
	{"rows assigned", "1/0/2/3", numbered("g[%d] = [%s]", ", "), "g = {}\n%s"},
}

func (s textStyle) write(c mazetest.Case, withEnds bool) string {
	symbols := strings.Split(s.symbols, "/")
	var rows strings.Builder
	for row := range c.Grid.Rows() {
		cells := make([]string, c.Grid.Cols())
		for col := range cells {
			switch p := at(row, col); {
			case withEnds && p == c.Start:
				cells[col] = symbols[2]
			case withEnds && p == c.Goal:
				cells[col] = symbols[3]
			case c.Grid.At(p) == solver.Wall:
				cells[col] = symbols[0]
			default:
				cells[col] = symbols[1]
			}
		}
		rows.WriteString(s.row(row, cells) + "\n")
	}
	frame := strings.NewReplacer("R C", fmt.Sprint(c.Grid.Rows(), c.Grid.Cols()), "C R", fmt.Sprint(c.Grid.Cols(), c.Grid.Rows())).Replace(s.frame)
	return fmt.Sprintf(frame, rows.String())
}

// randomMaze has at least one wall, two different ends, and floor besides.
func randomMaze(rng *rand.Rand, side int, bordered bool) mazetest.Case {
	for {
		c := mazetest.Random(rng, side, side)
		rows, cols := c.Grid.Rows(), c.Grid.Cols()
		for i := 0; bordered && i < rows*cols; i++ {
			if p := at(i/cols, i%cols); min(p.Row, p.Col) == 0 || p.Row == rows-1 || p.Col == cols-1 {
				c.Grid.Set(p, solver.Wall)
			}
		}
		c.Grid.Set(c.Start, solver.Open)
		c.Grid.Set(c.Goal, solver.Open)
		if walls := c.Grid.Walls().Len(); min(rows, cols) >= 3 && c.Start != c.Goal && walls > 0 && walls+4 <= rows*cols {
			return c
		}
	}
}

func isCorner(g *solver.Grid, p solver.Point) bool {
	return p.Row%(g.Rows()-1) == 0 && p.Col%(g.Cols()-1) == 0
}

func TestRandomMazesAreReadBackInEveryStyle(t *testing.T) {
	const trials = 200
	for _, style := range textStyles {
		t.Run(style.name, func(t *testing.T) {
			rng, doubted := mazetest.Rand(21), 0
			for i := range trials {
				c, withEnds := randomMaze(rng, []int{4, 7, 14}[i%3], i%4 == 0), i%5 < 3
				text := style.write(c, withEnds)
				m, err := mazefile.Read(strings.NewReader(text))
				if err != nil || m.Grid.String() != c.Grid.String() || withEnds && (m.Start != c.Start || m.Goal != c.Goal) {
					t.Errorf("%q: got %v, %+v", text, err, m)
					continue
				}
				// An end in a corner of the outer wall is shut in, which is worth a question.
				isShutIn := i%4 == 0 && withEnds && (isCorner(c.Grid, c.Start) || isCorner(c.Grid, c.Goal))
				if len(m.Notes) > 0 && !isShutIn {
					doubted++
				}
			}
			if doubted > trials/7 {
				t.Errorf("%d of %d right readings had a note", doubted, trials)
			}
		})
	}
}

// Large mazes are weighed on a sample, and most of their rows matched to a pattern.
func TestLargeMazesAreReadBackInEveryStyle(t *testing.T) {
	for i, style := range textStyles {
		made := generated(t, generate.Spec{Rows: 171, Cols: 191 + i, Seed: uint64(i)})
		c := mazetest.Case{Grid: made.Grid, Start: at(85, 1), Goal: at(87, 189)}
		m, err := mazefile.Read(strings.NewReader(style.write(c, true)))
		if err != nil {
			t.Errorf("%s: %v", style.name, err)
		} else if m.Grid.String() != c.Grid.String() || m.Start != c.Start || m.Goal != c.Goal || len(m.Notes) > 0 {
			t.Errorf("%s: read as %d × %d from %v to %v, with notes %q", style.name, m.Grid.Rows(), m.Grid.Cols(), m.Start, m.Goal, m.Notes)
		}
	}
}
