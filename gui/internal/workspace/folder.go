package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mazesolver/gui/internal/native"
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
			if entry.Type()&(os.ModeSymlink|os.ModeIrregular) != 0 {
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

// Stat hands over whether a name exists, and whether it is a folder.
func (w *Workspace) Stat(name string, done func(exists, isFolder bool)) {
	w.start(listing, "Looking for "+filepath.Base(name), "Could not look for the file", func(context.Context) (func(), error) {
		info, err := os.Stat(name)
		return func() { done(err == nil, err == nil && info.IsDir()) }, nil
	})
}

// Places hands over the user's usual folders.
func (w *Workspace) Places(done func([]native.Place)) {
	w.start(placing, "Finding your folders", "Could not find your folders", func(context.Context) (func(), error) {
		places := native.Places()
		return func() { done(places) }, nil
	})
}
