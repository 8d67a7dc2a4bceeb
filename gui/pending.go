package gui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/phrase"
	"mazesolver/solver"
)

// newPendingList shows the queue or the call stack beside the maze.
func newPendingList(w *window) fyne.CanvasObject {
	const mostShown = 40
	title, count, lines := newText("").bold(), newText("").quiet(), newText("").small()
	panel := frame(nil, nil, widget.NewSeparator(), nil, atLeast(196, 0, inset(frame(tight(title, count), nil, nil, nil, container.NewScroll(lines)), 4, 6)))
	w.onRedraw(func() {
		p := w.ws.Playback
		if w.setVisible(panel, p != nil && !p.Comparing() && p.Steps > 0); !panel.Visible() {
			return
		}
		m, kind := p.Panes[0].Moment, p.Panes[0].Result.Trace.Frontier()
		title.set([]string{solver.Queue: "Queue", solver.PriorityQueue: "Priority queue", solver.CallStack: "Call stack"}[kind])
		if kind == solver.CallStack {
			count.set(phrase.Count(m.NumPending, "call") + ", deepest first")
		} else {
			count.set(phrase.Count(m.NumPending, "cell") + ", next first")
		}
		var rows []string
		for _, pending := range m.Pending[:min(len(m.Pending), mostShown)] {
			line := pending.Cell.String()
			if kind == solver.PriorityQueue {
				line += fmt.Sprintf(" · cost %d", pending.Priority)
			} else if pending.FromGoal {
				line += " · from goal"
			}
			rows = append(rows, line)
		}
		if more := m.NumPending - len(rows); more > 0 {
			rows = append(rows, "and "+phrase.Number(more)+" more")
		}
		lines.set(strings.Join(rows, "\n"))
	})
	return panel
}
