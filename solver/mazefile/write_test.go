package mazefile_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mazesolver/examples"
	"mazesolver/solver"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

func solved(t testing.TB, m *mazefile.Maze, algorithm solver.Algorithm, options ...solver.Option) mazefile.Export {
	t.Helper()
	result, err := solver.Solve(t.Context(), m.Grid, m.Start, m.Goal, algorithm, options...)
	if err != nil {
		t.Fatal(err)
	}
	return mazefile.Export{Maze: m, Result: result, Algorithm: algorithm}
}

func written(t testing.TB, format mazefile.Format, e mazefile.Export) string {
	t.Helper()
	var out strings.Builder
	if err := format.Write(t.Context(), &out, e); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func example(t *testing.T, name string) string {
	t.Helper()
	data, err := examples.Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestReferenceMazes(t *testing.T) {
	tests := []struct {
		name          string
		start, goal   solver.Point
		shortest, dfs int
		all           []int
	}{
		{"tutorial.txt", at(0, 0), at(4, 4), 8, 8, []int{8, 12}},
		{"worked-example.txt", at(0, 0), at(5, 7), 12, 18, []int{12, 12, 12, 14, 16, 16, 18}},
		{"maze1.txt", at(0, 3), at(4, 5), 6, 14, []int{6, 12, 14, 14, 14}},
		{"maze2.txt", at(0, 0), at(8, 9), 19, 19, []int{19, 19, 21}},
		{"maze3.txt", at(3, 0), at(23, 30), 138, 138, []int{138}},
	}
	for _, test := range tests {
		m := read(t, example(t, test.name))
		if m.Start != test.start || m.Goal != test.goal || len(m.Notes) > 0 {
			t.Errorf("%s: from %v to %v, with notes %q", test.name, m.Start, m.Goal, m.Notes)
		}
		want := map[solver.Algorithm]int{solver.BFS: test.shortest, solver.AStar: test.shortest, solver.Bidirectional: test.shortest, solver.DFS: test.dfs}
		for algorithm, moves := range want {
			if got := solved(t, m, algorithm).Result.Path.Moves(); got != moves {
				t.Errorf("%s: %s takes %d moves, want %d", test.name, algorithm, got, moves)
			}
		}
		var all []int
		for path := range solver.AllPaths(t.Context(), m.Grid, m.Start, m.Goal) {
			all = append(all, path.Moves())
		}
		if slices.Sort(all); !slices.Equal(all, test.all) {
			t.Errorf("%s: the paths have %v moves, want %v", test.name, all, test.all)
		}
	}
}

func TestTheReferenceExportIsWrittenByteForByte(t *testing.T) {
	want := example(t, "worked-example.solved.txt")
	m := read(t, want)
	var out strings.Builder
	if err := mazefile.WriteText(&out, m.Grid, m.Path); err != nil || out.String() != want || m.Path.Moves() != 16 {
		t.Errorf("got %v, a path of %v, and\n%s", err, m.Path, &out)
	}
}

func TestAnExportOpensWithThePathItHolds(t *testing.T) {
	rng := mazetest.Rand(8)
	for i := range 600 {
		c := mazetest.Random(rng, 9, []int{9, 140}[i%2])
		e := solved(t, &mazefile.Maze{Grid: c.Grid, Start: c.Start, Goal: c.Goal}, solver.Algorithms()[i%5], solver.WithOrder(solver.Orders()[rng.IntN(24)]))
		if !e.Result.Path.Found() {
			continue
		}
		marked := c.Grid.Clone()
		for cell := range e.Result.Path.Cells() {
			marked.Set(cell, solver.Marked)
		}
		text := written(t, mazefile.Text, e)
		again := read(t, text+[]string{"", "\n", ""}[i%3])
		if text != marked.String() || again.Grid.String() != c.Grid.String() ||
			written(t, mazefile.Text, mazefile.Export{Maze: again, Result: solver.Result{Path: again.Path}}) != text {
			t.Fatalf("the path from %v to %v was lost in\n%s", c.Start, c.Goal, text)
		}
		mazetest.Case{Grid: again.Grid, Start: again.Start, Goal: again.Goal}.CheckPath(t, again.Path)
	}
}

func TestPathFormats(t *testing.T) {
	e := solved(t, read(t, "0 0\n1 0\n"), solver.BFS)
	for format, want := range map[mazefile.Format]string{
		mazefile.Length: "2\n",
		mazefile.Coords: "0,0\n0,1\n1,1\n",
		mazefile.JSON:   `{"rows":2,"cols":2,"start":[0,0],"goal":[1,1],"algorithm":"bfs","shortest":true,"explored":3,"moves":2,"path":[[0,0],[0,1],[1,1]]}` + "\n",
	} {
		if got := written(t, format, e); got != want || format == mazefile.JSON && !json.Valid([]byte(got)) {
			t.Errorf("%s: got %q, want %q", format, got, want)
		}
	}
}

func TestSourceKeepsTheStyleOfTheFile(t *testing.T) {
	for text, want := range map[string]string{
		"0,0\r\n1,0\r\n":                                          "P,P\r\n1,P\r\n",
		"Title\n####\n#S.#\n##E#\n":                               "Title\n####\n#SP#\n##E#\n",
		"%%%%%\n%P .%\n%%%%%\n":                                   "%%%%%\n%P*.%\n%%%%%\n",
		"#####\n \n#####\n":                                       "#####\nPPPPP\n#####\n",
		"#,S,#\n#,,#\n#,\" \",#\n#,E,#\n":                         "#,S,#\n#,P,#\n#,\"P\",#\n#,E,#\n",
		"m = [['S', ' '], ['#', 'E']] # x\n":                      "m = [['S', 'P'], ['#', 'E']] # x\n",
		"+---+---+\n\n+---+---+\n|   |   |\n+---+---+\n":          "+---+---+\nP P P P P\n+---+---+\n|   |   |\n+---+---+\n",
		"S 9 2\n3 # 7\n4 5 G\n":                                   "S 9 2\n3P # 7\n4P 5P G\n",
		"#####\n#S**#\n#.#*#\n#*#E#\n#####\n":                     "#####\n#SPP#\n#.#P#\n#*#E#\n#####\n",
		"#########\n#S......#\n#*###E..#\n#*****#.#\n#########\n": "#########\n#SPPPP..#\n#.###E..#\n#.....#.#\n#########\n",
		"S___\n###E\n":                                            "SPPP\n###E\n",
		"S#\n\n #\n #\n\n# E\n":                                   "S#\nP\nP#\nP#\nPP\n#PE\n",
		"A title\nP P P\nP 0 P\nP 0 P\n":                          "A title\n0 0 0\n0 0 0\nP P P\n",
	} {
		if got := written(t, mazefile.Source, solved(t, read(t, text), solver.BFS)); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestSourceExportsOpenAsTheSameMaze(t *testing.T) {
	for _, test := range otherReadings {
		m := read(t, test.text)
		if e := solved(t, m, solver.BFS); e.Result.Path.Moves() > 1 && test.name != "true as open" { // its marks hide what spoke for that
			text := written(t, mazefile.Source, e)
			if again, err := mazefile.Read(strings.NewReader(text)); err != nil || again.Grid.String() != m.Grid.String() {
				t.Errorf("%s: %v, or another maze, from\n%s", test.name, err, text)
			}
		}
	}
}

func TestSaveNeverDamagesAFile(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "maze.txt")
	text := func(s string) func(io.Writer) error {
		return func(w io.Writer) error {
			_, err := io.WriteString(w, s)
			return err
		}
	}
	holds := func(want string) {
		t.Helper()
		got, _ := os.ReadFile(name)
		if entries, _ := os.ReadDir(folder); !bytes.Equal(got, []byte(want)) || len(entries) != 1 {
			t.Fatalf("the file holds %q, want %q, among %v", got, want, entries)
		}
	}
	if err := mazefile.Save(t.Context(), name, false, text("old")); err != nil {
		t.Fatal(err)
	}
	if err := mazefile.Save(t.Context(), name, false, text("new")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("replacing unasked gave %v", err)
	}
	holds("old")

	diskFull := errors.New("no space left on device")
	err := mazefile.Save(t.Context(), name, true, func(w io.Writer) error { return errors.Join(text("ne")(w), diskFull) })
	if !errors.Is(err, diskFull) {
		t.Errorf("a failed write gave %v", err)
	}
	holds("old")

	ctx, cancel := context.WithCancel(t.Context())
	err = mazefile.Save(ctx, name, true, func(w io.Writer) error {
		defer cancel()
		return text("new")(w)
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled write gave %v", err)
	}
	holds("old")

	if err := mazefile.Save(t.Context(), filepath.Join(folder, "gone", "maze.txt"), true, text("new")); err == nil || !strings.Contains(err.Error(), "folder does not exist") {
		t.Errorf("a missing folder gave %v", err)
	}
	if err := mazefile.Save(t.Context(), name, true, text("new")); err != nil {
		t.Fatal(err)
	}
	holds("new")
}

func TestWhatKindOfFileAFormatMakes(t *testing.T) {
	text := read(t, "#.#\n#.#\n")
	picture := read(t, written(t, mazefile.PNG, mazefile.Export{Maze: text}))
	for _, test := range []struct {
		format    mazefile.Format
		maze      *mazefile.Maze
		extension string
		isText    bool
	}{
		{mazefile.PNG, nil, ".png", false},
		{mazefile.Source, nil, "", true},
		{mazefile.Source, text, "", true},
		{mazefile.Source, picture, ".png", false},
		{mazefile.JSON, picture, ".json", true},
	} {
		if got := test.format.Extension(test.maze); got != test.extension || test.format.IsText(test.maze) != test.isText {
			t.Errorf("%s has the extension %q, want %q; as text: %v", test.format, got, test.extension, !test.isText)
		}
	}
}
