package solver

import (
	"fmt"
	"iter"
	"strings"

	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/words"
)

// The largest grid.
const (
	MaxSide  = 100_000
	MaxCells = 500_000_000
)

// Cell is what a cell holds. Its value is its symbol in native text.
type Cell byte

// The kinds of cell. A search treats a Marked cell as an Open one.
const (
	Open   Cell = '0'
	Wall   Cell = '1'
	Marked Cell = 'P'
)

// Grid is a rectangle of cells, stored in two bits each, and a byte or two more if
// they have costs.
type Grid struct {
	walls, marks *bitgrid.Plane
	costs        *bitgrid.Costs
}

// NewGrid returns a grid of open cells, or the error of [CheckSize].
func NewGrid(rows, cols int) (*Grid, error) {
	if err := CheckSize(rows, cols); err != nil {
		return nil, err
	}
	walls := bitgrid.New(rows, cols)
	return &Grid{walls, walls.Blank(), bitgrid.NewCosts(walls)}, nil
}

// CheckSize returns an error that names the limit if no grid can have this size.
func CheckSize(rows, cols int) error {
	size := words.Size(rows, cols)
	switch {
	case rows < 1 || cols < 1:
		return fmt.Errorf("a maze needs at least one row and one column, not %s", size)
	case rows > MaxSide || cols > MaxSide:
		return fmt.Errorf("a maze of %s is past the limit of %s a side", size, words.Number(MaxSide))
	case rows > MaxCells/cols:
		return fmt.Errorf("a maze of %s is past the limit of 500 million cells", size)
	}
	return nil
}

// Rows returns the number of rows.
func (g *Grid) Rows() int { return g.walls.Rows() }

// Cols returns the number of columns.
func (g *Grid) Cols() int { return g.walls.Cols() }

// Contains reports whether p is in the grid.
func (g *Grid) Contains(p Point) bool { return g.walls.Inside(p.Row, p.Col) }

// At returns the cell at p. Outside the grid all is Wall.
func (g *Grid) At(p Point) Cell {
	switch {
	case !g.Contains(p) || g.walls.At(p.Row, p.Col):
		return Wall
	case g.marks.At(p.Row, p.Col):
		return Marked
	}
	return Open
}

// Set changes the cell at p. Outside the grid it does nothing.
func (g *Grid) Set(p Point, cell Cell) {
	if g.Contains(p) {
		g.walls.Put(p.Row, p.Col, cell == Wall)
		g.marks.Put(p.Row, p.Col, cell == Marked)
		g.costs.Changed()
	}
}

// Clone returns a copy of g.
func (g *Grid) Clone() *Grid {
	walls := g.walls.Clone()
	return &Grid{walls, g.marks.Clone(), g.costs.CloneFor(walls)}
}

// Walls returns the Wall cells. The set follows later changes to g.
func (g *Grid) Walls() *CellSet { return (*CellSet)(g.walls) }

// Marks returns the Marked cells. The set follows later changes to g.
func (g *Grid) Marks() *CellSet { return (*CellSet)(g.marks) }

// String returns the grid as native text, marks included.
func (g *Grid) String() string {
	var text strings.Builder
	for row := range g.Rows() {
		for col := range g.Cols() {
			if col > 0 {
				text.WriteByte(' ')
			}
			text.WriteByte(byte(g.At(Point{row, col})))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// CheckEnd returns an error if p cannot be an end of a path. The error calls
// the end by name, which is "start" or "goal".
func (g *Grid) CheckEnd(name string, p Point) error {
	if g.At(p) != Wall {
		return nil
	}
	fault := "is a wall"
	if !g.Contains(p) {
		fault = fmt.Sprintf("is outside the maze (rows 0 to %d, columns 0 to %d)", g.Rows()-1, g.Cols()-1)
	}
	if g.At(p.swapped()) != Wall {
		fault += fmt.Sprintf("; with row and column swapped, %v would fit", p.swapped())
	}
	return fmt.Errorf("the %s, %v, %s", name, p, fault)
}

// CheckEnds is [Grid.CheckEnd] for both ends.
func (g *Grid) CheckEnds(start, goal Point) error {
	if err := g.CheckEnd("start", start); err != nil {
		return err
	}
	return g.CheckEnd("goal", goal)
}

// CellSet is a read-only set of a grid's cells. A nil CellSet is empty.
type CellSet bitgrid.Plane

// Has reports whether p is in the set.
func (s *CellSet) Has(p Point) bool { return s != nil && (*bitgrid.Plane)(s).At(p.Row, p.Col) }

// Len counts the cells in the set.
func (s *CellSet) Len() int {
	if s == nil {
		return 0
	}
	return (*bitgrid.Plane)(s).Count()
}

// All yields the cells in reading order.
func (s *CellSet) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if s == nil {
			return
		}
		plane := (*bitgrid.Plane)(s)
		for index := range plane.Indexes() {
			if !yield(pointAt(plane, index)) {
				return
			}
		}
	}
}

func pointAt(plane *bitgrid.Plane, index int) Point {
	row, col := plane.Cell(index)
	return Point{row, col}
}
