package gui

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// newPaneHeading chooses the algorithm of one side of a comparison.
func newPaneHeading(w *window, side int) fyne.CanvasObject {
	algorithms := solver.Algorithms()
	chosen := w.newChoice(titles(algorithms), func(i int) {
		if p := w.ws.Playback; p.Comparing() {
			pair := []solver.Algorithm{p.Panes[0].Algorithm, p.Panes[1].Algorithm}
			pair[side] = algorithms[i]
			w.ws.Watch(pair...)
			w.Canvas().Unfocus()
		}
	})
	heading := inset(chosen, 4, 8)
	w.onRedraw(func() {
		if w.setVisible(heading, w.ws.Playback.Comparing()); heading.Visible() {
			chosen.set(slices.Index(algorithms, w.ws.Playback.Panes[side].Algorithm))
		}
	})
	return heading
}

// newPaneCaption describes the step on one side of a comparison.
func newPaneCaption(w *window, side int) fyne.CanvasObject {
	caption := newText("").small().clipped()
	w.onRedraw(func() {
		p := w.ws.Playback
		if w.setVisible(caption, p.Comparing() && p.Steps > 0); caption.Visible() {
			caption.set(p.Panes[side].Moment.Description)
		}
	})
	return caption
}

// newStandings is the table of how every algorithm does on the maze.
func newStandings(w *window) fyne.CanvasObject {
	columns := []struct {
		name string
		cell func(workspace.Standing) string
	}{
		{"Algorithm", func(s workspace.Standing) string { return s.Algorithm.Title() }},
		{"Moves", func(s workspace.Standing) string { return ifFound(s, phrase.Number(s.Moves), "no path") }},
		{"Cells explored", func(s workspace.Standing) string { return phrase.Number(s.Explored) }},
		{"Time", func(s workspace.Standing) string {
			return fmt.Sprintf("%.3f ms", float64(s.Time)/float64(time.Millisecond))
		}},
		{"Shortest", func(s workspace.Standing) string {
			return ifFound(s, map[bool]string{true: "yes", false: "no"}[s.Shortest], "–")
		}},
	}
	cells := make([][]*text, len(columns))
	var parts []fyne.CanvasObject
	for i, column := range columns {
		alignment := fyne.TextAlignTrailing
		if i == 0 {
			alignment = fyne.TextAlignLeading
		}
		part := overlapped(newText(column.name).small().bold().aligned(alignment))
		for range solver.Algorithms() {
			cell := newText("").small().aligned(alignment)
			cells[i] = append(cells[i], cell)
			part.Add(cell)
		}
		parts = append(parts, atLeast(96, 0, part))
	}
	parts[0] = atLeast(190, 0, parts[0])
	table := tight(widget.NewSeparator(), inset(row(parts[0], container.NewGridWithRows(1, parts[1:]...), nil), 0, 12))
	w.onRedraw(func() {
		if w.setVisible(table, w.ws.Playback.Comparing()); !table.Visible() {
			return
		}
		for i, column := range columns {
			for j, cell := range cells[i] {
				if standings := w.ws.Playback.Table; standings != nil {
					cell.set(column.cell(standings[j]))
				} else {
					cell.set("…")
				}
			}
		}
	})
	return table
}

func ifFound(s workspace.Standing, found, otherwise string) string {
	if s.Found {
		return found
	}
	return otherwise
}
