// Package panels holds the controls of each mode: its side panel, and its drawer
// under the maze. They send actions to the workspace and redraw from its state.
package panels

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
)

// Panel is one mode's controls.
type Panel interface {
	// Side returns what stands beside the maze.
	Side() fyne.CanvasObject
	// Drawer returns what lies under the maze.
	Drawer() fyne.CanvasObject
	// Redraw is called only while the panel's mode is the workspace's.
	Redraw()
}

// parts gives a panel its Side and its Drawer.
type parts struct{ side, drawer fyne.CanvasObject }

func (p parts) Side() fyne.CanvasObject   { return p.side }
func (p parts) Drawer() fyne.CanvasObject { return p.drawer }

// column stacks the sections of a side panel, which scroll if the window is low.
func column(sections ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewVScroll(kit.Inset(container.NewVBox(sections...), 6, 12))
}

// outcome is a headline with some lines under it, and the button that begins work
// that is waiting. That button is the only bright one, and is there only then.
type outcome struct {
	root             fyne.CanvasObject
	shell            *kit.Shell
	ws               *workspace.Workspace
	headline, detail *kit.Text
	run              *kit.Button
}

func newOutcome(shell *kit.Shell, ws *workspace.Workspace, runLabel string) *outcome {
	o := &outcome{
		shell: shell, ws: ws,
		headline: kit.NewText("").Heading().Wrapped(),
		detail:   kit.NewText("").Wrapped(),
		run:      shell.NewButton(runLabel, nil, ws.Run).With(widget.HighImportance),
	}
	o.root = kit.Tight(kit.Overlapped(o.headline, o.detail), o.run)
	return o
}

func (o *outcome) show(headline string, lines []string) {
	if o.ws.Doc != nil && !o.ws.CanSolve() && !o.ws.ShowsSet() {
		headline, lines = "Not solved", []string{"The start and the goal must both be open cells."}
	}
	o.shell.Say(o.headline, headline)
	o.shell.Say(o.detail, strings.Join(lines, "\n"))
	o.shell.SetVisible(o.run, o.ws.Waiting())
}
