package gui

import (
	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

// action is something that a menu item, a button and a shortcut can all ask for.
type action struct {
	label   string
	keys    keys
	enabled func() bool // nil for always
	checked func() bool // nil if it is no switch
	run     func()
}

// keys is a shortcut: a key with Ctrl (Command on a Mac), and perhaps Shift.
type keys struct {
	key   fyne.KeyName
	shift bool
}

func ctrl(key fyne.KeyName) keys      { return keys{key: key} }
func ctrlShift(key fyne.KeyName) keys { return keys{key, true} }

func (a *action) isEnabled() bool { return a.enabled == nil || a.enabled() }

// do is the one guard. Shortcuts fire for disabled items and under dialogs too.
func (w *window) do(a *action) {
	if len(w.modals) == 0 && a.isEnabled() {
		a.run()
	}
}

type actions struct {
	newGrid, generate, open, reload, save, saveAs, export, exportPicture, quit *action
	undo, redo, copy, paste, draw, readAs                                      *action
	zoomIn, zoomOut, fit, goToStart, goToGoal, showExplored, thinWalls         *action
	solve, automatic, pickStart, pickGoal, swap, nextPath, previousPath        *action
	watch, compare, checkFile, checkFolder, checkPasted                        *action
	shortcuts, about                                                           *action
}

func (w *window) newActions() (a actions) {
	w.fileActions(&a)
	w.editActions(&a)
	w.viewActions(&a)
	w.solveActions(&a)
	a.shortcuts = &action{label: "Keyboard Shortcuts", keys: ctrl(fyne.KeySlash), run: w.showShortcuts}
	a.about = &action{label: "About Maze Solver", run: w.showAbout}
	return a
}

func (w *window) hasMaze() bool { return w.ws.Doc != nil }

func (w *window) fileActions(a *actions) {
	ws := w.ws
	canSave := func() bool { return w.hasMaze() && !ws.Writing() }
	a.newGrid = &action{label: "New…", keys: ctrl(fyne.KeyN), run: w.showNew}
	a.generate = &action{label: "Generate…", keys: ctrl(fyne.KeyG), run: w.showGenerate}
	a.open = &action{label: "Open…", keys: ctrl(fyne.KeyO), run: func() {
		w.pickFile("Open a maze", "Open", func(name string) { w.openFirst([]string{name}, workspace.Request{}) })
	}}
	a.reload = &action{label: "Reload", enabled: func() bool { return w.hasMaze() && ws.Doc.File != "" }, run: ws.Reload}
	a.save = &action{label: "Save", keys: ctrl(fyne.KeyS), enabled: canSave, run: func() { w.save(func() {}) }}
	a.saveAs = &action{label: "Save As…", keys: ctrlShift(fyne.KeyS), enabled: canSave, run: func() { w.showSaveAs(func() {}) }}
	a.export = &action{label: "Export…", keys: ctrl(fyne.KeyE), enabled: ws.HasPath, run: func() { w.showExport(mazefile.Text) }}
	a.exportPicture = &action{label: "Export Picture…", keys: ctrlShift(fyne.KeyE), enabled: w.hasMaze, run: func() { w.showExport(mazefile.PNG) }}
	a.quit = &action{label: "Quit", keys: ctrl(fyne.KeyQ), run: w.quit}
}

func (w *window) editActions(a *actions) {
	ws := w.ws
	a.undo = &action{label: "Undo", keys: ctrl(fyne.KeyZ), enabled: func() bool { return ws.Doc.CanUndo() }, run: ws.Undo}
	a.redo = &action{label: "Redo", keys: ctrl(fyne.KeyY), enabled: func() bool { return ws.Doc.CanRedo() }, run: ws.Redo}
	a.copy = &action{label: "Copy Solved Maze", keys: ctrl(fyne.KeyC), enabled: ws.HasPath, run: func() { w.copy(workspace.Export{Format: mazefile.Text}) }}
	a.paste = &action{label: "Paste Maze", keys: ctrl(fyne.KeyV), run: func() {
		if pasted := w.app.Clipboard().Content(); pasted != "" {
			ws.OpenText(pasted)
		} else {
			w.tell("Nothing to paste", "The clipboard holds no text.")
		}
	}}
	a.draw = w.toolAction("Draw Walls", ctrl(fyne.KeyD), gridview.Draw)
	a.readAs = &action{label: "Read As…", keys: ctrl(fyne.KeyR), enabled: func() bool { return ws.Doc.CanReread() }, run: w.showReadAs}
}

func (w *window) toolAction(label string, shortcut keys, tool gridview.Tool) *action {
	return &action{label: label, keys: shortcut, enabled: w.hasMaze, checked: func() bool { return w.tool == tool }, run: func() { w.useTool(tool) }}
}

func (w *window) viewActions(a *actions) {
	ws := w.ws
	camera := func(label string, key fyne.KeyName, move func(*gridview.Camera)) *action {
		return &action{label: label, keys: ctrl(key), enabled: w.hasMaze, run: func() { move(w.stage.camera) }}
	}
	a.zoomIn = camera("Zoom In", fyne.KeyEqual, (*gridview.Camera).ZoomIn)
	a.zoomOut = camera("Zoom Out", fyne.KeyMinus, (*gridview.Camera).ZoomOut)
	a.fit = camera("Fit", fyne.Key0, (*gridview.Camera).Fit)
	a.goToStart = camera("Go to Start", fyne.Key1, func(c *gridview.Camera) { c.CloseUp(ws.Doc.Maze.Start) })
	a.goToGoal = camera("Go to Goal", fyne.Key2, func(c *gridview.Camera) { c.CloseUp(ws.Doc.Maze.Goal) })
	a.showExplored = &action{
		label: "Explored Cells", keys: ctrl(fyne.KeyT), checked: func() bool { return ws.Settings.ShowExplored },
		run: func() { ws.Configure(func(s *workspace.Settings) { s.ShowExplored = !s.ShowExplored }) },
	}
	a.thinWalls = &action{
		label: "Thin Walls", keys: ctrlShift(fyne.KeyT), enabled: func() bool { return w.hasMaze() && ws.Doc.OnLattice }, checked: w.showsThinWalls,
		run: func() {
			w.memory.ThinWalls = !w.memory.ThinWalls
			w.redraw()
		},
	}
}

// showsThinWalls is false while drawing, where every cell must be a fair target.
func (w *window) showsThinWalls() bool {
	return w.memory.ThinWalls && w.hasMaze() && w.ws.Doc.OnLattice && w.tool != gridview.Draw
}

func (w *window) solveActions(a *actions) {
	ws := w.ws
	a.solve = &action{label: "Solve", keys: ctrl(fyne.KeyReturn), enabled: ws.CanSolve, run: ws.Solve}
	a.automatic = &action{
		label: "Solve Automatically", checked: func() bool { return !ws.Settings.Manual },
		run: func() { ws.Configure(func(s *workspace.Settings) { s.Manual = !s.Manual }) },
	}
	a.pickStart = w.toolAction("Pick Start", ctrlShift(fyne.Key1), gridview.PickStart)
	a.pickGoal = w.toolAction("Pick Goal", ctrlShift(fyne.Key2), gridview.PickGoal)
	a.swap = &action{label: "Swap Start and Goal", keys: ctrlShift(fyne.KeyX), enabled: w.hasMaze, run: ws.SwapEnds}
	a.nextPath = &action{
		label: "Next Path", keys: ctrl(fyne.KeyPeriod),
		enabled: func() bool { return ws.Browser != nil && ws.Browser.HasNext() }, run: func() { ws.ShowPath(ws.Browser.Index + 1) },
	}
	a.previousPath = &action{
		label: "Previous Path", keys: ctrl(fyne.KeyComma),
		enabled: func() bool { return ws.Browser != nil && ws.Browser.Index > 0 }, run: func() { ws.ShowPath(ws.Browser.Index - 1) },
	}
	a.watch = &action{label: "Watch the Search", keys: ctrl(fyne.KeyP), enabled: ws.CanSolve, run: func() { ws.Watch(ws.Settings.Algorithm) }}
	a.compare = &action{label: "Compare Two Algorithms", keys: ctrlShift(fyne.KeyP), enabled: ws.CanSolve, run: func() {
		rival := solver.DFS
		if ws.Settings.Algorithm == rival {
			rival = solver.BFS
		}
		ws.Watch(ws.Settings.Algorithm, rival)
	}}
	a.checkFile = &action{label: "Check an Answer File…", keys: ctrl(fyne.KeyK), enabled: ws.CanSolve, run: func() {
		w.pickFile("Check an answer", "Check", ws.CheckFiles)
	}}
	a.checkFolder = &action{label: "Check a Folder of Answers…", keys: ctrlShift(fyne.KeyK), enabled: ws.CanSolve, run: func() {
		w.pickFolder("Check a folder of answers", w.folder(), ws.CheckFiles)
	}}
	a.checkPasted = &action{label: "Check a Pasted Answer", keys: ctrlShift(fyne.KeyV), enabled: ws.CanSolve, run: func() {
		ws.CheckText(w.app.Clipboard().Content())
	}}
}
