package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
)

// pathBrowser steps through the paths of "All paths".
type pathBrowser struct {
	root            fyne.CanvasObject
	shell           *kit.Shell
	ws              *workspace.Workspace
	position, order *kit.Text
}

func newPathBrowser(shell *kit.Shell, ws *workspace.Workspace, previous, next *kit.Action) *pathBrowser {
	b := &pathBrowser{shell: shell, ws: ws, position: kit.NewText("").Bold().Clipped(), order: kit.NewText("").Quiet()}
	steps := container.NewHBox(
		shell.ActionButton("Previous", theme.NavigateBackIcon(), previous),
		shell.ActionButton("Next", theme.NavigateNextIcon(), next),
	)
	b.root = kit.Drawer(kit.Row(steps, b.position, container.NewCenter(b.order)))
	return b
}

func (b *pathBrowser) redraw() {
	paths := b.ws.Browser
	hasPaths := paths != nil && b.ws.HasPath()
	// It stays while a new list is made, so that the maze does not jump about.
	relisting := b.root.Visible() && b.ws.Settings.AllPaths && b.ws.Searching()
	b.shell.SetVisible(b.root, hasPaths || relisting)
	if !hasPaths {
		b.position.Set("")
		return
	}
	line := "Path " + phrase.Number(paths.Index+1)
	if paths.Total != nil {
		line += " of " + amount(*paths.Total)
	}
	b.position.Set(line + " · " + phrase.Count(b.ws.Found().Path.Moves(), "move"))
	if paths.Sorted {
		b.order.Set("Fewest moves first")
	} else {
		b.order.Set("In neighbour order")
	}
}
