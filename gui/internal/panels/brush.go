package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// brush chooses what drawing does: walls, or a cost.
type brush struct {
	root  fyne.CanvasObject
	shell *kit.Shell
	ws    *workspace.Workspace

	walls, costs  *kit.Button
	cost          *kit.Field
	hint, problem *kit.Text
}

func newBrush(shell *kit.Shell, ws *workspace.Workspace) *brush {
	b := &brush{shell: shell, ws: ws, hint: kit.NewText("").Quiet().Wrapped(), problem: kit.NewText("").Problem()}
	b.walls = shell.NewButton("Walls", nil, func() { ws.SetCostBrush(nil) })
	b.costs = shell.NewButton("Cost", nil, b.takeCost)
	b.cost = shell.NewNumberField("Cost to draw", "5", b.takeCost)
	b.root = kit.Tight(kit.NewText("Draw").Bold(), container.NewGridWithColumns(3, b.walls, b.costs, b.cost), b.problem, b.hint)
	return b
}

func (b *brush) typedCost() (cost uint16, ok bool) {
	n, ok := b.cost.NumberUpTo(solver.MaxCost)
	return uint16(n), ok
}

func (b *brush) takeCost() {
	if cost, ok := b.typedCost(); ok {
		b.ws.SetCostBrush(&cost)
	} else {
		b.ws.SetCostBrush(b.ws.CostBrush)
	}
}

func (b *brush) redraw() {
	b.walls.Lit(!b.ws.PaintsCosts())
	b.costs.Lit(b.ws.PaintsCosts())
	kit.SetEnabled(b.costs, b.ws.Doc.Picture() == nil)
	kit.SetEnabled(b.cost, b.ws.Doc.Picture() == nil)
	hint, problem := "Click or drag on the maze to add walls, or begin on a wall to erase.", ""
	if b.ws.PaintsCosts() {
		hint = "Click or drag on open cells to give them this cost. Plain floor costs 1."
	}
	if _, ok := b.typedCost(); !ok {
		problem = "A cost is a whole number from 0 to " + phrase.Number(solver.MaxCost) + "."
	}
	b.shell.Say(b.problem, problem)
	b.shell.Say(b.hint, hint+" The arrow keys and Space draw too.")
}
