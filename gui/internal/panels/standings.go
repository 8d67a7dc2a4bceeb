package panels

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// standings says how every algorithm does on the maze, while two are compared.
type standings struct {
	root    *fyne.Container
	shell   *kit.Shell
	ws      *workspace.Workspace
	figures []*kit.Text // for each algorithm
	times   []*kit.Text
}

func newStandings(shell *kit.Shell, ws *workspace.Workspace) *standings {
	s := &standings{root: kit.Tight(), shell: shell, ws: ws}
	for _, algorithm := range solver.Algorithms() {
		figures, took := kit.NewText("").Small().Clipped(), kit.NewText("").Quiet()
		s.figures, s.times = append(s.figures, figures), append(s.times, took)
		name := kit.NewText(algorithm.Title()).Small().Bold().Clipped()
		s.root.Add(kit.Overlapped(kit.Frame(nil, nil, nil, took, name), figures))
	}
	return s
}

func (s *standings) redraw() {
	s.shell.SetVisible(s.root, s.ws.Comparing() && s.ws.Playback != nil)
	if !s.root.Visible() {
		return
	}
	for i := range s.figures {
		figures, took := "…", ""
		if table := s.ws.Playback.Table; table != nil {
			figures = describeStanding(table[i], s.ws.Rules().CostsDiffer(s.ws.Doc.Maze.Grid))
			took = describeTime(table[i].Time)
		}
		s.figures[i].Set(figures)
		s.shell.Say(s.times[i], took)
	}
}

func describeTime(took time.Duration) string {
	if took < time.Millisecond {
		return fmt.Sprintf("%d µs", took.Microseconds())
	}
	return phrase.Number(int(took.Round(time.Millisecond).Milliseconds())) + " ms"
}

func describeStanding(s workspace.Standing, costsDiffer bool) string {
	length, best := phrase.Count(s.Moves, "move"), ", shortest"
	if costsDiffer {
		length, best = "Cost "+phrase.Cost(s.Cost), ", least"
	}
	switch {
	case s.GaveUp:
		length = "Gave up"
	case !s.Found:
		length = "No path"
	case s.Best:
		length += best
	}
	return length + " · " + phrase.Number(s.Explored) + " explored"
}
