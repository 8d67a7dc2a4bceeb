package workspace

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"

	"mazesolver/gui/internal/prefs"
	"mazesolver/solver"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/mazefile/reading"
)

// fingerprint sums the bytes written to it, to tell one content of a file from another.
type fingerprint struct {
	size int
	sum  uint32
}

func (f *fingerprint) Write(p []byte) (int, error) {
	f.size, f.sum = f.size+len(p), crc32.Update(f.sum, crc32.IEEETable, p)
	return len(p), nil
}

func (f *fingerprint) String() string { return fmt.Sprintf("%d-%08x", f.size, f.sum) }

// inspected returns an origin with what its file now is. Reading the file reports any error better.
func (d Document) inspected(ctx context.Context) Document {
	const pieceBytes = 1 << 22 // between looks at the context
	if d.File == "" {
		return d
	}
	d.onDisk, _ = os.Stat(d.File)
	d.input.look(func(file io.Reader) {
		var sum fingerprint
		for err := error(nil); err == nil && ctx.Err() == nil; {
			_, err = io.CopyN(&sum, file, pieceBytes)
		}
		d.fingerprint = sum.String()
	})
	return d
}

// Remembered returns what the user has said about the document's file. It leaves out edits,
// which are saved or let go.
func (d *Document) Remembered() prefs.File {
	if d.File != "" && d.fingerprint == "" {
		return prefs.File{Name: d.File}
	}
	said := prefs.File{Name: d.File, Content: d.fingerprint, Style: d.style, Options: d.Reading, Declined: d.declined}
	if d.isCarriedOver {
		said.Options, said.Declined = reading.Options{}, nil
	}
	if !d.fileHoldsEnds() {
		d.addChosenEnds(&said)
	}
	if !d.fileHoldsRules() && d.Maze.Rules != d.asRead.Rules {
		said.Rules = new(d.Maze.Rules)
	}
	return said
}

func (d *Document) addChosenEnds(said *prefs.File) {
	if d.Maze.Start != d.asRead.Start {
		said.Start = new(d.Maze.Start)
	}
	if !slices.Equal(d.Maze.Goals(), d.asRead.Goals()) {
		said.Goal, said.MoreGoals = new(d.Maze.Goal), d.Maze.MoreGoals
	}
}

// recalling reads an inspected origin with as much of what was once said as still holds for its content.
func (d Document) recalling(ctx context.Context, said prefs.File) (*Document, error) {
	if said.Content == d.fingerprint {
		return d.readAs(ctx, said)
	}
	if said.Content == "" { // An earlier release knew files only by their names.
		if doc, err := d.readAs(ctx, said); err == nil {
			doc.sayRecalled("This file was opened as you last had a file of this name.")
			return doc, nil
		}
	} else if doc := d.readInStyle(ctx, said); doc != nil {
		if isTold(doc.Reading) {
			doc.sayRecalled("This file has changed. Its symbols were read as you chose before.")
		}
		return doc, nil
	}
	return d.readAs(ctx, prefs.File{})
}

// readInStyle keeps a choice of symbols and rules for a new content. It returns nil if that has another style.
func (d Document) readInStyle(ctx context.Context, said prefs.File) *Document {
	options := said.Options
	options.Maze, options.FirstLine, options.LastLine, options.Picture = 0, 0, 0, reading.PictureOptions{}
	doc, err := d.readAs(ctx, prefs.File{Options: options, Rules: said.Rules})
	if err != nil || doc.Maze.Picture() != nil && options.Invert {
		return nil
	}
	symbols, _, _ := strings.Cut(said.Style, edgeMark)
	if doc.style == said.Style || options.Invert && strings.HasPrefix(doc.style, symbols) && needsSwap(ctx, doc.asRead) {
		return doc
	}
	return nil
}

