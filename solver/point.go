package solver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Point is a cell's position, counted from 0.
type Point struct{ Row, Col int }

// ParsePoint reads "ROW,COLUMN".
func ParsePoint(text string) (Point, error) {
	rowText, colText, _ := strings.Cut(text, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return Point{}, fmt.Errorf("%q is not a row and a column, such as 0,3", text)
	}
	return Point{row, col}, nil
}

// String returns "row 2, column 3".
func (p Point) String() string { return fmt.Sprintf("row %d, column %d", p.Row, p.Col) }

// Step returns the cell next to p in direction d.
func (p Point) Step(d Direction) Point {
	offset := offsets[d&7]
	return Point{p.Row + offset.Row, p.Col + offset.Col}
}

func (p Point) directionTo(q Point) (d Direction, isNeighbour bool) {
	i := slices.Index(offsets[:], Point{q.Row - p.Row, q.Col - p.Col})
	return Direction(i), i >= 0
}

func (p Point) swapped() Point { return Point{p.Col, p.Row} }

// movesTo is the distance to q with no wall in the way.
func (p Point) movesTo(q Point) int {
	return max(p.Row-q.Row, q.Row-p.Row) + max(p.Col-q.Col, q.Col-p.Col)
}
