package panels

import (
	"image/color"
	"slices"
	"strings"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
	"mazesolver/solver/render"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// legend names the colours of a search.
type legend struct {
	root              fyne.CanvasObject
	shell             *kit.Shell
	frontier, deadEnd fyne.CanvasObject
	numbers           *kit.Text
}

func newLegend(shell *kit.Shell) *legend {
	l := &legend{
		shell:    shell,
		numbers:  kit.NewText("").Quiet(),
		frontier: legendEntry("Frontier", func(p render.Palette) color.RGBA { return p.Frontier }),
		deadEnd:  legendEntry("Dead end", func(p render.Palette) color.RGBA { return p.DeadEnd }),
	}
	l.root = kit.Inset(container.NewHBox(
		legendEntry("Current cell", func(p render.Palette) color.RGBA { return p.Alert }),
		l.frontier,
		legendEntry("Explored", func(p render.Palette) color.RGBA { return p.Explored }),
		l.deadEnd,
		legendEntry("Path", func(p render.Palette) color.RGBA { return p.Path }),
		container.NewCenter(l.numbers),
	), 0, 6)
	return l
}

func legendEntry(name string, ink func(render.Palette) color.RGBA) fyne.CanvasObject {
	patch := kit.NewSwatch(3, func() color.Color { return ink(gridview.Palette()) })
	return kit.Frame(nil, nil, container.NewCenter(kit.AtLeast(13, 13, patch)), nil, container.NewCenter(kit.NewText(name).Small()))
}

// show leaves out the colours that these searches never use.
func (l *legend) show(p *workspace.Playback, costsDiffer bool) {
	var stacks, queues bool
	for _, pane := range p.Panes {
		if trace := pane.Result.Trace; trace != nil {
			stacks = stacks || trace.Frontier() == solver.CallStack
			queues = queues || trace.Frontier() != solver.CallStack && trace.Frontier() != solver.Walk
		}
	}
	var meanings []string
	for _, pane := range p.Panes {
		meanings = append(meanings, numbersOf(pane.Algorithm, costsDiffer))
	}
	l.shell.Say(l.numbers, "Numbers: "+strings.Join(slices.Compact(meanings), "; "))
	l.shell.SetVisible(l.frontier, queues)
	l.shell.SetVisible(l.deadEnd, stacks)
}

func numbersOf(algorithm solver.Algorithm, costsDiffer bool) string {
	switch {
	case algorithm == solver.AStar:
		return "g + h"
	case costsDiffer && (algorithm == solver.Dijkstra || algorithm == solver.Greedy):
		return "cost so far"
	}
	return "moves made"
}
