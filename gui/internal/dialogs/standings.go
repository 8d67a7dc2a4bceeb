package dialogs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
)

// standingsDialog says how every algorithm does on the maze.
type standingsDialog struct {
	*kit.Modal
	ws      *workspace.Workspace
	columns *fyne.Container
	copy    *kit.Button
	rows    [][]string
}

// ShowStandings shows the table once it is ready, and can copy it.
func ShowStandings(shell *kit.Shell, ws *workspace.Workspace) {
	d := &standingsDialog{Modal: shell.NewModal("Close", nil), ws: ws, columns: container.NewHBox(kit.NewText("Running each one…"))}
	d.copy = shell.NewButton("Copy as text", theme.ContentCopyIcon(), func() {
		var text strings.Builder
		for _, row := range d.rows {
			text.WriteString(strings.Join(row, "\t") + "\n")
		}
		shell.Clipboard.SetContent(text.String())
		d.Close()
		shell.Toast.Show("Copied the table to the clipboard")
	})
	remark := kit.NewText("Frontier is the most cells that waited at once, or for recursion the most calls. Depth is the most moves at which a cell was explored.")
	d.OnRedraw = d.redraw
	d.Show("Every algorithm on this maze", kit.Tight(d.columns, remark.Quiet().Wrapped()), fyne.NewSize(640, 0), d.copy)
	ws.Rank()
	d.redraw()
}

func (d *standingsDialog) redraw() {
	kit.SetEnabled(d.copy, d.rows != nil)
	p := d.ws.Playback
	if d.rows != nil || p == nil || p.Table == nil {
		return
	}
	d.rows = [][]string{{"Algorithm", "Result", "Moves", "Cost", "Explored", "Frontier", "Depth", "Time"}}
	for _, s := range p.Table {
		d.rows = append(d.rows, rowOf(s))
	}
	const costColumn = 3
	if !d.ws.Rules().CostsDiffer(d.ws.Doc.Maze.Grid) {
		for i, row := range d.rows {
			d.rows[i] = slices.Delete(row, costColumn, costColumn+1)
		}
	}
	d.columns.RemoveAll()
	for col := range d.rows[0] {
		column := kit.Tight()
		for i, row := range d.rows {
			text := kit.NewText(row[col])
			if i == 0 {
				text.Bold()
			}
			if col >= costColumn-1 {
				text.Aligned(fyne.TextAlignTrailing)
			}
			column.Add(text)
		}
		d.columns.Add(kit.Inset(column, 0, 4))
	}
	kit.SetEnabled(d.copy, true)
	d.Fit()
}

// rowOf writes numbers without separators, as a spreadsheet takes them.
func rowOf(s workspace.Standing) []string {
	const unknown = "–"
	result, moves, cost := "A path", strconv.Itoa(s.Moves), strings.ReplaceAll(phrase.Cost(s.Cost), ",", "")
	switch {
	case s.GaveUp:
		result, moves, cost = "Gave up", unknown, unknown
	case !s.Found:
		result, moves, cost = "No path", unknown, unknown
	case s.Best:
		result = "A best path"
	}
	frontier, depth := strconv.Itoa(s.Frontier), strconv.Itoa(s.Depth)
	if s.Frontier == 0 {
		frontier, depth = unknown, unknown
	}
	took := fmt.Sprintf("%d µs", s.Time.Microseconds())
	if s.Time >= time.Millisecond {
		took = fmt.Sprintf("%d ms", s.Time.Round(time.Millisecond).Milliseconds())
	}
	return []string{s.Algorithm.Title(), result, moves, cost, strconv.Itoa(s.Explored), frontier, depth, took}
}
