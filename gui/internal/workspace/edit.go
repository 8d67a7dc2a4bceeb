package workspace

import (
	"slices"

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

// neverSaved is no version that a history has.
const neverSaved = -1

type stroke struct {
	edits   []edit
	version int // of the maze after it
}

// edit is what a stroke did to one cell.
type edit struct {
	cell          solver.Point
	before, after ground
}

// ground is all that drawing can change of a cell.
type ground struct {
	kind solver.Cell
	cost uint16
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

// SetCostBrush makes Paint give open cells a cost or, for nil, draw walls.
func (w *Workspace) SetCostBrush(cost *uint16) {
	w.CostBrush = cost
	w.changed()
}

// PaintsCosts reports whether the cost brush is in hand. A picture would not show costs.
func (w *Workspace) PaintsCosts() bool { return w.CostBrush != nil && w.Doc.Picture() == nil }

// Paint makes cells walls, opens them, or gives them the brush's cost, as part of the
// stroke in hand. Walls pass over the ends.
func (w *Workspace) Paint(cells []solver.Point, walls bool) {
	if w.Doc == nil {
		return
	}
	edits, h := w.editsFor(w.Doc.brushed(cells), walls), &w.Doc.history
	if len(edits) == 0 {
		return
	}
	if !h.drawing {
		h.strokes, h.drawing = append(h.strokes[:h.done], stroke{}), true
		h.done++
	}
	w.Doc.readings.undone = nil
	h.versions++
	last := &h.strokes[h.done-1]
	last.edits, last.version = append(last.edits, edits...), h.versions
	w.apply(edits, false)
}

func (w *Workspace) editsFor(cells []solver.Point, walls bool) (edits []edit) {
	maze, goals := w.Doc.Maze, w.Doc.Maze.Goals()
	for _, cell := range cells {
		before := ground{maze.Grid.At(cell), uint16(maze.Grid.Costs().At(cell))}
		after := before
		switch {
		case !maze.Grid.Contains(cell), w.PaintsCosts() && before.kind == solver.Wall:
		case w.PaintsCosts():
			after.cost = *w.CostBrush
		case !walls:
			after.kind = solver.Open
		case cell != maze.Start && !slices.Contains(goals, cell):
			after.kind = solver.Wall
		}
		if after != before {
			edits = append(edits, edit{cell, before, after})
		}
	}
	return edits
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
	w.apply(h.strokes[h.done].edits, true)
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
	w.apply(h.strokes[h.done-1].edits, false)
}

// apply changes a copy of the grid, since jobs may still be reading the old one.
func (w *Workspace) apply(edits []edit, undo bool) {
	doc := w.Doc
	maze := doc.asRead
	if doc.Modified() {
		maze = &mazefile.Maze{Grid: doc.Maze.Grid.Clone(), Style: doc.Maze.Style, OwnRules: doc.Maze.OwnRules}
		for i, e := range edits {
			if undo { // backwards, since a stroke can cross itself
				e = edits[len(edits)-1-i]
				e.after = e.before
			}
			maze.Grid.Set(e.cell, e.after.kind)
			maze.Grid.SetCost(e.cell, e.after.cost)
		}
	}
	doc.setGround(maze)
	w.invalidate()
}
