package dialogs

import (
	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// sizeFields are the rows and columns of a new maze.
type sizeFields struct{ rows, cols *kit.Field }

func newSizeFields(shell *kit.Shell, rows, cols string, changed func()) sizeFields {
	return sizeFields{shell.NewNumberField("Rows", rows, changed), shell.NewNumberField("Columns", cols, changed)}
}

// size returns what the fields say, or what is wrong with them.
func (f sizeFields) size() (rows, cols int, problem string) {
	rows, rowsOK := f.rows.Number()
	cols, colsOK := f.cols.Number()
	if !rowsOK || !colsOK {
		return 0, 0, "Rows and columns must be whole numbers."
	}
	if err := solver.CheckSize(rows, cols); err != nil {
		return 0, 0, phrase.Sentence(err.Error())
	}
	return rows, cols, ""
}

type newGrid struct {
	sizeFields
	modal   *kit.Modal
	ws      *workspace.Workspace
	problem *kit.Text
}

// ShowNewGrid asks the size of an empty grid to draw on.
func ShowNewGrid(shell *kit.Shell, ws *workspace.Workspace) {
	d := &newGrid{ws: ws, problem: kit.NewText("").Problem()}
	d.modal, d.sizeFields = shell.NewModal("Create", d.accept), newSizeFields(shell, "15", "20", d.update)
	fields := kit.Form(d.rows.Caption(), d.rows, d.cols.Caption(), d.cols)
	d.modal.Show("New empty grid", kit.Tight(fields, d.problem), fyne.NewSize(360, 0), d.modal.CancelButton())
	shell.Canvas.Focus(d.rows)
}

func (d *newGrid) update() {
	_, _, problem := d.size()
	d.problem.Set(problem)
	kit.SetEnabled(d.modal.Main, problem == "")
	d.modal.Fit()
}

func (d *newGrid) accept() {
	rows, cols, _ := d.size() // the button is enabled only for a good size
	d.modal.Close()
	d.ws.NewGrid(rows, cols)
}
