package native

import (
	"fmt"
	"regexp"

	"mazesolver/solver"
)

var endLines = regexp.MustCompile(`^start: row \d+, column \d+\r?\ngoal: row \d+, column \d+$`)

// EndLines returns the two lines that go above a grid to keep its ends.
func EndLines(start, goal solver.Point) string {
	return fmt.Sprintf("start: %v\ngoal: %v\n", start, goal)
}

// IsEndLines reports whether text is such lines, without the last line end.
func IsEndLines(text string) bool { return endLines.MatchString(text) }
