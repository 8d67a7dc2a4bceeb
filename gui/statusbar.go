package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/phrase"
	"mazesolver/solver"
)

type statusBar struct {
	root fyne.CanvasObject
	cell *text
}

func newStatusBar(w *window) *statusBar {
	s := &statusBar{cell: newText("").small().aligned(fyne.TextAlignTrailing).clipped()}
	about, readAs := newText("").small().clipped(), w.actionButton("Read as…", nil, w.act.readAs).with(widget.LowImportance)
	doing, spinner := newText("").small(), widget.NewProgressBarInfinite()
	spinner.Stop()
	progress := container.NewHBox(container.NewCenter(doing), container.NewCenter(container.NewGridWrap(fyne.NewSize(90, 8), spinner)), w.newButton("Cancel", nil, w.ws.Cancel))
	left := container.New(trailing{about}, about, readAs)
	s.root = tight(widget.NewSeparator(), inset(row(nil, left, container.NewHBox(progress, container.NewCenter(atLeast(170, 0, s.cell)))), 1, 8))

	w.onRedraw(func() {
		line := "No maze open"
		if doc := w.ws.Doc; doc != nil {
			grid := doc.Maze.Grid
			line = fmt.Sprintf("%s · %s × %s · %s", doc.Name, phrase.Count(grid.Rows(), "row"), phrase.Count(grid.Cols(), "column"), doc.Maze.Style)
		}
		if line != about.segment.Text {
			about.set(line)
			left.Refresh()
		}
		w.setVisible(readAs, w.act.readAs.isEnabled())

		label := []rune(w.ws.Progress())
		w.setVisible(progress, len(label) > 0)
		doing.set(string(label[:min(len(label), 32)]) + "…")
		if len(label) > 0 && !spinner.Running() {
			spinner.Start()
		} else if len(label) == 0 && spinner.Running() {
			spinner.Stop()
		}
	})
	return s
}

func (s *statusBar) showCell(cell solver.Point, inside bool) {
	if inside {
		s.cell.set(cell.String())
	} else {
		s.cell.set("")
	}
}

// trailing lays out a line of text and then a button, and shortens the text if
// they do not both fit.
type trailing struct{ line *text }

func (t trailing) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(100, 0)
}

func (t trailing) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	button, height := objects[1], t.line.MinSize().Height
	wanted := fyne.MeasureText(t.line.segment.Text, t.line.Theme().Size(sizeSmall), fyne.TextStyle{}).Width + 20
	width := min(wanted, size.Width-button.MinSize().Width)
	t.line.Move(fyne.NewPos(0, (size.Height-height)/2))
	t.line.Resize(fyne.NewSize(width, height))
	button.Move(fyne.NewPos(width, 0))
	button.Resize(button.MinSize())
}
