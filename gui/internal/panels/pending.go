package panels

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// mostPendingShown fills the side panel of the smallest window.
const mostPendingShown = 14

var frontierNames = map[solver.Frontier]string{
	solver.Queue: "Queue", solver.PriorityQueue: "Priority queue", solver.CallStack: "Call stack",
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
	l.root = kit.Tight(kit.Overlapped(l.title, l.count), l.lines)
	return l
}

func (l *pendingList) redraw() {
	p := l.ws.Playback
	l.shell.SetVisible(l.root, p != nil && !l.ws.Comparing() && p.Steps > 0)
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
		line := pending.Cell.String()
		if kind == solver.PriorityQueue {
			line += fmt.Sprintf(" · cost %d", pending.Priority)
		} else if pending.FromGoal {
			line += " · from goal"
		}
		rows = append(rows, line)
	}
	if more := moment.NumPending - len(rows); more > 0 {
		rows = append(rows, "and "+phrase.Number(more)+" more")
	}
	l.shell.Say(l.lines, strings.Join(rows, "\n"))
}
