package panels

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// SolveActions are what the buttons of the Solve panel do.
type SolveActions struct{ PreviousPath, NextPath, PreviousMaze, NextMaze *kit.Action }

// Solve is the panel for choosing an algorithm and the ends, and reading the result.
type Solve struct {
	parts
	shell *kit.Shell
	ws    *workspace.Workspace

	algorithm *kit.Choice
	promise   *kit.Text
	order     *orderChoice
	ends      *ends
	outcome   *outcome
	invert    *kit.Button
	browser   *pathBrowser
	stepper   *mazeStepper
}

// NewSolve returns the panel of [workspace.Solving].
func NewSolve(shell *kit.Shell, ws *workspace.Workspace, endActions EndActions, actions SolveActions) *Solve {
	p := &Solve{
		shell: shell, ws: ws,
		promise: kit.NewText("").Quiet().Clipped(),
		order:   newOrderChoice(shell, ws),
		ends:    newEnds(shell, ws, endActions),
		outcome: newOutcome(shell, ws, "Solve now"),
		invert:  shell.NewButton("Swap wall and open", nil, ws.Invert),
		browser: newPathBrowser(shell, ws, actions.PreviousPath, actions.NextPath),
		stepper: newMazeStepper(shell, ws, actions.PreviousMaze, actions.NextMaze),
	}
	p.algorithm = shell.NewChoice("Algorithm", append(kit.Titles(solver.Algorithms()), "All paths"), p.choose)
	p.drawer = kit.Tight(p.browser.root)
	p.side = column(
		p.stepper.root,
		kit.Tight(p.algorithm.Caption().Bold(), p.algorithm, p.promise), p.order.root,
		kit.Rule(), p.ends.root,
		kit.Rule(), p.outcome.root, p.invert,
	)
	return p
}

func (p *Solve) choose(index int) {
	p.ws.Configure(func(s *workspace.Settings) {
		s.AllPaths = index == len(solver.Algorithms())
		if !s.AllPaths {
			s.Algorithm = solver.Algorithms()[index]
		}
	})
}

// Redraw is part of Panel.
func (p *Solve) Redraw() {
	if s := p.ws.Settings; s.AllPaths {
		p.algorithm.Set(len(solver.Algorithms()))
		p.promise.Set("Counts them, and shows each one")
	} else {
		p.algorithm.Set(slices.Index(solver.Algorithms(), s.Algorithm))
		p.promise.Set(s.Algorithm.Promise())
	}
	p.stepper.redraw()
	p.order.redraw()
	p.ends.redraw()
	p.outcome.show(describeResult(p.ws))
	p.shell.SetVisible(p.invert, p.ws.Answer != nil && p.ws.Answer.InvertHelps)
	p.browser.redraw()
}

// orderChoice is the order in which neighbours are tried.
type orderChoice struct {
	root   fyne.CanvasObject
	ws     *workspace.Workspace
	orders []solver.Order
	choice *kit.Choice
}

func newOrderChoice(shell *kit.Shell, ws *workspace.Workspace) *orderChoice {
	o := &orderChoice{ws: ws, orders: solver.Orders()}
	var names []string
	for _, order := range o.orders {
		names = append(names, strings.Join(strings.Split(order.String(), ""), " "))
	}
	o.choice = shell.NewChoice("Neighbour order", names, func(i int) {
		ws.Configure(func(s *workspace.Settings) { s.Order = o.orders[i] })
	})
	o.choice.PlaceHolder = names[0] // which sets its width
	o.root = kit.Row(o.choice.Caption(), o.choice, nil)
	return o
}

func (o *orderChoice) redraw() { o.choice.Set(slices.Index(o.orders, o.ws.Settings.Order)) }
