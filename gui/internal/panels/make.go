package panels

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
)

// MakeActions are what the buttons of the Make panel do.
type MakeActions struct{ Generate, NewGrid, Undo, Redo, Save *kit.Action }

// Make is the panel for generating a maze and drawing on one.
type Make struct {
	parts
	ws      *workspace.Workspace
	outcome *outcome
}

// NewMake returns the panel of [workspace.Making].
func NewMake(shell *kit.Shell, ws *workspace.Workspace, actions MakeActions) *Make {
	p := &Make{ws: ws, outcome: newOutcome(shell, ws, "Solve now")}
	hint := "Click or drag on the maze to add walls, or begin on a wall to erase. The arrow keys and Space draw too."
	p.drawer = kit.Tight()
	p.side = column(
		kit.NewText("New maze").Bold(),
		container.NewGridWithColumns(2,
			shell.ActionButton("Generate…", nil, actions.Generate),
			shell.ActionButton("Empty grid…", nil, actions.NewGrid),
		),
		kit.Rule(),
		kit.Overlapped(kit.NewText("Draw").Bold(), kit.NewText(hint).Quiet().Wrapped()),
		container.NewGridWithColumns(2,
			shell.ActionButton("Undo", theme.ContentUndoIcon(), actions.Undo),
			shell.ActionButton("Redo", theme.ContentRedoIcon(), actions.Redo),
		),
		shell.ActionButton("Save", theme.DocumentSaveIcon(), actions.Save),
		kit.Rule(), p.outcome.root,
	)
	return p
}

// Redraw is part of Panel.
func (p *Make) Redraw() { p.outcome.show(describeResult(p.ws)) }
