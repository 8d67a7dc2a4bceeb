package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/phrase"
)

// newPathBrowser steps through the paths of "All paths".
func newPathBrowser(w *window) fyne.CanvasObject {
	position, order := newText("").bold().clipped(), newText("").quiet()
	steps := container.NewHBox(
		w.actionButton("Previous", theme.NavigateBackIcon(), w.act.previousPath),
		w.actionButton("Next", theme.NavigateNextIcon(), w.act.nextPath),
	)
	strip := drawer(row(steps, position, container.NewCenter(order)))
	w.onRedraw(func() {
		b := w.ws.Browser
		// It stays while a new list is made, so that the maze does not jump about.
		w.setVisible(strip, b != nil && w.ws.HasPath() || strip.Visible() && w.ws.Settings.AllPaths && w.ws.Searching() && w.ws.Marking == nil)
		if b == nil || !w.ws.HasPath() {
			position.set("")
			return
		}
		line := "Path " + phrase.Number(b.Index+1)
		if b.Total != nil {
			line += " of " + amount(*b.Total)
		}
		position.set(fmt.Sprintf("%s · %s", line, phrase.Count(w.ws.Found().Path.Moves(), "move")))
		if b.Sorted {
			order.set("Shortest first")
		} else {
			order.set("In neighbour order")
		}
	})
	return strip
}
