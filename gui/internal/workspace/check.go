package workspace

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"mazesolver/solver/check"
	"mazesolver/solver/render"
)

// Check is answers that other programs gave, judged against the open maze.
type Check struct {
	Reports  []check.Report // nil until they have been judged
	Selected int

	answers answers
	scene   render.Scene
}

// answers is kept so that they can be judged again when the maze or an end changes.
type answers func(context.Context, *check.Checker) []check.Report

// CheckText judges a pasted answer.
func (w *Workspace) CheckText(text string) {
	w.checkAnswers(func(ctx context.Context, checker *check.Checker) []check.Report {
		report := checker.Text(ctx, []byte(text))
		report.File = "Pasted answer"
		return []check.Report{report}
	})
}

// CheckFiles judges a file, or each file of a folder.
func (w *Workspace) CheckFiles(name string) {
	w.checkAnswers(func(ctx context.Context, checker *check.Checker) (reports []check.Report) {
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

func (w *Workspace) checkAnswers(given answers) {
	w.Mode, w.Picking, w.Check = Checking, nil, &Check{answers: given}
	w.invalidate()
}

func (w *Workspace) judge() {
	maze, c := w.Doc.Maze, w.Check
	if c == nil {
		return
	}
	w.start(searching, "Checking", "Could not check the answers", func(ctx context.Context) (func(), error) {
		checker, err := check.New(ctx, maze)
		if err != nil {
			return nil, err
		}
		reports := c.answers(ctx, checker)
		return func() {
			if len(reports) == 0 {
				w.Check = nil
				w.host.Failed("Nothing to check", errors.New("the folder holds no files"))
				return
			}
			c.Reports = reports
			w.SelectReport(min(c.Selected, len(reports)-1))
		}, nil
	})
}

// SelectReport shows one answer on the maze.
func (w *Workspace) SelectReport(index int) {
	c := w.Check
	if c == nil || index < 0 || index >= len(c.Reports) {
		return
	}
	c.Selected = index
	grid, scene, report := w.Doc.Maze.Grid, w.Doc.scene(), c.Reports[index]
	w.start(detailing, "Drawing the answer", "Could not draw the answer", func(ctx context.Context) (func(), error) {
		scene.Route, scene.GoalSide, scene.Alerts = render.NewRoute(ctx, grid, report.Path), render.NewLayer(report.Marks), report.Faults
		scene.Prepare(ctx)
		return func() { c.scene = scene }, nil
	})
}

// ExportReports writes the verdicts as CSV.
func (w *Workspace) ExportReports(name string, done func()) {
	if w.Check != nil {
		reports := w.Check.Reports
		w.write(name, false, func(_ context.Context, out io.Writer) error { return check.WriteCSV(out, reports) }, done)
	}
}
