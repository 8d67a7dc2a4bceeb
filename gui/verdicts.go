package gui

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/check"
)

var verdictColours = map[check.Verdict]fyne.ThemeColorName{
	check.Shortest: theme.ColorNameSuccess, check.Valid: theme.ColorNameSuccess,
	check.Invalid: theme.ColorNameError, check.Unreadable: theme.ColorNameWarning, check.Undecided: theme.ColorNameWarning,
}

// verdictRow is a line of the table: file, verdict and detail.
func verdictRow(file, verdict, detail *text) *fyne.Container {
	return frame(nil, nil, atLeast(200, 0, file.clipped()), nil, frame(nil, nil, atLeast(96, 0, verdict.clipped()), nil, detail.clipped()))
}

// newVerdicts is the table of checked answers. The current row is shown on the maze.
func newVerdicts(w *window) fyne.CanvasObject {
	var shown *workspace.Marking
	var reports []check.Report
	cells := map[fyne.CanvasObject][3]*text{}
	table := w.newList(func() int { return len(reports) }, func() fyne.CanvasObject {
		texts := [3]*text{newText("").small(), newText("").small().bold(), newText("").small()}
		line := verdictRow(texts[0], texts[1], texts[2])
		cells[line] = texts
		return line
	}, func(i int, line fyne.CanvasObject) {
		texts := cells[line]
		texts[0].set(reports[i].File)
		texts[1].coloured(verdictColours[reports[i].Verdict]).set(string(reports[i].Verdict))
		texts[2].set(reports[i].Detail)
	}, w.ws.SelectReport)

	summary := newText("").bold().clipped()
	export := w.newButton("Export CSV…", theme.DocumentSaveIcon(), w.showExportVerdicts)
	rows := frame(verdictRow(newText("File").quiet(), newText("Verdict").quiet(), newText("Detail").quiet()), nil, nil, nil, atLeast(0, 132, table))
	strip := drawer(tight(row(nil, summary, container.NewHBox(export, w.newButton("Done", nil, w.ws.Return))), rows))

	w.onRedraw(func() {
		m := w.ws.Marking
		if w.setVisible(strip, m != nil); m == nil {
			shown, reports = nil, nil
			return
		}
		if m != shown || len(m.Reports) != len(reports) {
			shown, reports = m, m.Reports
			table.set(-1)
			table.Refresh()
		}
		setEnabled(export, len(reports) > 0)
		if summary.set(summarise(reports)); len(reports) == 0 {
			return
		}
		if len(reports) > 1 && !rows.Visible() || table.current < 0 && w.Canvas().Focused() == nil {
			defer w.Canvas().Focus(table) // so that the arrows go down the rows
		}
		w.setVisible(rows, len(reports) > 1)
		table.set(m.Selected)
	})
	return strip
}

func summarise(reports []check.Report) string {
	right := 0
	for _, report := range reports {
		if report.Verdict.Right() {
			right++
		}
	}
	switch len(reports) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%s: %s", reports[0].File, reports[0].Verdict)
	}
	return fmt.Sprintf("Right: %s of %s", phrase.Number(right), phrase.Count(len(reports), "answer"))
}

func (w *window) showExportVerdicts() {
	w.askDestination("Export the verdicts", "Export", w.suggestedName("-verdicts", ".csv"), "", func(name string) {
		w.ws.ExportReports(name, func() { w.stage.toast("Exported " + filepath.Base(name)) })
	})
}
