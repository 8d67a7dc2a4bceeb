package gui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/gridview"
)

// newNotices is the strip above the maze for doubts about its file.
func newNotices(w *window) fyne.CanvasObject {
	const mostShown = 3
	notes := newText("").wrapped()
	swap, reload := w.newButton("Swap wall and open", nil, w.invert), w.actionButton("Reload", nil, w.act.reload)
	readAs := w.actionButton("Read as…", nil, w.act.readAs)
	buttons := container.NewHBox(swap, readAs, reload, w.newButton("", theme.CancelIcon(), w.ws.DismissNotes).with(widget.LowImportance))
	strip := container.NewStack(newSwatch(0, themed(colourNotice)), inset(row(nil, notes, container.NewCenter(buttons)), 4, 8))
	w.onRedraw(func() {
		doc := w.ws.Doc
		if w.setVisible(strip, doc != nil && (len(doc.Notes) > 0 || doc.DiskNote != "")); !strip.Visible() {
			return
		}
		message := strings.Join(doc.Notes[:min(len(doc.Notes), mostShown)], " ")
		if more := len(doc.Notes) - mostShown; more > 0 {
			message += fmt.Sprintf(" (And %d more.)", more)
		}
		if doc.DiskNote != "" {
			message = doc.DiskNote
		}
		notes.set(message)
		w.setVisible(reload, doc.DiskNote != "")
		w.setVisible(swap, doc.DiskNote == "" && doc.Maze.LooksInverted)
		w.setVisible(readAs, doc.DiskNote == "" && !doc.Maze.LooksInverted)
	})
	return strip
}

// newToolHint says what the tool in hand does, and how to put it down.
func newToolHint(w *window) fyne.CanvasObject {
	hint := newText("").clipped()
	history := container.NewHBox(w.actionButton("Undo", theme.ContentUndoIcon(), w.act.undo), w.actionButton("Redo", theme.ContentRedoIcon(), w.act.redo))
	strip := drawer(row(nil, hint, container.NewHBox(history, w.newButton("Done", nil, func() { w.useTool(gridview.Pan) }))))
	w.onRedraw(func() {
		w.setVisible(strip, w.tool != gridview.Pan)
		w.setVisible(history, w.tool == gridview.Draw)
		hint.set(map[gridview.Tool]string{
			gridview.PickStart: "Click the start, or move there with the arrow keys and press Enter.",
			gridview.PickGoal:  "Click the goal, or move there with the arrow keys and press Enter.",
			gridview.Draw:      "Click or drag to add and erase walls, or use the arrows and Space.",
		}[w.tool])
	})
	return strip
}
