package dialogs

import (
	"path/filepath"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
)

// Saver saves the open maze, and guards its unsaved edits.
type Saver struct {
	shell   *kit.Shell
	ws      *workspace.Workspace
	chooser *Chooser
}

// NewSaver returns a Saver for a workspace.
func NewSaver(shell *kit.Shell, ws *workspace.Workspace, chooser *Chooser) *Saver {
	return &Saver{shell: shell, ws: ws, chooser: chooser}
}

// Save writes the maze to its file, or asks for one, and then goes on.
func (s *Saver) Save(then func()) {
	doc := s.ws.Doc
	if doc.CanSave() {
		s.askAboutEnds(doc.KeepEnds, func(keepEnds bool) { s.saveTo(doc.File, keepEnds, then) })
	} else {
		s.SaveAs(then)
	}
}

// askAboutEnds asks only if the ends would be lost, and the user has not said.
func (s *Saver) askAboutEnds(said *bool, then func(keepEnds bool)) {
	if said != nil || !s.ws.Doc.SaveLosesEnds() {
		then(said != nil && *said)
		return
	}
	m := s.shell.NewQuestion("Keep them", func() { then(true) })
	gridOnly := s.shell.NewButton("Save the grid only", nil, m.Then(func() { then(false) }))
	m.ShowMessage("Keep the start and the goal?", endsWouldBeLost, gridOnly, m.CancelButton())
}

const endsWouldBeLost = "The grid alone would open with other ends. They can be kept in lines above it, start: and goal:, which other programs may not expect."

// SaveAs asks for a file, writes the maze to it, and then goes on.
func (s *Saver) SaveAs(then func()) {
	doc := s.ws.Doc
	suffix, remark := "", "The maze is saved as native 0/1 text, without its path."
	if !doc.Maze.Grid.Costs().Plain() {
		remark = "The maze is saved as a table of its costs, without its path."
	}
	if doc.File != "" && !doc.CanSave() {
		suffix, remark = "-edited", remark+" "+doc.Name+" holds more than that, so it is kept as it is."
	}
	s.askAboutEnds(nil, func(keepEnds bool) {
		s.chooser.askDestination("Save the maze", "Save", s.chooser.suggestedName(doc, suffix, ".txt"), remark, func(name string) {
			s.saveTo(name, keepEnds, then)
		})
	})
}

func (s *Saver) saveTo(name string, keepEnds bool, then func()) {
	s.ws.Save(name, keepEnds, func() {
		s.shell.Toast.Show("Saved " + filepath.Base(name))
		if !s.ws.Doc.Modified() { // more may have been drawn during a long save
			then()
		}
	})
}

// ConfirmDiscard proceeds once the edits are saved, or the user has let them go.
func (s *Saver) ConfirmDiscard(proceed func()) {
	m := s.shell.NewQuestion("Save", func() { s.Save(proceed) })
	message := "Your edits to " + s.ws.Doc.Name + " will be lost unless you save them."
	m.ShowMessage("Save your changes?", message, s.shell.NewButton("Discard", nil, m.Then(proceed)), m.CancelButton())
}
