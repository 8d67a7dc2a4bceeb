// Package mazefile reads mazes from text and pictures, and writes them.
//
// A file is recognised by its content. What is doubtful about a reading is in
// [Maze.Doubts]; what cannot be read is an error that names the cause and the
// line. Lines and columns of a file count from 1.
package mazefile

import (
	"context"
	"fmt"

	"mazesolver/solver"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/internal/reading"
)

// Maze is a maze as it was read.
type Maze struct {
	Grid                *solver.Grid // walls, open cells and their costs only
	Start, Goal         solver.Point
	StartFrom, GoalFrom Origin
	MoreGoals           []solver.Point // besides Goal, which as read is the fewest moves away

	// Rules are followed by Solve, the writers and the checker. No file sets them, but
	// some kinds of file are meant for their OwnRules.
	Rules, OwnRules solver.Rules

	Marks *solver.CellSet // the cells marked as path in the file, or nil
	Path  solver.Path     // the path that Marks make, if they make one

	Style               string   // how the file was read, such as "0/1 text"
	Native              bool     // the file is plain native text: rewriting it loses nothing
	NativeWithEnds      bool     // it is that under the lines that [Export.WithEnds] writes
	Mazes               int      // how many the file holds
	FirstLine, LastLine int      // of the grid in a text file, or 0
	Symbols             []Symbol // of a text file, the most frequent first
	Doubts              []Doubt  // what may have been read wrongly
	Notes               []string // the Text of each of Doubts
	LooksInverted       bool     // wall and open seem to be the other way round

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

// Symbol is one of a text file's symbols: its Text, its Count of cells, its Cost and its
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

// Origin is a string that names where an end came from.
type Origin = reading.Origin

// The origins.
const (
	FromMarker = reading.FromMarker // a symbol, an arrow or a coloured spot
	FromHeader = reading.FromHeader // coordinates beside the grid
	FromPath   = reading.FromPath   // the path that the file holds
	FromGap    = reading.FromGap    // an open cell of the border
	FromOrder  = reading.FromOrder  // it is the first or the last open cell
)

// NewMaze returns a maze that comes from no file, with the default ends.
func NewMaze(grid *solver.Grid) *Maze {
	m := &Maze{Grid: grid, Style: native.Style, Mazes: 1}
	if !grid.Costs().Plain() {
		m.Style = native.CostsStyle
	}
	m.setEnds(reading.Reading{Grid: grid}.Ends(context.Background()))
	return m
}

func mazeOf(ctx context.Context, r reading.Reading, d decoder) *Maze {
	m := &Maze{
		Grid: r.Grid, Marks: cellset.Of(r.Marks), Style: r.Style, Native: r.Native, Symbols: r.Symbols,
		NativeWithEnds: r.NativeWithEnds, Mazes: max(r.Mazes, 1), FirstLine: r.FirstLine, LastLine: r.LastLine,
		OwnRules: r.OwnRules, clues: r.Clues, source: r.Source, keptAs: d.keptAs,
	}
	if r.Mazes > 1 && r.Options.Maze == 0 {
		m.addDoubts(reading.Doubt{Text: fmt.Sprintf("This is the first of %s in the file.", words.Count(r.Mazes, "maze"))})
	}
	m.addDoubts(r.Doubts...)
	m.setEnds(r.Ends(ctx))
	m.LooksInverted = r.LooksInverted
	if !r.LooksInverted && !r.Options.Invert && !m.Path.Found() && r.SeemsInverted(ctx) {
		m.LooksInverted = true
		m.addDoubts(reading.InversionDoubt(r.Options))
	}
	return m
}

func (m *Maze) setEnds(ends reading.Ends) {
	m.Start, m.Goal, m.MoreGoals, m.Path = ends.Start, ends.Goal, ends.MoreGoals, ends.Path
	m.StartFrom, m.GoalFrom = ends.StartFrom, ends.GoalFrom
	m.addDoubts(ends.Doubts...)
}

func (m *Maze) addDoubts(doubts ...reading.Doubt) {
	for _, d := range doubts {
		m.Doubts = append(m.Doubts, Doubt{Text: d.Text, Other: (*Options)(d.Other), Remedy: d.Remedy})
		m.Notes = append(m.Notes, d.Text)
	}
}

// TextKeepsEnds reports whether the grid alone, saved as native text, would open
// with the maze's start and goals.
func (m *Maze) TextKeepsEnds() bool {
	plain := NewMaze(m.Grid)
	return plain.Start == m.Start && plain.Goal == m.Goal && len(m.MoreGoals) == 0
}

// SolvableIfInverted reports whether the file, read with [Options.Invert] the
// other way, has a path between the ends that it would then have. That is so of
// most walled mazes; LooksInverted says whether the reading is in doubt.
func (m *Maze) SolvableIfInverted(ctx context.Context) bool {
	r := reading.Reading{Grid: m.Grid, Marks: cellset.Plane(m.Marks), Clues: m.clues}
	return r.InvertedPath(ctx).Moves() > 0
}