// needsSwap reports whether a maze that was read swapped would be no maze as it is written.
func needsSwap(ctx context.Context, swapped *mazefile.Maze) bool {
	edge := edgeOf(swapped.Grid)
	result, _ := swapped.Solve(ctx, "") // Any error leaves no path.
	return edge == walledEdge || edge != bareEdge && result.Path.Found() && !swapped.SolvableIfInverted(ctx)
}

func isTold(o reading.Options) bool { return !reflect.DeepEqual(o, reading.Options{}) }

func (d *Document) sayRecalled(text string) {
	switch {
	case isTold(d.Reading):
		d.Doubts = slices.Insert(slices.Clone(d.Doubts), 0, readAfresh(text, "Forget my choices"))
	case d.endsAreChosen():
		d.Doubts = slices.Insert(slices.Clone(d.Doubts), 0, reading.Doubt{Text: text + " Undo gives it its own ends."})
	}
}

// readAfresh offers the reading that takes no earlier answer into account.
func readAfresh(text, remedy string) reading.Doubt {
	return reading.Doubt{Text: text, Other: &reading.Options{}, Remedy: remedy}
}

// readAs reads the maze of an origin as the user has said.
func (d Document) readAs(ctx context.Context, said prefs.File) (*Document, error) {
	maze, err := d.input.read(ctx, said.Options)
	if err != nil {
		return nil, err
	}
	d.adopt(ctx, maze)
	d.Reading, d.style = said.Options, styleOf(maze, said.Invert)
	if order, err := solver.ParseOrder(said.Order); err == nil {
		d.order = &order
	}
	d.decline(said.Declined)
	d.takeSetup(said)
	return &d, nil
}

// takeSetup applies the ends that fit and the rules, as a step that can be undone.
func (d *Document) takeSetup(said prefs.File) {
	isWall := func(cell solver.Point) bool { return d.Maze.Grid.At(cell) == solver.Wall }
	d.changeSetup(false, func(s *setup) {
		if said.Start != nil && !isWall(*said.Start) {
			s.start = *said.Start
		}
		if said.Goal != nil && !isWall(*said.Goal) {
			s.goals = slices.DeleteFunc(slices.Concat([]solver.Point{*said.Goal}, said.MoreGoals), isWall)
		}
		if said.Rules != nil {
			s.rules = *said.Rules
		}
	})
}

// styleOf names what the mazes that one program writes have in common. A file of 0 and 1
// has the same symbols whichever is wall, so where they were swapped its edge counts too.
func styleOf(maze *mazefile.Maze, isSwapped bool) string {
	commonest := func(role reading.Role) string {
		at := slices.IndexFunc(maze.Symbols, func(s reading.Symbol) bool { return s.Role == role })
		if at < 0 || !maze.Grid.Costs().Plain() && role == reading.Open {
			return ""
		}
		return maze.Symbols[at].Text
	}
	style := fmt.Sprintf("%s, wall %q, floor %q", maze.Style, commonest(reading.Wall), commonest(reading.Open))
	if isSwapped {
		style += edgeMark + edgeOf(maze.Grid)
	}
	return style
}

const edgeMark, walledEdge, bareEdge = "; ", "walled", "bare edge"

func edgeOf(grid *solver.Grid) string {
	const smallestTelling = 16 // cells of the edge; fewer can all be alike by chance
	cells, walls := 0, 0
	count := func(row, col int) {
		if cells++; grid.At(solver.Point{Row: row, Col: col}) == solver.Wall {
			walls++
		}
	}
	for row := range grid.Rows() {
		count(row, 0)
		count(row, grid.Cols()-1)
	}
	for col := 1; col < grid.Cols()-1; col++ {
		count(0, col)
		count(grid.Rows()-1, col)
	}
	switch {
	case cells >= smallestTelling && cells-walls <= usualGaps:
		return walledEdge
	case cells >= smallestTelling && walls <= usualGaps:
		return bareEdge
	case grid.At(solver.Point{}) == solver.Wall:
		return "wall in the corner"
	}
	return "open corner"
}
