package mazefile

import "mazesolver/solver/mazefile/internal/reading"

// Options say what a file cannot. The zero Options read a file as it is.
type Options struct {
	// Invert swaps wall and open, after Roles.
	Invert bool
	// Roles names symbols of a text file. If any is a wall, no other is guessed to be.
	Roles map[string]Role
	// Maze is which of a file's mazes to read, from 1. For 0 the first is read, with
	// a note if there are more.
	Maze int
	// FirstLine and LastLine are those of a text's grid. Either may be 0 for the
	// file's own; if both are, the grid is looked for.
	FirstLine, LastLine int
	// Separator is what parts the cells of a row, or "" to find out.
	Separator Separator
	// Coordinates is how the file writes its start and goal, or "" to find out.
	Coordinates Coordinates
	// Halve reads each two cells of a row as one, for mazes drawn with ██.
	Halve bool
	// Lenient reads what would be refused: unknown symbols are floor, and short rows
	// end in wall. Doubts say where.
	Lenient bool
	// Numbers is whether those of a table are costs, or "" to find out. Among costs,
	// #, 0 and negative numbers are walls, unless Roles or Costs name them.
	Numbers Numbers
	// Costs gives symbols of any text a cost, which also makes them open.
	Costs map[string]uint16

	// Picture is for a picture, and the rest of these but Invert and Maze for a text.
	Picture PictureOptions
}

// Numbers is a string that names what the numbers of a table stand for.
type Numbers = reading.Numbers

// The meanings.
const (
	NumbersAsCosts   = reading.AsCosts
	NumbersAsSymbols = reading.AsSymbols
)

// Separator is a string that names what parts the cells of a row.
type Separator = reading.Separator

// The separators.
const (
	SeparatorNone      = reading.None // each character is a cell
	SeparatorSpaces    = reading.Spaces
	SeparatorComma     = reading.Comma
	SeparatorSemicolon = reading.Semicolon
	SeparatorTab       = reading.Tab
	SeparatorBar       = reading.Bar
)

// Coordinates is a string that names a way to write a cell as two numbers.
type Coordinates = reading.Coordinates

// The ways.
const (
	RowFirstFrom0    = reading.RowFirstFrom0
	RowFirstFrom1    = reading.RowFirstFrom1
	ColumnFirstFrom0 = reading.ColumnFirstFrom0
	ColumnFirstFrom1 = reading.ColumnFirstFrom1
)
