package text

import (
	"fmt"
	"slices"
	"strings"

	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// account says what each line of the file was taken for.
func (d *document) account(t *layout.Table) (said []string) {
	const mostSaid = 40
	for rest := d.lines; len(rest) > 0 && len(said) < mostSaid; {
		kind := t.KindOf(rest[0])
		n := slices.IndexFunc(rest, func(l layout.Line) bool { return t.KindOf(l) != kind })
		if n < 0 {
			n = len(rest)
		}
		lines := fmt.Sprintf("Lines %d to %d", rest[0].Number, rest[n-1].Number)
		if n == 1 {
			lines = fmt.Sprint("Line ", rest[0].Number)
		}
		said, rest = append(said, lines+": "+kind), rest[n:]
	}
	return said
}

// doubtLines adds the doubts about which lines are rows, and how wide they are.
func (d *document) doubtLines(c *layout.Census, r *decode.Reading) {
	offerLines := func(text, remedy string, first, last int) {
		change := func(o *reading.Options) { o.FirstLine, o.LastLine, o.Maze = first, last, 0 }
		r.Doubts = append(r.Doubts, d.options.Offering(text, remedy, change))
	}
	if err := unevenError(c); err != nil {
		r.Note("L" + err.Error()[1:] + ". Short rows were filled out with wall.")
	}
	first, last := c.FirstLine(), c.LastLine()
	hasOneGap := last-first == c.Rows
	for _, l := range d.lines {
		isGap := hasOneGap && (l.Text == "" || c.Cut.Filler == "" && l.IsEmpty())
		switch n := l.Number; {
		case c.Style != "":
		case n > first && n < last && isGap:
			text := fmt.Sprintf("Line %d is empty, and the rows on both sides of it were read as one maze.", n)
			offerLines(text, "Only those above", first, n-1)
		case (n == first-1 || n == last+1) && d.mayBeRow(l, c, *r):
			offerLines(fmt.Sprintf("Line %d could be a row, and was left out.", n), "It is a row", min(n, first), max(n, last))
		}
	}
	r.Doubts = append(r.Doubts, d.doubtAboutMargin(c, *r)...)
	if text := noteOnSize(c, r.Clues); text != "" {
		r.Note(text)
	}
	if c.Cut.Separator == reading.None && c.Derive == nil && isDoubled(r.Walls()) {
		const text = "The walls are two characters wide, and each character was read as a cell."
		halve := func(o *reading.Options) { o.Halve = true }
		r.Doubts = append(r.Doubts, d.options.Offering(text, "Two characters to a cell", halve))
	}
}

// mayBeRow reports whether a line beside the rows is as wide as they are and no words or
// numbers, or is blanks that could make the path that the maze lacks.
func (d *document) mayBeRow(l layout.Line, c *layout.Census, r decode.Reading) bool {
	if d.namesLines() || c.Header.Rows == c.Rows {
		return false
	}
	if c.Cut.Filler != "" && len(l.Text) > 1 && l.IsEmpty() && strings.Contains(l.Text, c.Cut.Filler) {
		return !r.ShortestPath(d.ctx).Found()
	}
	return c.KindOf(l) == layout.OtherLine && len(c.Cut.Split(l.Text, nil)) == c.Cols
}

func (d *document) namesLines() bool { return d.options.FirstLine+d.options.LastLine > 0 }

// noteOnSize returns "" if nothing suggests that the grid has another size, or that a header was misread.
func noteOnSize(c *layout.Census, clues decode.Clues) string {
	h := c.Header
	// A size may count the outer wall or a line ending as well.
	isNear := func(a, b int) bool { return max(a-b, b-a) <= 2 }
	isNearSize := h.Rows > 0 && isNear(h.Rows, c.Rows) && isNear(h.Cols, c.Cols) && h.Rows*h.Cols != c.Size()
	hasMarkers := len(clues.Starts) > 0 && len(clues.Goals) > 0
	switch {
	case h.Cols == c.Cols && h.Rows > c.Rows:
		return fmt.Sprintf("The file claims %s, but holds %s.", words.Size(h.Rows, h.Cols), words.Size(c.Rows, c.Cols))
	case h.Unused != nil && !hasMarkers && !isNearSize:
		const format = "Line %d (%q) is not the size of the grid or one of its ends, and was left out."
		return fmt.Sprintf(format, h.Unused.Number, strings.TrimSpace(h.Unused.Text))
	}
	return ""
}

// isDoubled reports whether each two cells of a row are both wall or both open, as with ██.
func isDoubled(walls *bitgrid.Plane) bool {
	const narrowest, rowsTried = 10, 64
	for row := range min(walls.Rows(), rowsTried) {
		for col := 0; col < walls.Cols(); col += 2 {
			if walls.At(row, col) != walls.At(row, col+1) {
				return false
			}
		}
	}
	return walls.At(0, 0) && min(walls.Cols(), 2*walls.Rows()) >= narrowest
}

// unevenError returns an error if the rows differ in width, and cannot have lost blanks.
func unevenError(c *layout.Census) error {
	votes, usual := map[int]int{}, c.Cols
	for _, width := range c.Widths {
		if votes[width]++; votes[width] > votes[usual] {
			usual = width
		}
	}
	row := slices.IndexFunc(c.Widths, func(width int) bool { return width != usual })
	if row < 0 || c.Cut.Filler != "" {
		return nil
	}
	has := words.Count(c.Widths[row], "cell")
	return fmt.Errorf("line %d has %s, but the other rows have %s", c.Lines[row].Number, has, words.Number(usual))
}
