package gui

import (
	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/gridview"
)

// showNew asks the size of an empty grid, and hands over the Draw tool.
func (w *window) showNew() {
	var rowField, colField *field
	m, problem := w.newModal("Create", nil), newText("").error()
	update := func() {
		_, _, fault := sizeIn(rowField, colField)
		problem.set(fault)
		setEnabled(m.main, fault == "")
		m.fit()
	}
	rowField, colField = w.newNumberField("15", update), w.newNumberField("20", update)
	m.main.OnTapped = m.then(func() {
		rows, cols, _ := sizeIn(rowField, colField)
		w.ws.NewGrid(rows, cols, func() { w.tool = gridview.Draw })
	})
	m.show("New empty grid", tight(form(newText("Rows"), rowField, newText("Columns"), colField), problem), fyne.NewSize(360, 0), m.cancelButton())
	w.Canvas().Focus(rowField)
}
