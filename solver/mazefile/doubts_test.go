package mazefile_test

import (
	"fmt"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/mazefile/reading"
)

func readWith(t *testing.T, o mazefile.Options, text string) *mazefile.Maze {
	t.Helper()
	m, err := o.Read(t.Context(), strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v, reading\n%s", err, text)
	}
	return m
}

func TestEachMazeOfAFileCanBeChosen(t *testing.T) {
	styles := map[string]func(number int, grid *solver.Grid) string{
		"an empty line between": func(_ int, g *solver.Grid) string { return g.String() + "\n" },
		"titles":                func(n int, g *solver.Grid) string { return fmt.Sprintf("Level %d:\n%s", n, g) },
		"a contest":             func(_ int, g *solver.Grid) string { return fmt.Sprintf("%d %d\n%s", g.Rows(), g.Cols(), g) },
		"blank floor": func(_ int, g *solver.Grid) string {
			return strings.NewReplacer(" ", "", "1", "#", "0", " ").Replace(g.String()) + "\n"
		},
		"lists": func(n int, g *solver.Grid) string {
			return fmt.Sprintf("maze%d = [[%s]]\n", n, strings.NewReplacer(" ", ",", "\n", "],\n[").Replace(strings.TrimSpace(g.String())))
		},
	}
	var grids []*solver.Grid
	for i, size := range [][2]int{{5, 7}, {9, 7}, {9, 7}, {7, 13}} {
		grids = append(grids, generated(t, generate.Spec{Rows: size[0], Cols: size[1], Seed: uint64(i)}).Grid)
	}
	for name, write := range styles {
		var file strings.Builder
		for i, grid := range grids {
			file.WriteString(write(i+1, grid))
		}
		for number := range len(grids) + 1 {
			m := readWith(t, mazefile.Options{Maze: number}, file.String())
			if m.Grid.String() != grids[max(0, number-1)].String() || m.Mazes != len(grids) || (len(m.Notes) > 0) != (number == 0) {
				t.Errorf("%s: maze %d of %d, with notes %q, is\n%v", name, number, m.Mazes, m.Notes, m.Grid)
			}
		}
		_, err := mazefile.Options{Maze: 5}.Read(t.Context(), strings.NewReader(file.String()))
		if err == nil || !strings.Contains(err.Error(), "there is no maze 5: the file holds 4 mazes") {
			t.Errorf("%s: the fifth of four gave %v", name, err)
		}
	}
}

func TestADoubtOffersTheOtherReading(t *testing.T) {
	for _, test := range []struct {
		text, remedy, grid string
		start              solver.Point
	}{
		{"0 1 0\n0 0 0\n\n1 1 0\n", "Only those above", "010 000", at(0, 0)},
		{",,,\nS,X,G,\n,X,,X\n,,,X\n", "Leave out the blank rows", "0100 0101 0001", at(0, 0)},
		{"     \n#S#E\n####\n####\n", "It is a row", "0000 1010 1111 1111", at(1, 1)},
		{"   \n#S#E#\n# # #\n#####\n", "It is a row", "00000 10101 10101 11111", at(1, 1)},
		{"3 3\n1 2\n0 0\n000\n000\n001\n", "Column first", "000 000 001", at(2, 1)},
		{"#####\n#Sq #\n# # #\n#  E#\n#####\n", `"q" is wall`, "11111 10101 10101 10001 11111", at(1, 1)},
		{"11111\n10201\n10201\n10301\n10301\n10001\n11111\n", "They are walls", "11111 10101 10101 10101 10101 10001 11111", at(1, 1)},
		{"1 0 1 0\n1 1 1 1\n0 1 0 0\n1 1 1 1\n", "Swap wall and open", "0101 0000 1011 0000", at(0, 0)},
		{"1 1 0 1 1\n1 0 1 1 1\n0 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n", "Swap wall and open", "00100 01000 10000 00000 00000", at(0, 0)},
		{"S...  ..\n   .  .\n .......\n .    .\n ...  .E\n", "Swap wall and open", "00001100 11101101 10000000 10111101 10001100", at(0, 0)},
		{"S,1,1,1,,\n,,,1,,\n,1,1,1,1,1\n,1,,,,1\n,1,1,,,E\n", "Swap wall and open", "000011 111011 100000 101110 100110", at(0, 0)},
		{"██████████\n██S     ██\n██  ██  ██\n██     E██\n██████████\n", "Two characters to a cell", walled, at(1, 1)},
	} {
		doubts := read(t, test.text).Doubts
		if len(doubts) != 1 || doubts[0].Remedy != test.remedy {
			t.Fatalf("%q has the doubts %+v", test.text, doubts)
		}
		m := readWith(t, mazefile.Options(*doubts[0].Other), test.text)
		if m.Grid.String() != mazetest.Grid(test.grid).String() || m.Start != test.start || len(m.Doubts) > 0 {
			t.Errorf("%s: from %v, with notes %q, in\n%v", test.remedy, m.Start, m.Notes, m.Grid)
		}
	}
}

