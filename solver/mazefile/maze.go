// Package mazefile reads mazes from text and pictures, and writes them.
//
// A file is recognised by its content. What is doubtful about a reading is in
// [Maze.Doubts]; what cannot be read is an error that names the cause and the
// line. Lines and columns of a file count from 1.
package mazefile

import (
	"context"

	"mazesolver/solver"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/internal/reading"
)

// Maze is a maze as it was read.
type Maze struct {
	Grid        *solver.Grid // walls and open cells only
	Start, Goal solver.Point

	Marks *solver.CellSet // the cells marked as path in the file, or nil
	Path  solver.Path     // the path that Marks make, if they make one

	Style         string   // how the file was read, such as "0/1 text"
	Native        bool     // the file is plain native text: rewriting it loses nothing
	Symbols       []Symbol // of a text file, the most frequent first
	Doubts        []Doubt  // what may have been read wrongly
	Notes         []string // the Text of each of Doubts
	LooksInverted bool     // wall and open seem to be the other way round

	clues  reading.Clues
	source reading.Source // nil if the maze comes from no file
	keptAs Format
}

// Doubt is something about a reading that may be wrong.
type Doubt struct {
	Text   string   // a sentence or two on what was doubted
	Other  *Options // the other reading, if there is one to offer
	Remedy string   // Other in a few words, such as "Swap wall and open"
}

// Symbol is one of a text file's symbols: its Text, its Count of cells and its
// Role. A blank cell's Text is one space. Its method Name returns it as a message
// shows it: quoted, or the word "blank".
type Symbol = reading.Symbol

// SymbolError reports a Symbol, at a Line and a Column of a 0/1 grid, that is
// likelier a slip than meant. Giving it a role in [Options.Roles] lets the file open.
type SymbolError = reading.SymbolError

// Role is a string that names what a symbol stands for.
type Role = reading.Role

// The roles.
const (
	RoleWall  = reading.Wall
	RoleOpen  = reading.Open
	RoleStart = reading.Start
	RoleGoal  = reading.Goal
	RolePath  = reading.Path
)

// NewMaze returns a maze that comes from no file, with the default ends.
func NewMaze(grid *solver.Grid) *Maze {
	m := &Maze{Grid: grid, Style: native.Style}
	m.setEnds(reading.Reading{Grid: grid}.Ends(context.Background()))
	return m
}

func mazeOf(ctx context.Context, r reading.Reading, o Options, d decoder) *Maze {
	m := &Maze{
		Grid: r.Grid, Marks: cellset.Of(r.Marks), Style: r.Style, Native: r.Native, Symbols: r.Symbols,
		clues: r.Clues, source: r.Source, keptAs: d.keptAs,
	}
	m.addDoubts(r.Doubts...)
	m.setEnds(r.Ends(ctx))
	m.LooksInverted = !o.Invert && (r.LooksInverted || r.OpenWhereWalled(ctx))
	if m.LooksInverted {
		m.addDoubts(reading.InversionDoubt(reading.Options(o)))
	}
	return m
}

func (m *Maze) setEnds(ends reading.Ends) {
	m.Start, m.Goal, m.Path = ends.Start, ends.Goal, ends.Path
	m.addDoubts(ends.Doubts...)
}

func (m *Maze) addDoubts(doubts ...reading.Doubt) {
	for _, d := range doubts {
		m.Doubts = append(m.Doubts, Doubt{Text: d.Text, Other: (*Options)(d.Other), Remedy: d.Remedy})
		m.Notes = append(m.Notes, d.Text)
	}
}

// SolvableIfInverted reports whether the file, read with [Options.Invert] the
// other way, has a path between the ends that it would then have.
func (m *Maze) SolvableIfInverted(ctx context.Context) bool {
	r := reading.Reading{Grid: m.Grid, Marks: cellset.Plane(m.Marks), Clues: m.clues}
	return r.InvertedPath(ctx).Moves() > 0
}
