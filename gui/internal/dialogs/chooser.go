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
	desktop    Desktop
	lastFolder *string // a preference
}

// NewChooser returns a chooser that begins in lastFolder, and keeps that up to date.
func NewChooser(shell *kit.Shell, ws *workspace.Workspace, desktop Desktop, lastFolder *string) *Chooser {
	return &Chooser{shell: shell, ws: ws, desktop: desktop, lastFolder: lastFolder}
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
	doc, folder := c.ws.Shown(), c.folder()
	if doc.File != "" {
		folder = filepath.Dir(doc.File)
	}
	return filepath.Join(folder, stem(doc.Name)+suffix+extension)
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func homeFolder() string {
	if folder, err := os.UserHomeDir(); err == nil {
		return folder
	}
	return os.TempDir()
}
