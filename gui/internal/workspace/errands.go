package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/render"
)

// These jobs serve dialogs, and leave the open maze alone.

// Preview makes a maze without opening it.
func (w *Workspace) Preview(spec generate.Spec, done func(*solver.Grid, render.Scene)) {
	w.start(previewing, "Making a preview", "Could not make the maze", func(ctx context.Context) (func(), error) {
		maze, err := spec.Maze(ctx)
		if err != nil {
			return nil, err
		}
		scene := render.Scene{Walls: render.NewLayer(maze.Grid.Walls()), Ends: []solver.Point{maze.Start, maze.Goal}}
		scene.Prepare(ctx)
		return func() { done(maze.Grid, scene) }, nil
	})
}

// CancelPreview stops any Preview.
func (w *Workspace) CancelPreview() {
	w.cancelWhere(func(j *job) bool { return j.kind == previewing })
	w.changed()
}

// WriteSet writes mazes and their keys to a folder.
func (w *Workspace) WriteSet(folder string, set generate.Set, done func()) {
	w.start(writing, "Making the set", "Could not make the set", func(ctx context.Context) (func(), error) {
		return done, set.Write(ctx, folder)
	})
}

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
