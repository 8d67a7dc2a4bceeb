package meaning

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// readRest gives a role to what is neither the main ground nor an end.
func (c *chooser) readRest() {
	var unknown []layout.Symbol
	wall, rest := c.main(reading.Wall), c.those("")
	for _, s := range rest {
		switch c.Roles[s.Text] = reading.Open; {
		case s.Text == "P" && c.IsBinary:
			c.Roles[s.Text] = reading.Path
		case c.isStray(s):
			c.Stray = cmp.Or(c.Stray, &s)
		case c.namesWalls:
		case c.goesWith(wall, s):
			c.Roles[s.Text] = reading.Wall
		case c.isOutside(s):
			c.Roles[s.Text] = reading.Wall
			c.doubt("Blanks were read as wall, since they line the border.", "blank is floor", map[string]reading.Role{s.Text: reading.Open})
		case !c.isPlainlyFloor(s, len(rest) == 1):
			unknown = append(unknown, s)
		}
		if symbols.Trails.Has(s.Text) && c.Roles[s.Text] == reading.Open {
			c.Trail = cmp.Or(c.Trail, s.Text)
		}
	}
	c.IsUnclear = c.isUnclear()
	c.doubtUnknown(unknown, "floor")
}

// isStray reports whether a symbol in a table of 0 and 1 is likelier a slip than meant.
func (c *chooser) isStray(s layout.Symbol) bool {
	if !c.IsBinary || s.Count > 2 || c.options.Lenient {
		return false
	}
	isPairOfEnds := s.Count == 2 && symbols.LoneEnds.Has(s.Text)
	hasMarker := c.markersFound() > 0 && !strings.ContainsFunc(c.main(reading.Start).Text, unicode.IsPunct)
	isMeant := hasMarker || c.statesEnds() || isPairOfEnds
	return s.Text == symbols.Blank || !isMeant
}

func (c *chooser) markersFound() int {
	return min(1, len(c.those(reading.Start))) + min(1, len(c.those(reading.Goal)))
}

// isOutside reports whether a symbol is the blanks round a maze that has another floor.
func (c *chooser) isOutside(s layout.Symbol) bool {
	const fewestCells = 4
	having, border := c.OnBorder(s)
	return s.Text == symbols.Blank && !c.IsBinary && having > max(fewestCells, border/5)
}

// isPlainlyFloor reports whether a symbol needs no question: a usual floor, or a thing that lies on it.
// isOnly says that the table has no other such symbol.
func (c *chooser) isPlainlyFloor(s layout.Symbol, isOnly bool) bool {
	onBorder, _ := c.OnBorder(s)
	switch {
	case s.Text == symbols.Blank:
		return !c.IsBinary
	case symbols.Items.Has(s.Text):
		return true
	case !c.statesEnds() && c.markersFound() < 2:
		return s.Count == 2 && onBorder == 2 // They are two doors.
	}
	mayBeWall := onBorder > 0 || symbols.SecondWalls.Has(s.Text) || cells.IsNumber(s.Text)
	mayBeSlip := s.Count == 1 && isOnly && !symbols.IsUsual(s.Text)
	return !mayBeWall && !mayBeSlip
}

// isUnclear reports whether a table has too many kinds of thing, or too few cells, to be a maze.
func (c *chooser) isUnclear() bool {
	const mostKinds = 3
	if len(c.options.Roles)+len(c.options.Costs)+len(c.Table.Roles) > 0 || c.options.Lenient {
		return false
	}
	open, wall := c.those(reading.Open), c.main(reading.Wall)
	things := 0
	for _, s := range open[min(1, len(open)):] {
		things += s.Count
	}
	floor := c.main(reading.Open).Text
	hasUsualFloor := c.IsBinary || floor != symbols.Blank && symbols.LeanOf(floor) != 0
	isFamiliar := hasUsualFloor || symbols.LeanOf(wall.Text) > 0
	isText := len(open) > 1+mostKinds && things > 2*wall.Count
	isAllDifferent := len(c.Symbols) == c.Size() && len(open) > mostKinds
	return isText || isAllDifferent || !isFamiliar && c.Size() < smallestShape
}

// doubtUnknown offers the commonest of some symbols as a wall.
func (c *chooser) doubtUnknown(unknown []layout.Symbol, readAs string) {
	const mostNamed = 3
	if len(unknown) == 0 {
		return
	}
	var names []string
	asWalls := map[string]reading.Role{unknown[0].Text: reading.Wall}
	for _, s := range unknown {
		names = append(names, fmt.Sprintf("%s (%s)", s.Name(), words.Count(s.Count, "cell")))
		if cells.IsNumber(s.Text) && cells.IsNumber(unknown[0].Text) { // A game numbers its kinds of wall.
			asWalls[s.Text] = reading.Wall
		}
	}
	remedy := unknown[0].Name() + " is wall"
	if names = names[:min(len(names), mostNamed)]; len(asWalls) > 1 {
		remedy = "They are walls"
	}
	text := fmt.Sprintf("The meaning of %s is unknown: it was read as %s.", words.List(names, "and"), readAs)
	c.doubt(text, remedy, asWalls)
}
