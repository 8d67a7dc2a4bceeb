package gui

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

const toastTime = 4 * time.Second

// stage is the maze, and all that comes and goes around it.
type stage struct {
	window      *window
	root        fyne.CanvasObject
	camera      *gridview.Camera
	view, rival *gridview.View // the second is for comparing
	serial      int            // of the document in view

	message    *text
	messageBox *fyne.Container
	messages   int // so that an old message's timer leaves a new one alone
}

func newStage(w *window) *stage {
	s := &stage{window: w, camera: gridview.NewCamera(), message: newText("").coloured(theme.ColorNameBackground)}
	s.view, s.rival = gridview.New(s.camera, s.events()), gridview.New(s.camera, s.events())
	rivalPane := frame(newPaneHeading(w, 1), newPaneCaption(w, 1), nil, nil, s.rival)
	panes := container.New(layout.NewGridLayoutWithRows(1), frame(newPaneHeading(w, 0), newPaneCaption(w, 0), nil, nil, s.view), rivalPane)
	welcome := newWelcome(w)

	s.messageBox = container.NewStack(newSwatch(8, themed(theme.ColorNameForeground)), inset(s.message, 2, 8))
	s.messageBox.Hide()
	floating := container.NewVBox(layout.NewSpacer(), inset(container.NewCenter(s.messageBox), 16, 0))
	drawers := tight(newToolHint(w), newPathBrowser(w), newPlaybackBar(w), newStandings(w), newVerdicts(w))
	s.root = frame(newNotices(w), drawers, nil, newPendingList(w), container.NewStack(panes, welcome, floating))

	w.onRedraw(func() {
		w.setVisible(welcome, w.ws.Doc == nil)
		w.setVisible(panes, w.ws.Doc != nil)
		w.setVisible(rivalPane, w.ws.Playback.Comparing())
		s.redraw()
	})
	return s
}

func (s *stage) redraw() {
	w, doc := s.window, s.window.ws.Doc
	if doc == nil {
		return
	}
	s.view.Tool, s.rival.Tool = w.tool, w.tool
	s.view.SetScene(doc.Maze.Grid, w.ws.Scene(), w.showsThinWalls())
	if w.ws.Playback.Comparing() {
		s.rival.SetScene(doc.Maze.Grid, w.ws.Playback.Panes[1].Scene, w.showsThinWalls())
	} else {
		s.rival.Clear()
	}
	if s.serial != doc.Serial {
		s.serial = doc.Serial
		s.view.Reset(doc.Maze.Start)
		if s.camera.Fit(); len(w.modals) == 0 {
			w.Canvas().Unfocus() // so that keys go to the new maze
		}
	}
}

func (s *stage) events() gridview.Events {
	w := s.window
	return gridview.Events{
		Hover: func(cell solver.Point, inside bool) { w.status.showCell(cell, inside) },
		MoveEnd: func(end int, cell solver.Point) {
			if w.ws.SetEnd(workspace.End(end), cell); w.tool == gridview.PickStart || w.tool == gridview.PickGoal {
				w.useTool(gridview.Pan)
			}
		},
		RefuseEnd: func(end int, cell solver.Point) {
			why := fmt.Sprintf("%v is a wall", cell)
			if !w.ws.Doc.Maze.Grid.Contains(cell) {
				why = "that is outside the maze"
			}
			s.toast(phrase.Sentence(fmt.Sprintf("%s, so the %v stays where it was", why, workspace.End(end))))
		},
		Paint:     w.ws.Paint,
		EndStroke: w.ws.EndStroke,
		Key:       w.modeKey,
	}
}

// toast shows a short message over the maze for a few seconds.
func (s *stage) toast(message string) {
	const longest = 90 // so that it cannot stretch the window
	if runes := []rune(message); len(runes) > longest {
		message = string(runes[:longest-1]) + "…"
	}
	s.message.set(message)
	s.messageBox.Show()
	s.root.Refresh()
	s.messages++
	mine := s.messages
	time.AfterFunc(toastTime, func() {
		s.window.post(func() {
			if s.messages == mine {
				s.messageBox.Hide()
				s.view.ForgetRefusal()
			}
		})
	})
}
