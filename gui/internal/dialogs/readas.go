package dialogs

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/mazefile"
)

var (
	roles     = []mazefile.Role{mazefile.RoleWall, mazefile.RoleOpen, mazefile.RoleStart, mazefile.RoleGoal, mazefile.RolePath}
	roleNames = []string{"Wall", "Open", "Start", "Goal", "Path mark"}
)

// ShowReadAs lets the user give each symbol its role. There must be no unsaved edits.
func ShowReadAs(shell *kit.Shell, ws *workspace.Workspace) {
	original, symbols := ws.Doc.Reading, ws.Doc.Symbols()
	m := shell.NewModal("Done", nil)
	changed := false
	reread := func(reading mazefile.Options) {
		changed = true
		ws.Reread(reading)
	}
	m.OnCancel = func() {
		if changed {
			ws.Reread(original)
		}
	}

	rows, choices := kit.Form(), map[string]*kit.Choice{}
	for _, symbol := range symbols {
		choices[symbol.Text] = shell.NewChoice(symbol.Name(), roleNames, func(int) {
			reading := mazefile.Options{Roles: map[string]mazefile.Role{}}
			for text, c := range choices {
				reading.Roles[text] = roles[c.SelectedIndex()]
			}
			reread(reading)
		})
		rows.Add(container.NewHBox(kit.AtLeast(56, 0, kit.NewText(symbol.Name()).Bold()), container.NewCenter(kit.NewText(phrase.Count(symbol.Count, "cell")).Quiet())))
		rows.Add(choices[symbol.Text])
	}
	var table fyne.CanvasObject = container.NewVScroll(rows)
	if len(symbols) == 0 {
		table = kit.NewText("In a picture the darker tone is wall, and coloured marks are the start and the goal.").Wrapped()
	}
	buttons := container.NewGridWithRows(1,
		shell.NewButton("Swap wall and open", nil, func() {
			changed = true
			ws.Invert()
		}),
		shell.NewButton("Automatic", nil, func() { reread(mazefile.Options{}) }),
	)

	preview := gridview.NewPreview()
	m.OnRedraw = func() {
		if ws.Loading() { // the choices are ahead of the maze
			return
		}
		preview.SetScene(ws.Doc.Maze.Grid, ws.Scene(), false)
		for _, symbol := range ws.Doc.Symbols() {
			if c := choices[symbol.Text]; c != nil {
				c.Set(slices.Index(roles, symbol.Role))
			}
		}
	}
	controls := kit.Inset(kit.AtLeast(310, 0, kit.Frame(nil, buttons, nil, nil, table)), 0, 6)
	m.Show("Read as", kit.Frame(nil, nil, controls, nil, kit.Inset(preview, 0, 6)), fyne.NewSize(780, 470), m.CancelButton())
	m.OnRedraw()
}
