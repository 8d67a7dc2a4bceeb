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
	if s.ws.Doc.CanSave() {
		s.saveTo(s.ws.Doc.File, then)
	} else {
		s.SaveAs(then)
	}
}

// SaveAs asks for a file, writes the maze to it, and then goes on.
func (s *Saver) SaveAs(then func()) {
	suffix, remark := "", "The maze is saved as native 0/1 text, without its path."
	if doc := s.ws.Doc; doc.File != "" && !doc.CanSave() {
		suffix, remark = "-edited", remark+" "+doc.Name+" holds more than that, so it is kept as it is."
	}
	above := kit.NewText(remark).Quiet().Wrapped()
	s.chooser.askDestination("Save the maze", "Save", s.chooser.suggestedName(suffix, ".txt"), above, func(name string) { s.saveTo(name, then) })
}

func (s *Saver) saveTo(name string, then func()) {
	s.ws.Save(name, func() {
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
