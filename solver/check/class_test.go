package check_test

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/check"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

// writeSet writes a set with its keys and pictures, and returns it as a class.
func writeSet(t testing.TB, side, count int) (folder string, class *check.Class) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "set")
	set := generate.Set{Spec: generate.Spec{Rows: side, Cols: side, Seed: 1}, Count: count, Formats: []mazefile.Format{mazefile.Text, mazefile.PNG}}
	if err := set.Write(t.Context(), folder); err != nil {
		t.Fatal(err)
	}
	class, err := check.OpenClass(t.Context(), folder, mazefile.Options{})
	if err != nil || len(class.Tasks) != count || len(class.Remarks) > 0 {
		t.Fatalf("the set opened as %+v, %v", class, err)
	}
	return folder, class
}

func solution(t testing.TB, task check.Task, format mazefile.Format) string {
	t.Helper()
	var text strings.Builder
	result, _ := solver.Solve(t.Context(), task.Maze.Grid, task.Maze.Start, task.Maze.Goal, solver.BFS)
	if err := format.Write(t.Context(), &text, mazefile.Export{Maze: task.Maze, Result: result}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func writeFolder(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		name = filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func zipped(t *testing.T, top string, files map[string]string) string {
	t.Helper()
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for name, text := range files {
		w, err := archive.Create(top + name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(w, text) // Close reports any error
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestAClassIsPairedAndMarked(t *testing.T) {
	_, class := writeSet(t, 11, 3)
	grid := func(task int) string { return solution(t, class.Tasks[task], mazefile.Text) }
	moves := func(task int) string { return solution(t, class.Tasks[task], mazefile.Moves) }
	files := map[string]string{
		"Zoë/first.txt": grid(0), "Zoë/maze-01.txt": grid(1), "Zoë/out/Maze_3.out": moves(2), "Zoë/notes.txt": "Hello there",
		"Bo Li_4711_assignsubmission_file_/q2.txt": moves(1), "Bo Li_4711_assignsubmission_file_/Thumbs.db": "",
		"maze-03/cy.txt": moves(2), "s1234_solution_1.txt": moves(1),
		"dee.zip": zipped(t, "", map[string]string{"1.txt": moves(0)}), "__MACOSX/Zoë/first.txt": "", ".DS_Store": "",
	}
	want := []string{
		"Bo Li maze-02.txt shortest", "Zoë  unreadable", "Zoë maze-01.txt shortest", "Zoë maze-02.txt shortest", "Zoë maze-03.txt shortest",
		"cy maze-03.txt shortest", "dee maze-01.txt shortest", "s1234 maze-01.txt invalid",
	}
	download := filepath.Join(writeFolder(t, map[string]string{"all.zip": zipped(t, "week 3/", files)}), "all.zip")
	for _, answers := range []string{writeFolder(t, files), download} {
		marks, err := class.Mark(t.Context(), answers)
		var got []string
		for _, r := range marks.Reports {
			got = append(got, fmt.Sprintf("%s %s %s", r.Student, r.Maze, r.Verdict))
		}
		slices.Sort(got)
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s: got %q, %v", answers, got, err)
		}
		rows := class.Table(marks)
		if len(rows) != 6 || rows[0].Student != "Bo Li" || rows[0].Reports[0] != -1 || rows[4].Right != 3 || rows[5].Extra < 0 {
			t.Errorf("the table is %+v", rows)
		}
	}
}

func TestASetsKeysPass(t *testing.T) {
	folder, class := writeSet(t, 9, 12)
	marks, err := class.Mark(t.Context(), folder)
	if rows := class.Table(marks); err != nil || len(rows) != 1 || rows[0].Right != 12 || len(marks.Remarks) != 1 {
		t.Errorf("got %+v, %q, %v", rows, marks.Remarks, err)
	}
}

func TestAZipPastTheLimitIsRefused(t *testing.T) {
	_, class := writeSet(t, 5, 1)
	var data strings.Builder
	archive := zip.NewWriter(&data)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "bomb.txt", UncompressedSize64: 1 << 40}); errors.Join(err, archive.Close()) != nil {
		t.Fatal(err)
	}
	folder := writeFolder(t, map[string]string{"big.zip": data.String(), "broken.zip": "PK"})
	for name, want := range map[string]string{"big.zip": "past the limit", "broken.zip": "cannot be read as a zip"} {
		if _, err := class.Mark(t.Context(), filepath.Join(folder, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

// BenchmarkClass marks 300 students on 10 mazes of 31 × 31. A third of the answers
// are grids whose names say nothing, and the others coordinates and moves.
func BenchmarkClass(b *testing.B) {
	_, class := writeSet(b, 31, 10)
	files := map[string]string{}
	for i := range 3000 {
		student, task := i/10, i%10
		format, name := []mazefile.Format{mazefile.Text, mazefile.Coords, mazefile.Moves}[student%3], fmt.Sprint(task+1)
		if format == mazefile.Text {
			name = string(rune('a' + task))
		}
		files[fmt.Sprintf("student%d/%s.txt", student, name)] = solution(b, class.Tasks[task], format)
	}
	answers := writeFolder(b, files)
	for b.Loop() {
		marks, err := class.Mark(b.Context(), answers)
		if err != nil || slices.ContainsFunc(marks.Reports, func(r check.Report) bool { return r.Verdict != check.Shortest }) {
			b.Fatalf("not every answer was right: %v", err)
		}
	}
}

// BenchmarkAwkwardAnswer is mazefile's BenchmarkAwkwardText, for answers.
func BenchmarkAwkwardAnswer(b *testing.B) {
	_, class := writeSet(b, 31, 1)
	checker, err := check.New(b.Context(), class.Tasks[0].Maze)
	if err != nil {
		b.Fatal(err)
	}
	for _, awkward := range mazetest.AwkwardTexts(20 << 20) {
		text := []byte(awkward.Text)
		b.Run(awkward.Name, func(b *testing.B) {
			mazetest.MeasureStrain(b, len(text), func(ctx context.Context) { checker.Text(ctx, text) })
		})
	}
}

func FuzzAnswer(f *testing.F) {
	maze, err := mazefile.Read(strings.NewReader("#####\n#S  #\n# # #\n#  E#\n#####\n"))
	if err != nil {
		f.Fatal(err)
	}
	s := sheet{Case: mazetest.Case{Grid: maze.Grid, Start: maze.Start, Goal: maze.Goal}, symbols: []string{"#", " ", "S", "E"}}
	s.route, _ = s.BreadthFirst(solver.Order{})
	for _, form := range forms {
		f.Add([]byte(form(s)))
	}
	checker, _ := check.New(f.Context(), maze) // its ends are open
	f.Fuzz(func(t *testing.T, answer []byte) {
		if r := checker.Text(t.Context(), answer); r.Verdict.Right() {
			s.CheckPath(t, r.Path)
		}
	})
}
