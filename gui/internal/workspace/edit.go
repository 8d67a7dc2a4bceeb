package workspace

import (
	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

// history is the strokes drawn on a maze. Each costs the cells that it changed.
type history struct {
	strokes  []stroke
	done     int  // the strokes in effect; those after can be redone
	drawing  bool // the last stroke is still growing
	versions int  // the last number given out
	saved    int  // the version on disk
}

type stroke struct {
	cells   []solver.Point
	walls   bool // it made walls; else it erased them
	version int  // of the maze after it
}

func (h *history) version() int {
	if h.done == 0 {
		return 0
	}
	return h.strokes[h.done-1].version
}

func (h *history) modified() bool { return h.version() != h.saved }

// CanUndo reports whether there is a stroke, or a change of reading, to take back.
func (d *Document) CanUndo() bool {
	return d != nil && (d.history.done > 0 || len(d.readings.before) > 0)
}

// CanRedo reports whether there is one to put back.
func (d *Document) CanRedo() bool {
	return d != nil && (d.history.done < len(d.history.strokes) || len(d.readings.undone) > 0)
}

// Paint makes cells walls, or opens them, as part of the stroke in hand. It passes
// over the ends.
func (w *Workspace) Paint(cells []solver.Point, walls bool) {
	if w.Doc == nil {
		return
	}
	maze, h := w.Doc.Maze, &w.Doc.history
	var changed []solver.Point
	for _, cell := range w.Doc.brushed(cells) {
		isEnd := cell == maze.Start || cell == maze.Goal
		if maze.Grid.Contains(cell) && (maze.Grid.At(cell) == solver.Wall) != walls && (!isEnd || !walls) {
			changed = append(changed, cell)
		}
	}
	if len(changed) == 0 {
		return
	}
	if !h.drawing || h.strokes[h.done-1].walls != walls {
		h.strokes, h.drawing = append(h.strokes[:h.done], stroke{walls: walls}), true
		h.done++
	}
	w.Doc.readings.undone = nil
	h.versions++
	last := &h.strokes[h.done-1]
	last.cells, last.version = append(last.cells, changed...), h.versions
	w.apply(changed, walls)
}

// EndStroke makes the next Paint a new step of undo.
func (w *Workspace) EndStroke() {
	if w.Doc != nil {
		w.Doc.history.drawing = false
	}
}

// Undo takes back the last stroke or, with none left, the last change of reading.
func (w *Workspace) Undo() {
	if !w.Doc.CanUndo() {
		return
	}
	h := &w.Doc.history
	if h.done == 0 {
		w.undoReading(false)
		return
	}
	h.done, h.drawing = h.done-1, false
	w.apply(h.strokes[h.done].cells, !h.strokes[h.done].walls)
}

// Redo puts back the last thing undone.
func (w *Workspace) Redo() {
	if !w.Doc.CanRedo() {
		return
	}
	h := &w.Doc.history
	if h.done == len(h.strokes) {
		w.undoReading(true)
		return
	}
	h.done++
	w.apply(h.strokes[h.done-1].cells, h.strokes[h.done-1].walls)
}

// apply changes a copy of the grid, since jobs may still be reading the old one.
func (w *Workspace) apply(cells []solver.Point, walls bool) {
	doc := w.Doc
	maze := doc.asRead
	if doc.Modified() {
		maze = &mazefile.Maze{Grid: doc.Maze.Grid.Clone(), Style: doc.Maze.Style}
		kind := solver.Open
		if walls {
			kind = solver.Wall
		}
		for _, cell := range cells {
			maze.Grid.Set(cell, kind)
		}
	}
	doc.setMaze(withEnds(maze, doc.Maze.Start, doc.Maze.Goal))
	w.invalidate()
}
