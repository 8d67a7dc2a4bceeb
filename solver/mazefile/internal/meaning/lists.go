package meaning

import (
	"regexp"
	"slices"
	"strconv"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// IsList reports whether a table lists walls, segments, edges or rooms, and so is no grid.
func IsList(c *layout.Census) bool {
	if !slices.ContainsFunc(c.Lines, isNoListLine) {
		return true
	}
	if c.Cut.Separator == reading.None {
		return false
	}
	// A table of neighbours or of walls leaves a field empty where a room has none.
	hasEmptyFields := c.Total(symbols.Blank) >= c.Rows && CostlinessOf(c) != NoCosts
	return hasEmptyFields || hasLineForEachRoom(c) || hasFieldNames(c) || hasRectangles(c) || isListOfNumbers(c)
}

// hasRectangles reports whether positions, such as (0, 1), come before rectangles, such as (2, 0, 2, 2).
func hasRectangles(c *layout.Census) bool {
	isTuples := c.Style == layout.ListStyle && c.Cols == 4
	return isTuples && slices.Index(c.Widths, 4) > 1 && c.Widths[0] == 2
}

// hasLineForEachRoom goes by a size. Above two columns that passes for the first row.
func hasLineForEachRoom(c *layout.Census) bool {
	const smallestSide = 3 // A first row of 2 and 3 is markers.
	if size := layout.NumbersBelow(c.Lines[:1]); len(size) == 2 && slices.Min(size) >= smallestSide {
		return size[0]*size[1] == c.Rows-1
	}
	return c.Header.Cols > 1 && c.Header.Rows*c.Header.Cols == c.Rows
}

// listLine matches an edge, such as A -> B, or a position in brackets, such as (3, 4).
var listLine = regexp.MustCompile(`^\s*\w+ ?(->|--|=>|<->) ?\w+|^\s*[(\[]\d+, ?\d+[)\]]`)

func isNoListLine(l layout.Line) bool { return !listLine.MatchString(layout.Clip(l.Text, 48)) }

// hasFieldNames reports whether every row repeats the same words or letters, as "x 3 y 4" does.
func hasFieldNames(c *layout.Census) bool {
	const fewestRows, fewestNames = 7, 2
	names := 0
	for _, s := range c.Symbols {
		isElsewhere := func(codes []layout.Code) bool { return slices.Index(codes, s.Code) != s.First.Col }
		if s.Count == c.Rows && !slices.ContainsFunc(c.Sample, isElsewhere) {
			names++
		}
	}
	return c.Rows >= fewestRows && names >= fewestNames
}

// isListOfNumbers looks for a narrow table that either has too few columns for a maze, or comes in order.
func isListOfNumbers(c *layout.Census) bool {
	const widestList, fewestKinds, fewestInOrder = 6, 4, 7
	numbers := 0
	for _, s := range c.Symbols {
		if cells.IsNumber(s.Text) {
			numbers++
		}
	}
	isVaried := numbers >= max(fewestKinds, len(c.Symbols)-1)
	isMostlyBits := 4*c.Total("0", "1") > 3*c.Size()
	isGrid := c.Header.Rows == c.Rows || c.Cols > widestList
	if isGrid || !isVaried || isMostlyBits {
		return false
	}
	isOrdered, isSegments, previous := true, c.Cols >= 4, 0
	for row := range c.Rows {
		var n [widestList]int
		for col, cell := range c.Cells(row, nil) {
			n[col], _ = strconv.Atoi(cell.Symbol) // What is no number counts as 0.
		}
		isOrdered, previous = isOrdered && n[0] >= previous, n[0]
		isSegments = isSegments && (n[0] == n[2] || n[1] == n[3])
	}
	isTooNarrow := c.Cols <= 3 && c.Rows > c.Cols+1
	hasOrder := isOrdered || isSegments
	return isTooNarrow || hasOrder && c.Rows >= fewestInOrder
}
