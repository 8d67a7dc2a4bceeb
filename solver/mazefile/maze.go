// Package mazefile reads mazes from text and pictures, and writes them.
//
// A file is recognised by its content. What is doubtful about a reading is in
// [Maze.Doubts]; what cannot be read is an error that names the cause and the
// line. Lines and columns of a file count from 1.
package mazefile

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/internal/picture"
	"mazesolver/solver/mazefile/internal/rooms"
	"mazesolver/solver/mazefile/reading"
)

// Maze is a maze as it was read.
type Maze struct {
	Grid                *solver.Grid // walls, open cells and their costs only
	Start, Goal         solver.Point
	StartFrom, GoalFrom reading.Origin
	MoreGoals           []solver.Point // besides Goal, which as read is the fewest moves away

	// Rules are followed by Solve, the writers and the checker. As read, they are those
	// that the file states, or that its path needs.
	Rules solver.Rules
	// OwnRules are those that files of this kind are meant for, such as a benchmark's.
	OwnRules solver.Rules
	// StatesRules is true of a file that this program wrote with its ends or its rules.
	StatesRules bool

	Marks *solver.CellSet // the cells marked as path in the file, or nil
	Path  solver.Path     // the path that the file holds, if it holds one

	Style               string           // how the file was read, such as "0/1 text"
	Rewritable          bool             // saving over the file loses nothing but any Marks
	Mazes               int              // how many the file holds
	Number              int              // which of those this is, from 1
	FirstLine, LastLine int              // of the grid in a text file, or 0
	Symbols             []reading.Symbol // of a text file, the most frequent first
	Doubts              []reading.Doubt  // what may have been read wrongly
	Notes               []string         // the Text of each of Doubts

	unsure  []solver.Point // the start and the goal as read, if they are too poor a guess to solve it by
	content []byte         // of a small file that has other readings
	why     []string
	clues   decode.Clues
	source  decode.Source // nil if the maze comes from no file
	keptAs  Format
}

// NewMaze returns a maze that comes from no file, with the default ends.
func NewMaze(grid *solver.Grid) *Maze {
	m := &Maze{Grid: grid, Style: native.Style, Mazes: 1, Number: 1}
	if !grid.Costs().Plain() {
		m.Style = native.CostsStyle
	}
	m.setEnds(decode.Reading{Grid: grid}.Ends(context.Background()))
	return m
}

func mazeOf(ctx context.Context, r decode.Reading, d decoder) *Maze {
	m := &Maze{
		Grid: r.Grid, Marks: cellset.Of(r.Marks), Style: r.Style, Rewritable: r.Rewritable, Symbols: r.Symbols,
		StatesRules: r.StatesRules, Mazes: max(r.Mazes, 1), FirstLine: r.FirstLine, LastLine: r.LastLine,
		Number: max(1, r.Number, r.Options.Maze), OwnRules: r.OwnRules, clues: r.Clues, why: r.Why, source: r.Source, keptAs: d.keptAs,
	}
	if r.Mazes > 1 && r.Options.Maze == 0 {
		which := "the first of " + words.Count(r.Mazes, "maze")
		if m.Number > 1 {
			which = fmt.Sprintf("page %d of %d, the first with a maze", m.Number, r.Mazes)
		}
		defer m.addDoubts(reading.Doubt{Text: "This is " + which + " in the file."})
	}
	m.addDoubts(slices.Concat(r.Doubts, r.DoubtAboutLine())...)
	m.addDoubts(slices.Concat(rooms.DoubtAboutFlags(r.Grid), rooms.DoubtAboutAdjacency(r.Walls()))...)
	m.setEnds(r.Ends(ctx))
	if r.LacksEnds {
		m.unsure = []solver.Point{m.Start, m.Goal}
	}
	if !r.Options.Invert && !m.Path.Found() && r.SeemsInverted(ctx) {
		// It comes first, since it changes the most.
		doubt := r.InversionDoubt()
		m.Doubts, m.Notes = slices.Insert(m.Doubts, 0, doubt), slices.Insert(m.Notes, 0, doubt.Text)
	}
	return m
}

