package gui

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/workspace"
)

// window ties the parts together.
type window struct {
	fyne.Window
	app  fyne.App
	post func(func()) // runs a function on the window's thread
	ws   *workspace.Workspace

	memory    *memory
	act       actions
	shortcuts []*action // those with keys, in the menus' order
	tool      gridview.Tool
	modals    []*modal

	stage  *stage
	status *statusBar

	redraws  []func() // one for each part that shows some of the state
	relayout bool     // something has appeared or gone
}

func newWindow(a fyne.App, post func(func()), prefsFile string) *window {
	// The first title becomes the window's class, which the launcher entry names.
	w := &window{Window: a.NewWindow(appName), app: a, post: post}
	w.memory = newMemory(w, prefsFile)
	w.applyTheme()
	w.ws = workspace.New(workspace.Host{
		Post: post, Changed: w.redraw, Failed: w.showFailure,
		ConfirmDiscard: w.confirmDiscard, ConfirmReplace: w.confirmReplace,
	}, w.memory.settings())
	w.act = w.newActions()
	w.stage, w.status = newStage(w), newStatusBar(w)

	body := frame(nil, nil, newSidePanel(w), nil, w.stage.root)
	w.SetContent(frame(w.newToolbar(), w.status.root, nil, nil, body))
	w.onRedraw(w.memory.follow)
	w.onRedraw(w.redrawTitle)
	w.addMenus()

	w.Canvas().SetOnTypedKey(w.typedKey)
	w.Canvas().SetOnTypedRune(w.typedRune)
	w.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) {
		var files []string
		for _, uri := range uris {
			files = append(files, uri.Path())
		}
		if len(w.modals) == 0 {
			w.openFirst(files, workspace.Request{})
		}
	})
	w.SetCloseIntercept(w.quit)
	w.SetMaster()
	w.SetPadded(false)
	w.redraw() // hides what is not in use, which would otherwise set the least size
	w.Resize(fyne.NewSize(w.memory.Width, w.memory.Height))
	return w
}

func (w *window) newToolbar() fyne.CanvasObject {
	bar := container.NewHBox(
		w.actionButton("Open…", theme.FolderOpenIcon(), w.act.open),
		w.actionButton("Export…", theme.DocumentSaveIcon(), w.act.export),
		layout.NewSpacer(),
		w.actionButton("", theme.ZoomOutIcon(), w.act.zoomOut),
		w.actionButton("", theme.ZoomInIcon(), w.act.zoomIn),
		w.actionButton("Fit", theme.ZoomFitIcon(), w.act.fit),
	)
	return tight(inset(bar, 6, 12), widget.NewSeparator())
}

// begin does what the command line asked, once the window is there.
func (w *window) begin(launch Launch, lastCrash string) {
	if launch.algorithm != "" {
		w.ws.Configure(func(s *workspace.Settings) { s.Algorithm, s.AllPaths = launch.algorithm, false })
	}
	w.openFirst(launch.files, workspace.Request{Start: launch.start, Goal: launch.goal})
	if lastCrash != "" {
		w.tell("Maze Solver closed unexpectedly last time", "A report of what went wrong is in "+lastCrash)
	}
}

// openFirst opens the first of the files, as it was last read.
func (w *window) openFirst(files []string, request workspace.Request) {
	if len(files) == 0 {
		return
	}
	if len(files) > 1 {
		w.stage.toast(fmt.Sprintf("One maze is open at a time: this is the first of %d.", len(files)))
	}
	name, err := filepath.Abs(files[0])
	if err != nil {
		name = files[0]
	}
	request.Reading = w.memory.reading(name)
	w.ws.OpenFile(name, request)
}

// onRedraw registers a part, to be redrawn whenever the state may have changed.
func (w *window) onRedraw(redraw func()) { w.redraws = append(w.redraws, redraw) }

func (w *window) redraw() {
	if w.ws.Doc == nil || w.ws.Playback != nil && w.tool == gridview.Draw {
		w.tool = gridview.Pan
	}
	for _, redraw := range w.redraws {
		redraw()
	}
	for _, m := range w.modals {
		if m.redraw != nil {
			m.redraw()
		}
	}
	if w.relayout {
		w.relayout = false
		w.Content().Refresh()
	}
}

// setVisible shows or hides a part during a redraw.
func (w *window) setVisible(object fyne.CanvasObject, visible bool) {
	if object.Visible() == visible {
		return
	}
	if w.relayout = true; visible {
		object.Show()
		return
	}
	object.Hide()
	if focused, ok := w.Canvas().Focused().(fyne.CanvasObject); ok && holds(object, focused) {
		w.Canvas().Unfocus() // or it would go on taking the keys, unseen
	}
}

func holds(outer, inner fyne.CanvasObject) bool {
	box, isBox := outer.(*fyne.Container)
	return outer == inner || isBox && slices.ContainsFunc(box.Objects, func(o fyne.CanvasObject) bool { return holds(o, inner) })
}

func (w *window) redrawTitle() {
	title := appName
	if doc := w.ws.Doc; doc != nil {
		title = doc.Name + " - " + appName
		if doc.Modified() {
			title = "*" + title
		}
	}
	if title != w.Title() {
		w.SetTitle(title)
	}
}

// useTool takes up a tool, or puts it down if it is in hand.
func (w *window) useTool(tool gridview.Tool) {
	if w.tool == tool {
		tool = gridview.Pan
	}
	if tool == gridview.Draw && w.ws.Playback != nil {
		w.ws.Return()
	}
	w.tool = tool
	w.redraw()
	w.Canvas().Focus(w.stage.view)
}

// typedKey takes the keys that no focused control has a use for.
func (w *window) typedKey(event *fyne.KeyEvent) {
	if len(w.modals) > 0 {
		w.modals[len(w.modals)-1].typedKey(event)
	} else {
		w.stage.view.TypedKey(event)
	}
}

func (w *window) typedRune(r rune) {
	if len(w.modals) == 0 {
		w.stage.view.TypedRune(r)
	}
}

// modeKey handles the keys that belong to a mode rather than to the grid.
func (w *window) modeKey(event *fyne.KeyEvent) bool {
	switch ws := w.ws; {
	case event.Name != fyne.KeyEscape:
		return w.tool == gridview.Pan && w.playbackKey(event.Name)
	case ws.Progress() != "":
		ws.Cancel()
	case w.tool != gridview.Pan:
		w.useTool(gridview.Pan)
	case ws.Playback != nil || ws.Marking != nil:
		ws.Return()
	default:
		ws.DismissNotes()
	}
	return true
}

func (w *window) quit() {
	if len(w.modals) > 0 && w.modals[len(w.modals)-1].isQuestion {
		return
	}
	leave := func() {
		w.shutDown()
		w.Close()
	}
	switch {
	case w.ws.Doc.Modified():
		w.confirmDiscard(leave)
	case w.ws.Writing():
		w.ask("Quit while a file is being written?", "That file will not be made. Any file it was to replace stays as it is.", "Quit", leave)
	default:
		leave()
	}
}

// shutDown may be called twice: a signal ends the program without quit.
func (w *window) shutDown() {
	w.ws.Close()
	w.memory.close()
}
