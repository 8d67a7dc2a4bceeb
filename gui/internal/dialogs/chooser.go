// Package dialogs holds the window's dialogs, a file for each.
package dialogs

import (
	"os"
	"path/filepath"
	"strings"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
)

// Chooser asks which file to read and where to write.
type Chooser struct {
	shell      *kit.Shell
	ws         *workspace.Workspace
	lastFolder *string // a preference
}

// NewChooser returns a chooser that begins in lastFolder, and keeps that up to date.
func NewChooser(shell *kit.Shell, ws *workspace.Workspace, lastFolder *string) *Chooser {
	return &Chooser{shell: shell, ws: ws, lastFolder: lastFolder}
}

// folder returns where dialogs begin: the last folder used, or else home.
func (c *Chooser) folder() string {
	if *c.lastFolder != "" {
		return *c.lastFolder
	}
	return homeFolder()
}

func (c *Chooser) remember(folder string) { *c.lastFolder = folder }

// suggestedName returns a name made from the maze's, beside its file if it has one.
func (c *Chooser) suggestedName(suffix, extension string) string {
	doc, folder := c.ws.Doc, c.folder()
	if doc.File != "" {
		folder = filepath.Dir(doc.File)
	}
	return filepath.Join(folder, strings.TrimSuffix(doc.Name, filepath.Ext(doc.Name))+suffix+extension)
}

func homeFolder() string {
	if folder, err := os.UserHomeDir(); err == nil {
		return folder
	}
	return os.TempDir()
}
