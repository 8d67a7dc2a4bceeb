package workspace

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"mazesolver/examples"
	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/render"
)

// Request is a maze to open, and what the user has said about it.
type Request struct {
	Reading     mazefile.Options
	Start, Goal *solver.Point
	Remembered  bool // the ends are from an earlier visit: drop them if they no longer fit
}

// OpenError is a maze that could not be read. Retry reads it with other options.
type OpenError struct {
	Err   error
	Retry func(mazefile.Options)
}

func (e *OpenError) Error() string { return e.Err.Error() }
func (e *OpenError) Unwrap() error { return e.Err }

// OpenFile opens a file. If that fails, the open maze stays as it was.
func (w *Workspace) OpenFile(name string, request Request) {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	w.load(Document{Name: filepath.Base(name), File: name, read: fileReader(name)}, request)
}

func fileReader(name string) reader {
	return func(ctx context.Context, o mazefile.Options) (*mazefile.Maze, error) { return o.Open(ctx, name) }
}

// OpenText opens pasted text.
func (w *Workspace) OpenText(text string) { w.openText("Pasted maze", text) }

// OpenExample opens one of [examples.Files].
func (w *Workspace) OpenExample(name string) {
	data, err := examples.Files.ReadFile(name)
	if err != nil {
		w.host.Failed("Could not open the example", err)
		return
	}
	w.openText(name, string(data))
}

func (w *Workspace) openText(name, text string) {
	w.load(Document{Name: name, read: func(ctx context.Context, o mazefile.Options) (*mazefile.Maze, error) {
		return o.Read(ctx, strings.NewReader(text))
	}}, Request{})
}

// NewGrid opens a grid with no walls, and then calls opened.
func (w *Workspace) NewGrid(rows, cols int, opened func()) {
	w.create("Untitled", opened, func(context.Context) (*mazefile.Maze, error) {
		grid, err := solver.NewGrid(rows, cols)
		if err != nil {
			return nil, err
		}
		return mazefile.NewMaze(grid), nil
	})
}

// Generate opens a new maze.
func (w *Workspace) Generate(name string, spec generate.Spec) { w.create(name, func() {}, spec.Maze) }

func (w *Workspace) create(name string, opened func(), build func(context.Context) (*mazefile.Maze, error)) {
	w.start(loading, "Making the maze", "Could not make the maze", func(ctx context.Context) (func(), error) {
		maze, err := build(ctx)
		if err != nil {
			return nil, err
		}
		doc := &Document{Name: name}
		doc.adopt(ctx, maze, Request{})
		return func() {
			w.unlessUnsaved(func() {
				w.install(doc)
				opened()
			})
		}, nil
	})
}

// Reread reads the open file or paste again in another way.
func (w *Workspace) Reread(reading mazefile.Options) {
	if w.Doc.CanReread() {
		request := w.Doc.keepingEnds(w.Doc.EndsChosen)
		request.Reading = reading
		w.load(w.Doc.origin(), request)
	}
}

// origin returns a document with d's identity and no maze yet.
func (d *Document) origin() Document {
	return Document{Name: d.Name, File: d.File, Serial: d.Serial, read: d.read}
}

func (d *Document) keepingEnds(keep bool) Request {
	request := Request{Reading: d.Reading, Remembered: true}
	if keep {
		request.Start, request.Goal = new(d.Maze.Start), new(d.Maze.Goal)
	}
	return request
}

func (w *Workspace) load(origin Document, request Request) {
	w.cancelWhere(func(j *job) bool { return j.kind == reloading })
	w.start(loading, "Opening "+origin.Name, "Could not open the maze", func(ctx context.Context) (func(), error) {
		doc, err := origin.loaded(ctx, request)
		if err != nil {
			return nil, &OpenError{err, func(reading mazefile.Options) {
				request.Reading = reading
				w.load(origin, request)
			}}
		}
		// Asking only now also protects edits made while the file was being read.
		return func() { w.unlessUnsaved(func() { w.install(doc) }) }, nil
	})
}

// loaded reads the maze of an origin.
func (d Document) loaded(ctx context.Context, request Request) (*Document, error) {
	if d.File != "" {
		d.stamp, _ = os.Stat(d.File) // reading it reports any error better
	}
	maze, err := d.read(ctx, request.Reading)
	if err != nil {
		return nil, err
	}
	d.adopt(ctx, maze, request)
	return &d, nil
}

func (d *Document) adopt(ctx context.Context, maze *mazefile.Maze, request Request) {
	d.asRead, d.Reading, d.Notes = maze, request.Reading, maze.Notes
	ends := [2]solver.Point{maze.Start, maze.Goal}
	for i, given := range [2]*solver.Point{request.Start, request.Goal} {
		if given != nil && (!request.Remembered || maze.Grid.At(*given) != solver.Wall) {
			d.EndsChosen = d.EndsChosen || *given != ends[i]
			ends[i] = *given
		}
	}
	d.setMaze(withEnds(maze, ends[0], ends[1]))
	render.Scene{Walls: d.walls}.Prepare(ctx)
}

// unlessUnsaved is the one way by which edits can be lost.
func (w *Workspace) unlessUnsaved(proceed func()) {
	if w.Doc.Modified() {
		w.host.ConfirmDiscard(proceed)
	} else {
		proceed()
	}
}

func (w *Workspace) install(doc *Document) {
	w.cancelWhere(func(j *job) bool { return j.kind == reloading })
	if w.Doc == nil || doc.Serial != w.Doc.Serial {
		w.opened++
		doc.Serial, w.Marking = w.opened, nil
	}
	w.Doc = doc
	w.watch(doc.File)
	if doc.Maze.Path.Found() && !doc.EndsChosen && !w.Settings.Manual && w.Marking == nil {
		w.forget()
		w.show(doc.Maze.Path, true)
		w.changed()
		return
	}
	w.invalidate()
}

// DismissNotes hides what was said about the file.
func (w *Workspace) DismissNotes() {
	if w.Doc != nil {
		w.Doc.Notes, w.Doc.DiskNote = nil, ""
		w.changed()
	}
}
