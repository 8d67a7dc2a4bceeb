package panels

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
)

// mazeStepper goes through the mazes of a file that holds several.
type mazeStepper struct {
	root     fyne.CanvasObject
	shell    *kit.Shell
	ws       *workspace.Workspace
	position *kit.Text
}

func newMazeStepper(shell *kit.Shell, ws *workspace.Workspace, previous, next *kit.Action) *mazeStepper {
	s := &mazeStepper{shell: shell, ws: ws, position: kit.NewText("").Bold().Clipped().Aligned(fyne.TextAlignCenter)}
	back, forward := shell.ActionButton("", theme.NavigateBackIcon(), previous), shell.ActionButton("", theme.NavigateNextIcon(), next)
	s.root = kit.Tight(kit.Row(back, s.position, forward), kit.Inset(kit.Rule(), 2, 0))
	return s
}

func (s *mazeStepper) redraw() {
	number, of := s.ws.Doc.MazeNumber()
	s.shell.SetVisible(s.root, of > 1)
	s.position.Set(fmt.Sprintf("Maze %s of %s", phrase.Number(number), phrase.Number(of)))
}
