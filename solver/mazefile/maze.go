// Package mazefile reads mazes from text and pictures, and writes them.
//
// A file is recognised by its content. What is doubtful about a reading is said
// in [Maze.Notes]; what cannot be read is an error that names the cause and the
// line. Lines and columns of a file count from 1.
package mazefile

import (
	"context"
	"fmt"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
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
	Notes         []string // sentences on what was doubtful
	LooksInverted bool     // wall and open seem to be the other way round

	clues  clues
	source source
}

// Symbol is one of a text file's symbols. A blank cell's Text is one space.
type Symbol struct {
	Text  string
	Count int
	Role  Role
}

// Role is what a symbol stands for.
type Role string

// The roles.
const (
	RoleWall  Role = "wall"
	RoleOpen  Role = "open"
	RoleStart Role = "start"
	RoleGoal  Role = "goal"
	RolePath  Role = "path"
)

// Name returns the symbol as a message shows it: quoted, or the word "blank".
func (s Symbol) Name() string {
	if s.Text == blank {
		return "blank"
	}
	return fmt.Sprintf("%q", s.Text)
}

// NewMaze returns a maze that comes from no file, with the default ends.
func NewMaze(grid *solver.Grid) *Maze {
	m := &Maze{Grid: grid, Style: nativeStyle}
	m.chooseEnds(context.Background())
	return m
}

// SolvableIfInverted reports whether the file, read with [Options.Invert] the
// other way, has a path between the ends that it would then have.
func (m *Maze) SolvableIfInverted(ctx context.Context) bool { return m.invertedPath(ctx).Moves() > 0 }

func (m *Maze) invertedPath(ctx context.Context) solver.Path {
	inverted := &Maze{Grid: m.Grid.Clone(), Marks: m.Marks, clues: m.clues}
	inverted.invert()
	inverted.chooseEnds(ctx)
	result, _ := solver.Solve(ctx, inverted.Grid, inverted.Start, inverted.Goal, solver.BFS) // any error leaves no path
	return result.Path
}

// invert swaps wall and open. Cells that hold a marker or a path mark stay open.
func (m *Maze) invert() {
	m.walls().Invert()
	for i, symbol := range m.Symbols {
		if swapped, swaps := map[Role]Role{RoleWall: RoleOpen, RoleOpen: RoleWall}[symbol.Role]; swaps {
			m.Symbols[i].Role = swapped
		}
	}
	if m.Marks != nil {
		m.walls().Remove((*bitgrid.Plane)(m.Marks))
	}
	for _, cells := range [][]solver.Point{m.clues.starts, m.clues.goals} {
		for _, cell := range cells {
			m.Grid.Set(cell, solver.Open)
		}
	}
}

func (m *Maze) walls() *bitgrid.Plane { return (*bitgrid.Plane)(m.Grid.Walls()) }

func (m *Maze) note(sentence string) { m.Notes = append(m.Notes, sentence) }

// looksInverted reports whether the maze has an open border, and a long way
// through its walls: what a walled maze looks like with its symbols swapped.
func (m *Maze) looksInverted(ctx context.Context) bool {
	const largest = 4_000_000 // the test costs a search
	rows, cols := m.Grid.Rows(), m.Grid.Cols()
	if min(rows, cols) < 7 || rows*cols > largest {
		return false
	}
	walled := 0
	for cell := range border(m.Grid) {
		if m.Grid.At(cell) == solver.Wall {
			walled++
		}
	}
	if walled > 2 || m.walls().Count()*100 < rows*cols*5 {
		return false
	}
	return m.invertedPath(ctx).Moves() >= (rows+cols)/2
}
