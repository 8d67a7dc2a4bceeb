package workspace

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"mazesolver/solver/check"
	"mazesolver/solver/render"
)

// Marking is answers that other programs gave, judged against the open maze.
type Marking struct {
	Reports  []check.Report // empty while they are being judged
	Selected int

	answers answers
	scene   render.Scene
}

// answers is kept so that they can be judged again when the maze or an end changes.
type answers func(context.Context, *check.Checker) []check.Report

// CheckText judges a pasted answer.
func (w *Workspace) CheckText(text string) {
	w.mark(func(ctx context.Context, checker *check.Checker) []check.Report {
		report := checker.Text(ctx, []byte(text))
		report.File = "Pasted answer"
		return []check.Report{report}
	})
}

// CheckFiles judges a file, or each file of a folder.
func (w *Workspace) CheckFiles(name string) {
	w.mark(func(ctx context.Context, checker *check.Checker) (reports []check.Report) {
		for _, file := range check.Files(name) {
			if ctx.Err() != nil {
				break
			}
			report := checker.File(ctx, file)
			report.File = filepath.Base(file)
			reports = append(reports, report)
		}
		return reports
	})
}

func (w *Workspace) mark(given answers) {
	if !w.CanSolve() {
		return
	}
	selected := 0
	if w.Marking != nil {
		selected = w.Marking.Selected
	}
	w.forget()
	maze, marking := w.Doc.Maze, &Marking{answers: given}
	w.Marking = marking
	w.start(searching, "Checking", "Could not check the answers", func(ctx context.Context) (func(), error) {
		checker, err := check.New(ctx, maze)
		if err != nil {
			return nil, err
		}
		reports := given(ctx, checker)
		return func() {
			if marking.Reports = reports; len(reports) > 0 {
				w.SelectReport(min(selected, len(reports)-1))
				return
			}
			w.Return()
			w.host.Failed("Nothing to check", errors.New("the folder holds no files"))
		}, nil
	})
	w.changed()
}

// SelectReport shows one answer on the maze.
func (w *Workspace) SelectReport(index int) {
	marking := w.Marking
	if marking == nil || index < 0 || index >= len(marking.Reports) {
		return
	}
	marking.Selected = index
	grid, scene, report := w.Doc.Maze.Grid, w.Doc.scene(), marking.Reports[index]
	w.start(detailing, "Drawing the answer", "Could not draw the answer", func(ctx context.Context) (func(), error) {
		scene.Route, scene.GoalSide, scene.Alerts = render.NewRoute(ctx, grid, report.Path), render.NewLayer(report.Marks), report.Faults
		scene.Prepare(ctx)
		return func() { marking.scene = scene }, nil
	})
}

// ExportReports writes the verdicts as CSV.
func (w *Workspace) ExportReports(name string, done func()) {
	if w.Marking != nil {
		reports := w.Marking.Reports
		w.write(name, false, func(_ context.Context, out io.Writer) error { return check.WriteCSV(out, reports) }, done)
	}
}
