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
	brush   *brush
	outcome *outcome
}

// NewMake returns the panel of [workspace.Making].
func NewMake(shell *kit.Shell, ws *workspace.Workspace, actions MakeActions) *Make {
	p := &Make{ws: ws, brush: newBrush(shell, ws), outcome: newOutcome(shell, ws, "Solve now")}
	p.drawer = kit.Tight()
	p.side = column(
		kit.NewText("New maze").Bold(),
		container.NewGridWithColumns(2,
			shell.ActionButton("Generate…", nil, actions.Generate),
			shell.ActionButton("Empty grid…", nil, actions.NewGrid),
		),
		kit.Rule(),
		p.brush.root,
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
func (p *Make) Redraw() {
	p.brush.redraw()
	p.outcome.show(describeResult(p.ws))
}