func (m *Maze) setEnds(ends decode.Ends) {
	m.Start, m.Goal, m.MoreGoals, m.Path = ends.Start, ends.Goal, ends.MoreGoals, ends.Path
	m.StartFrom, m.GoalFrom = ends.StartFrom, ends.GoalFrom
	m.Rules = ends.Rules
	m.addDoubts(ends.Doubts...)
}

func (m *Maze) addDoubts(doubts ...reading.Doubt) {
	for _, d := range doubts {
		m.Doubts = append(m.Doubts, d)
		m.Notes = append(m.Notes, d.Text)
	}
}

// WithGrid returns the maze with its grid replaced by an edited one of the same size. It keeps
// its ends, its rules and any photo, but not its file's text or path.
func (m *Maze) WithGrid(grid *solver.Grid) *Maze {
	edited := &Maze{
		Grid: grid, Start: m.Start, Goal: m.Goal, MoreGoals: m.MoreGoals,
		Rules: m.Rules, OwnRules: m.OwnRules, Style: m.Style, Mazes: m.Mazes, Number: m.Number, unsure: m.unsure,
	}
	if m.HasPhoto() {
		edited.source, edited.keptAs = m.source, m.keptAs
	}
	return edited
}

// Saved returns the maze as it opens again once it has been written in its [Maze.SaveFormat].
func (m *Maze) Saved(name string) *Maze {
	saved := NewMaze(m.Grid)
	if m.SaveFormat(name) == Source {
		saved = m.WithGrid(m.Grid)
		saved.Style = "PNG picture, " + picture.ExportStyle
	}
	saved.Rewritable, saved.StatesRules = true, saved.HasPhoto() || !m.GridKeepsAll()
	if saved.HasPhoto() || len(m.header().Starts) > 0 {
		saved.StartFrom, saved.GoalFrom = reading.FromHeader, reading.FromHeader
	}
	saved.Start, saved.Goal, saved.MoreGoals, saved.Rules = m.Start, m.Goal, m.MoreGoals, m.Rules
	return saved
}

// SaveFormat returns the format that keeps all of the maze in a file of some name. A
// photo is kept in a PNG.
func (m *Maze) SaveFormat(name string) Format {
	if named, _ := FormatOf(name); named == PNG && m.HasPhoto() {
		return Source
	}
	return Whole
}

// SolvableIfInverted reports whether the file, read with [Options.Invert] the
// other way, has a path between the ends that it would then have. That is so of
// most walled mazes, so it alone casts no doubt on a reading.
func (m *Maze) SolvableIfInverted(ctx context.Context) bool {
	r := decode.Reading{Grid: m.Grid, Marks: cellset.Plane(m.Marks), Clues: m.clues}
	return r.InvertedPath(ctx).Moves() > 0
}

// OtherReading returns the maze as a doubt offers it, under the same rules and with any end that is
// [reading.FromUser]. It returns nil if there is none, or if the file is a large one or a picture.
func (m *Maze) OtherReading(ctx context.Context, doubt reading.Doubt) *Maze {
	if doubt.Other == nil || m.content == nil {
		return nil
	}
	other, err := Options(*doubt.Other).Read(ctx, bytes.NewReader(m.content))
	if err != nil {
		return nil
	}
	if other.Rules = m.Rules; m.StartFrom == reading.FromUser {
		other.Start = m.Start
	}
	if m.GoalFrom == reading.FromUser {
		other.Goal, other.MoreGoals = m.Goal, m.MoreGoals
	}
	return other
}

// Explain returns lines that say how the file was read, with the scores of anything that was guessed.
func (m *Maze) Explain() []string {
	said := slices.Clone(m.why)
	for _, s := range m.Symbols[:min(len(m.Symbols), 20)] {
		said = append(said, fmt.Sprintf("%s is %s (%s)", s.Name(), s.Role, words.Count(s.Count, "cell")))
	}
	return append(said,
		fmt.Sprintf("The maze has %s, as %s.", words.Size(m.Grid.Rows(), m.Grid.Cols()), m.Style),
		fmt.Sprintf("The start is %v (by %s), and the goal is %v (by %s).", m.Start, m.StartFrom, m.Goal, m.GoalFrom),
	)
}
