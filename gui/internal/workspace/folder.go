package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Entry is a file or a folder.
type Entry struct {
	Name   string
	Folder bool
}

// ListFolder lists what is not hidden in a folder: folders first, then by name.
func (w *Workspace) ListFolder(folder string, done func([]Entry, error)) {
	w.start(listing, "Reading the folder", "Could not read the folder", func(context.Context) (func(), error) {
		found, err := os.ReadDir(folder)
		var folders, files []Entry
		for _, entry := range found {
			isFolder := entry.IsDir()
			if entry.Type()&os.ModeSymlink != 0 {
				target, err := os.Stat(filepath.Join(folder, entry.Name()))
				isFolder = err == nil && target.IsDir()
			}
			switch {
			case strings.HasPrefix(entry.Name(), "."):
			case isFolder:
				folders = append(folders, Entry{entry.Name(), true})
			default:
				files = append(files, Entry{entry.Name(), false})
			}
		}
		byName := func(a, b Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }
		slices.SortFunc(folders, byName)
		slices.SortFunc(files, byName)
		return func() { done(append(folders, files...), err) }, nil
	})
}
