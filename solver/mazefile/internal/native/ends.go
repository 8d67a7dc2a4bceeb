package native

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"mazesolver/solver"
)

var endLines = regexp.MustCompile(`^start: row \d+, column \d+(\r?\ngoal: row \d+, column \d+)+$`)

// EndLines returns the lines that go above a grid to keep its ends.
func EndLines(start solver.Point, goals []solver.Point) string {
	var lines strings.Builder
	fmt.Fprintf(&lines, "start: %v\n", start)
	for _, goal := range goals {
		fmt.Fprintf(&lines, "goal: %v\n", goal)
	}
	return lines.String()
}

// IsEndLines reports whether text is such lines, without the last line end.
func IsEndLines(text string) bool { return endLines.MatchString(text) }

// EndsAbove returns the row and the column of each end, if text is such lines and
// perhaps CostsLine.
func EndsAbove(text string) (numbers []int) {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), CostsLine))
	if !strings.HasPrefix(text, "start: row") || !IsEndLines(text) {
		return nil
	}
	for digits := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.ParseInt(digits, 10, 32) // one that is too large becomes the largest
		numbers = append(numbers, int(number))
	}
	return numbers
}
