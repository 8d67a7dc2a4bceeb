package panels

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// mostPendingShown fills the side panel of the smallest window.
const mostPendingShown = 7

var frontierNames = map[solver.Frontier]string{
	solver.Queue: "Queue", solver.PriorityQueue: "Priority queue", solver.CallStack: "Call stack", solver.CellStack: "Stack",
}

// pendingList shows the queue or the call stack of the search being watched.
type pendingList struct {
	root                fyne.CanvasObject
	shell               *kit.Shell
	ws                  *workspace.Workspace
	title, count, lines *kit.Text
}

func newPendingList(shell *kit.Shell, ws *workspace.Workspace) *pendingList {
	l := &pendingList{shell: shell, ws: ws, title: kit.NewText("").Bold(), count: kit.NewText("").Quiet(), lines: kit.NewText("").Small().Wrapped()}
	l.root = kit.Overlapped(kit.Row(l.title, container.NewVBox(layout.NewSpacer(), l.count), nil), l.lines)
	return l
}

func (l *pendingList) redraw() {
	p := l.ws.Playback
	l.shell.SetVisible(l.root, p != nil && !l.ws.Comparing() && p.Steps > 0 && p.Panes[0].Result.Trace.Frontier() != solver.Walk)
	if !l.root.Visible() {
		return
	}
	moment, kind := p.Panes[0].Moment, p.Panes[0].Result.Trace.Frontier()
	l.title.Set(frontierNames[kind])
	if kind == solver.CallStack {
		l.count.Set(phrase.Count(moment.NumPending, "call") + ", deepest first")
	} else {
		l.count.Set(phrase.Count(moment.NumPending, "cell") + ", next first")
	}
	var rows []string
	for _, pending := range moment.Pending[:min(len(moment.Pending), mostPendingShown)] {
		rows = append(rows, pending.Cell.String()+remarkOn(pending, p.Panes[0].Algorithm))
	}
	if more := moment.NumPending - len(rows); more > 0 {
		rows = append(rows, "and "+phrase.Number(more)+" more")
	}
	l.shell.Say(l.lines, strings.Join(rows, "\n"))
}

// remarkOn says what puts a cell where it is in the queue.
func remarkOn(p solver.Pending, algorithm solver.Algorithm) string {
	switch {
	case algorithm == solver.AStar:
		return fmt.Sprintf(" · %s + %s = %s", phrase.Brief(p.Spent), phrase.Brief(p.Ahead), phrase.Brief(p.Spent+p.Ahead))
	case algorithm == solver.Greedy:
		return " · " + phrase.Brief(p.Ahead) + " to go"
	case algorithm == solver.Dijkstra:
		return " · cost " + phrase.Brief(p.Spent)
	case p.Trying != "":
		return " · at " + p.Trying
	case p.FromGoal:
		return " · from goal"
	}
	return ""
}
