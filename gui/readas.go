package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/phrase"
	"mazesolver/solver/mazefile"
)

var (
	roles     = []mazefile.Role{mazefile.RoleWall, mazefile.RoleOpen, mazefile.RoleStart, mazefile.RoleGoal, mazefile.RolePath}
	roleNames = []string{"Wall", "Open", "Start", "Goal", "Path mark"}
)

func (w *window) invert() {
	reading := w.ws.Doc.Reading
	reading.Invert = !reading.Invert
	w.ws.Reread(reading)
}

// showReadAs lets the user give each symbol its role. The maze is read again at
// each change, so any edits must be settled first.
func (w *window) showReadAs() {
	if w.ws.Doc.Modified() {
		w.confirmDiscard(func() {
			w.ws.Revert()
			w.showReadAs()
		})
		return
	}
	original, symbols := w.ws.Doc.Reading, w.ws.Doc.Symbols()
	m := w.newModal("Done", nil)
	changed := false
	reread := func(reading mazefile.Options) {
		changed = true
		w.ws.Reread(reading)
	}
	m.cancelled = func() {
		if changed {
			w.ws.Reread(original)
		}
	}

	rows, choices := form(), map[string]*choice{}
	for _, symbol := range symbols {
		choices[symbol.Text] = w.newChoice(roleNames, func(int) {
			reading := mazefile.Options{Roles: map[string]mazefile.Role{}}
			for text, c := range choices {
				reading.Roles[text] = roles[c.SelectedIndex()]
			}
			reread(reading)
		})
		rows.Add(container.NewHBox(atLeast(56, 0, newText(symbol.Name()).bold()), container.NewCenter(newText(phrase.Count(symbol.Count, "cell")).quiet())))
		rows.Add(choices[symbol.Text])
	}
	var table fyne.CanvasObject = container.NewVScroll(rows)
	if len(symbols) == 0 {
		table = newText("In a picture the darker tone is wall, and coloured marks are the start and the goal.").wrapped()
	}
	buttons := container.NewGridWithRows(1,
		w.newButton("Swap wall and open", nil, func() {
			changed = true
			w.invert()
		}),
		w.newButton("Automatic", nil, func() { reread(mazefile.Options{}) }),
	)

	preview := gridview.NewPreview()
	m.redraw = func() {
		if w.ws.Loading() { // the choices are ahead of the maze
			return
		}
		preview.SetScene(w.ws.Doc.Maze.Grid, w.ws.Scene(), false)
		for _, symbol := range w.ws.Doc.Symbols() {
			if c := choices[symbol.Text]; c != nil {
				c.set(slices.Index(roles, symbol.Role))
			}
		}
	}
	controls := inset(atLeast(310, 0, frame(nil, buttons, nil, nil, table)), 0, 6)
	m.show("Read as", frame(nil, nil, controls, nil, inset(preview, 0, 6)), fyne.NewSize(780, 470), m.cancelButton())
	m.redraw()
}
