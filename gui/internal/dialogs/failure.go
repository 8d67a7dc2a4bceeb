package dialogs

import (
	"errors"
	"path/filepath"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/mazefile"
)

// ShowFailure explains an error, and offers a way on where there is one.
func ShowFailure(shell *kit.Shell, title string, err error) {
	m, message := shell.NewModal("OK", nil), phrase.Sentence(err.Error())
	failed, isOpening := errors.AsType[*workspace.OpenError](err)
	stray, isStray := errors.AsType[*mazefile.SymbolError](err)
	bug, isBug := errors.AsType[*workspace.PanicError](err)
	switch {
	case isOpening && isStray:
		asFloor := mazefile.Options{Roles: map[string]mazefile.Role{stray.Symbol.Text: mazefile.RoleOpen}}
		m.ShowMessage(title, message, shell.NewButton("Read it as floor", nil, m.Then(func() { failed.Retry(asFloor) })))
	case isBug:
		copyDetails := shell.NewButton("Copy details", nil, func() { shell.Clipboard.SetContent(bug.Cause + "\n" + bug.Stack) })
		m.ShowMessage(title, message+" Your maze is unchanged.", copyDetails)
	default:
		m.ShowMessage(title, message)
	}
}

// ConfirmReplace proceeds if the user lets a file be replaced.
func ConfirmReplace(shell *kit.Shell, name string, proceed func()) {
	message := "A file of this name is already in " + filepath.Dir(name) + ". What it holds will be lost."
	shell.Ask("Replace "+filepath.Base(name)+"?", message, "Replace", proceed)
}
