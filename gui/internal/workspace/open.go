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

// NewGrid opens a grid with no walls.
func (w *Workspace) NewGrid(rows, cols int) {
	w.create("Untitled", func(context.Context) (*mazefile.Maze, error) {
		grid, err := solver.NewGrid(rows, cols)
		if err != nil {
			return nil, err
		}
		return mazefile.NewMaze(grid), nil
	})
}

// Generate opens a new maze.
func (w *Workspace) Generate(name string, spec generate.Spec) { w.create(name, spec.Maze) }

func (w *Workspace) create(name string, build func(context.Context) (*mazefile.Maze, error)) {
	w.start(loading, "Making the maze", "Could not make the maze", func(ctx context.Context) (func(), error) {
		maze, err := build(ctx)
		if err != nil {
			return nil, err
		}
		doc := &Document{Name: name}
		doc.adopt(ctx, maze, Request{})
		return func() { w.UnlessUnsaved(func() { w.install(doc) }) }, nil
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

// Invert reads the open file again with wall and open the other way round.
func (w *Workspace) Invert() {
	reading := w.Doc.Reading
	reading.Invert = !reading.Invert
	w.Reread(reading)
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
	w.cancel(reloading)
	w.start(loading, "Opening "+origin.Name, "Could not open the maze", func(ctx context.Context) (func(), error) {
		doc, err := origin.loaded(ctx, request)
		if err != nil {
			return nil, &OpenError{err, func(reading mazefile.Options) {
				request.Reading = reading
				w.load(origin, request)
			}}
		}
		// Asking only now also protects edits made while the file was being read.
		return func() { w.UnlessUnsaved(func() { w.install(doc) }) }, nil
	})
}

// loaded reads the maze of an origin.
func (d Document) loaded(ctx context.Context, request Request) (*Document, error) {
	if d.File != "" {
		d.onDisk, _ = os.Stat(d.File) // reading it reports any error better
	}
	maze, err := d.read(ctx, request.Reading)
	if err != nil {
		return nil, err
	}
	d.adopt(ctx, maze, request)
	return &d, nil
}

func (d *Document) adopt(ctx context.Context, maze *mazefile.Maze, request Request) {
	d.asRead, d.Reading, d.Doubts = maze, request.Reading, maze.Doubts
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

// UnlessUnsaved is the one way by which edits can be lost.
func (w *Workspace) UnlessUnsaved(proceed func()) {
	if w.Doc.Modified() {
		w.host.ConfirmDiscard(proceed)
	} else {
		proceed()
	}
}

func (w *Workspace) install(doc *Document) {
	w.cancel(reloading)
	if w.Doc == nil || doc.Serial != w.Doc.Serial {
		w.opened++
		doc.Serial, w.Check, w.Picking = w.opened, nil, nil
		w.Mode = Solving
		if doc.read == nil {
			w.Mode = Making
		}
	}
	w.Doc = doc
	w.watch(doc.File)
	if doc.Maze.Path.Found() && !doc.EndsChosen && !w.Settings.Manual && w.Mode.showsAnswer() {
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
		w.Doc.Doubts, w.Doc.DiskNote = nil, ""
		w.changed()
	}
}
