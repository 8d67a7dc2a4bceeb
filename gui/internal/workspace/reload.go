package workspace

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"mazesolver/solver"
)

// quietPeriod is how long a file must rest before it is read again.
const quietPeriod = 200 * time.Millisecond

// watcher follows the folder and not the file, to see saves made by renaming too.
type watcher struct {
	file   string
	events *fsnotify.Watcher
}

// watch follows a file from now on, or none. Where the system cannot tell of
// changes, the maze simply does not reload.
func (w *Workspace) watch(file string) {
	if w.watcher != nil && w.watcher.file == file {
		return
	}
	if w.watcher != nil {
		_ = w.watcher.events.Close()
		w.watcher = nil
	}
	if file == "" {
		return
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return
	}
	w.watcher = &watcher{file, events}
	w.running.Go(func() {
		if target, err := filepath.EvalSymlinks(file); err == nil {
			file = target
		}
		_ = events.Add(filepath.Dir(file))
		rested := w.after(quietPeriod, w.fileChanged) // also catches a save since the reading
		defer rested.Stop()
		for {
			select {
			case lost := <-events.Errors:
				if lost != nil { // events may have gone with it
					rested.Reset(quietPeriod)
				}
			case event, open := <-events.Events:
				if !open {
					return
				}
				if filepath.Base(event.Name) == filepath.Base(file) {
					rested.Reset(quietPeriod)
				}
			}
		}
	})
}

// fileChanged reloads the maze, unless that would lose edits or show half a save.
func (w *Workspace) fileChanged() {
	doc := w.Doc
	if doc == nil || doc.File == "" {
		return
	}
	if w.Writing() || w.Loading() { // it may be our own save
		w.after(quietPeriod, w.fileChanged)
		return
	}
	before := *doc
	w.start(reloading, "Reloading "+doc.Name, "Could not reload the maze", func(ctx context.Context) (func(), error) {
		fresh, note := before.reloaded(ctx)
		return func() {
			switch {
			case fresh == nil:
				doc.DiskNote = note
			case doc.Modified():
				doc.DiskNote = "Another program has changed this file. Your unsaved edits are still shown."
			case doc.Maze != before.Maze:
				w.fileChanged() // the ends moved meanwhile
			default:
				w.install(fresh)
			}
		}, nil
	})
}

// reloaded returns the file's new maze, or else what to tell the user, if anything.
func (d *Document) reloaded(ctx context.Context) (fresh *Document, note string) {
	if _, err := os.Stat(d.File); err != nil {
		return nil, "This file is no longer on disk. The maze shown can still be saved."
	}
	if !d.differsOnDisk() {
		return nil, ""
	}
	fresh, err := d.origin().loaded(ctx, d.keepingEnds())
	switch {
	case err != nil:
		return nil, "This file has changed and cannot be read (" + err.Error() + "). The last good maze is shown."
	case cutShort(d.asRead.Grid, fresh.Maze.Grid):
		return nil, "This file now ends early, as a half-written save does. The last good maze is shown."
	}
	return fresh, ""
}

// differsOnDisk reports whether there is a file that is not the one read or saved.
func (d *Document) differsOnDisk() bool {
	now, err := os.Stat(d.File)
	return err == nil && (d.onDisk == nil || !os.SameFile(now, d.onDisk) || now.Size() != d.onDisk.Size() || !now.ModTime().Equal(d.onDisk.ModTime()))
}

const (
	usualGaps    = 2  // in an outer wall
	rowsCompared = 20 // are enough to tell one maze from another
	editedOneIn  = 10 // more cells changed than this is another maze, not an edit
)

// cutShort reports whether after looks like the first rows of a maze like before:
// they are nearly the same rows, or the bottom wall has gone missing.
func cutShort(before, after *solver.Grid) bool {
	if after.Rows() >= before.Rows() || after.Cols() != before.Cols() {
		return after.Rows() == 1 && before.Rows() > 1
	}
	walled := func(grid *solver.Grid) bool {
		open := 0
		for col := range grid.Cols() {
			if grid.At(solver.Point{Row: grid.Rows() - 1, Col: col}) != solver.Wall {
				open++
			}
		}
		return open <= usualGaps
	}
	if walled(before) {
		return !walled(after)
	}
	compared, different := min(after.Rows(), rowsCompared)*after.Cols(), 0
	for i := range compared {
		if p := (solver.Point{Row: after.Rows() - 1 - i/after.Cols(), Col: i % after.Cols()}); before.At(p) != after.At(p) {
			different++
		}
	}
	return editedOneIn*different <= compared
}