func TestAnUnusualWallBetweenMarkersMayBeATrack(t *testing.T) {
	const track = "S***  **\n   *  * \n *******\n *    * \n ***  *E\n"
	for _, test := range []struct {
		name, text string
		notes      int
	}{
		{"stars on blanks", track, 1},
		{"a usual wall", strings.ReplaceAll(track, "*", "#"), 0},
		{"a rival floor, which is asked about only once", strings.ReplaceAll(track, " ", "."), 1},
		{"no markers", strings.NewReplacer("S", "*", "E", "*").Replace(track), 0},
	} {
		if m := read(t, test.text); len(m.Notes) != test.notes {
			t.Errorf("%s: the notes are %q", test.name, m.Notes)
		}
	}
}

func TestANamedWallIsNotDoubted(t *testing.T) {
	for wall, text := range map[string]string{
		"*": "S***  **\n   *  * \n *******\n *    * \n ***  *E\n",
		"1": "1 0 1 0\n1 1 1 1\n0 1 0 0\n1 1 1 1\n",
	} {
		named := mazefile.Options{Roles: map[string]reading.Role{wall: reading.Wall}}
		if m := readWith(t, named, text); len(m.Doubts) > 0 {
			t.Errorf("with %s named as wall, the notes are %q", wall, m.Notes)
		}
	}
}

func TestOptionsMendAReading(t *testing.T) {
	for _, test := range []struct {
		options    mazefile.Options
		text, grid string
	}{
		{mazefile.Options{FirstLine: 2, LastLine: 3}, "0 0 0\n0 1 0\n1 1 0\n0 0 0\n", "010 110"},
		{mazefile.Options{FirstLine: 2}, "0 0\n0 1 0\n1 1 0\n", "010 110"},
		{mazefile.Options{Separator: reading.None}, "# # # # #\n# # # # #\n", "101010101 101010101"},
		{mazefile.Options{Lenient: true}, "0 1 0\n0 x\n1 1 0\n", "010 001 110"},
	} {
		if m := readWith(t, test.options, test.text); m.Grid.String() != mazetest.Grid(test.grid).String() {
			t.Errorf("%q with %+v is\n%v", test.text, test.options, m.Grid)
		}
	}
}

func TestUnsolvableMazesAreNotDoubted(t *testing.T) {
	for seed := range 100 {
		made := generated(t, generate.Spec{Rows: 5 + seed%17, Cols: 21, Seed: uint64(seed), Kind: generate.Kinds()[seed%5], Unsolvable: true})
		digits := made.Grid.String()
		for _, text := range []string{digits, strings.NewReplacer(" ", "", "1", "#", "0", ".").Replace(digits)} {
			if m := read(t, text); len(m.Notes) > 0 {
				t.Errorf("notes %q on\n%s", m.Notes, text)
			}
		}
	}
}

func TestAMazeKnowsWhereItsEndsCameFrom(t *testing.T) {
	for text, want := range map[string][2]reading.Origin{
		"S.#\n#.E\n":              {reading.FromMarker, reading.FromMarker},
		"2 3\n0 1\n1 1\n001\n100": {reading.FromHeader, reading.FromHeader},
		"###\nS..\n###\n":         {reading.FromMarker, reading.FromGap},
		"0 0\n0 0\n":              {reading.FromOrder, reading.FromOrder},
		"0 P\n0 P\n":              {reading.FromPath, reading.FromPath},
	} {
		if m := read(t, text); [2]reading.Origin{m.StartFrom, m.GoalFrom} != want {
			t.Errorf("%q: from %s and %s, want %s", text, m.StartFrom, m.GoalFrom, want)
		}
	}
}
