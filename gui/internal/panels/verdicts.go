package panels

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/check"
)

var verdictColours = map[check.Verdict]fyne.ThemeColorName{
	check.Shortest: theme.ColorNameSuccess, check.Valid: theme.ColorNameSuccess,
	check.Invalid: theme.ColorNameError, check.Unreadable: theme.ColorNameWarning, check.Undecided: theme.ColorNameWarning,
}

// verdictRow is a line of the table: file, verdict and detail.
func verdictRow(file, verdict, detail *kit.Text) *fyne.Container {
	return kit.Frame(nil, nil, kit.AtLeast(200, 0, file.Clipped()), nil, kit.Frame(nil, nil, kit.AtLeast(96, 0, verdict.Clipped()), nil, detail.Clipped()))
}

// verdicts is the table of checked answers. The current row is shown on the maze.
type verdicts struct {
	root    fyne.CanvasObject
	shell   *kit.Shell
	ws      *workspace.Workspace
	summary *kit.Text
	table   *kit.List
	cells   map[fyne.CanvasObject][3]*kit.Text
	reports []check.Report
}

func newVerdicts(shell *kit.Shell, ws *workspace.Workspace, export *kit.Action) *verdicts {
	v := &verdicts{shell: shell, ws: ws, summary: kit.NewText("").Bold().Clipped(), cells: map[fyne.CanvasObject][3]*kit.Text{}}
	v.table = shell.NewList(func() int { return len(v.reports) }, v.newLine, v.setLine, ws.SelectReport)
	heads := verdictRow(kit.NewText("File").Quiet(), kit.NewText("Verdict").Quiet(), kit.NewText("Detail").Quiet())
	top := kit.Row(nil, v.summary, shell.ActionButton("Export CSV…", theme.DocumentSaveIcon(), export))
	v.root = kit.Drawer(kit.Tight(top, heads, kit.AtLeast(0, 132, v.table)))
	return v
}

func (v *verdicts) newLine() fyne.CanvasObject {
	texts := [3]*kit.Text{kit.NewText("").Small(), kit.NewText("").Small().Bold(), kit.NewText("").Small()}
	line := verdictRow(texts[0], texts[1], texts[2])
	v.cells[line] = texts
	return line
}

func (v *verdicts) setLine(i int, line fyne.CanvasObject) {
	texts, report := v.cells[line], v.reports[i]
	texts[0].Set(report.File)
	texts[1].Coloured(verdictColours[report.Verdict]).Set(string(report.Verdict))
	texts[2].Set(report.Detail)
}

func (v *verdicts) redraw() {
	c := v.ws.Check
	v.shell.SetVisible(v.root, c != nil && c.Reports != nil)
	if !v.root.Visible() {
		v.reports = nil
		return
	}
	if len(v.reports) == 0 || &v.reports[0] != &c.Reports[0] {
		v.reports = c.Reports
		v.table.Refresh()
		if _, typing := v.shell.Canvas.Focused().(*kit.Field); !typing {
			v.shell.Canvas.Focus(v.table) // so that the arrows go down the rows
		}
	}
	right := 0
	for _, report := range v.reports {
		if report.Verdict.Right() {
			right++
		}
	}
	v.summary.Set(fmt.Sprintf("Right: %s of %s", phrase.Number(right), phrase.Count(len(v.reports), "answer")))
	v.table.Set(c.Selected)
}
