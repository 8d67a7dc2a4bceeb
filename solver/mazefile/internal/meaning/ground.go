package meaning

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// isBinary reports whether 0 and 1 are the table's floor and wall.
func (c *chooser) isBinary() bool {
	zeros, ones := c.Total(symbols.Zeros.Symbols()...)+c.Total("P"), c.Total(symbols.Ones.Symbols()...)
	for _, s := range c.Symbols {
		isDigit := symbols.Zeros.Has(s.Text) || symbols.Ones.Has(s.Text) || s.Text == "P"
		isFloor := s.Text == symbols.Blank && zeros == 0
		if isFloor || !isDigit && s.Count > max(2, min(zeros, ones)) {
			return false
		}
	}
	return c.Total("0", "1") > 0 || zeros == c.Size()
}

// readDigits gives 0 and 1 their roles, and the letters that a scan takes them for.
func (c *chooser) readDigits() {
	for _, s := range c.those("") {
		digit := s.Text
		switch {
		case symbols.Ones.Has(s.Text) && !c.namesWalls:
			digit, c.Roles[s.Text] = "1", reading.Wall
		case symbols.Ones.Has(s.Text):
			c.Roles[s.Text] = reading.Open
		case symbols.Zeros.Has(s.Text):
			digit, c.Roles[s.Text] = "0", reading.Open
		}
		if digit != s.Text {
			c.Doubts = append(c.Doubts, reading.Doubt{Text: fmt.Sprintf("The letter %s was read as %s.", s.Name(), digit)})
		}
	}
}

// wall is the main one. Others may go with it.
type wall struct{ layout.Symbol }

func (w wall) String() string {
	if w.Count == 0 {
		return "no walls"
	}
	return w.Name() + " as wall"
}

// chooseGround finds the walls, and then the floor: the commonest symbol that is left.
func (c *chooser) chooseGround() {
	if !c.namesWalls && len(c.Table.Roles) == 0 {
		c.chooseWalls(c.groundSymbols())
	}
	if ground := c.groundSymbols(); len(ground) > 0 && len(c.those(reading.Open)) == 0 {
		c.Roles[ground[0].Text] = reading.Open
	}
}

// groundSymbols returns those that could be the wall or the floor: any in several cells, and any that usually is wall.
func (c *chooser) groundSymbols() (ground []layout.Symbol) {
	ends := c.likeliestMarkers()
	for _, s := range c.those("") {
		isUsual := isUsualWall(s) || s.Text == "1"
		isCommon := s.Count > 1 && s.Text != "P"
		isMarker := pointsAsPair(ends) > 0 && (s == ends.start || s == ends.goal)
		if (isUsual || isCommon) && !isMarker {
			ground = append(ground, s)
		}
	}
	return ground
}

// wallTrials returns each likely choice of wall, with its points. The zero Symbol is none.
func (c *chooser) wallTrials(ground []layout.Symbol) (trials []scored[wall]) {
	const fieldPoints = 3.25 // for a maze with no walls
	common := slices.DeleteFunc(slices.Clone(ground), c.isRare)
	isAllPath := c.Total("P") > 1 // An export's marks may cover all of the floor.
	if len(common) > 1 {
		ground = common // The wall is among those that fill the table, whatever few others it has.
	} else if !isAllPath {
		trials = append(trials, scored[wall]{points: fieldPoints * c.shapeWeight()})
	}
	for _, s := range ground {
		mayBeFloor := func(other layout.Symbol) bool { return other != s && !isUsualWall(other) }
		isSpare := s.Text != symbols.Blank && slices.ContainsFunc(common, mayBeFloor)
		if isSpare || !isUsualFloor(s) {
			trials = append(trials, scored[wall]{wall{s}, c.pointsOf(s)})
		}
	}
	return trials
}

func (c *chooser) chooseWalls(ground []layout.Symbol) {
	trials := ranked(c, c.wallTrials(ground))
	if len(trials) == 0 || trials[0].choice.Count == 0 {
		return
	}
	best := trials[0].choice.Symbol
	for _, other := range trials[1:] {
		rival := other.choice.Symbol
		if rival.Count > 0 && !c.goesWith(best, rival) && trials[0].points-other.points < closePoints {
			text := fmt.Sprintf("%s was read as wall, and %s as floor.", best.Name(), rival.Name())
			c.doubt(text, "Swap wall and open", map[string]reading.Role{rival.Text: reading.Wall})
			break
		}
	}
	for _, s := range c.wallsWith(best) {
		c.Roles[s.Text] = reading.Wall
	}
}

// mayBeTrack reports whether the walls could be a track that is drawn between two markers, with nothing round it.
func (c *chooser) mayBeTrack() bool {
	isOnBlanks := c.main(reading.Open).Text == symbols.Blank
	return isOnBlanks && !isUsualWall(c.main(reading.Wall)) && c.markersFound() == 2
}

func isUsualWall(s layout.Symbol) bool { return symbols.LeanOf(s.Text) >= symbols.UsualWall }

func isUsualFloor(s layout.Symbol) bool { return symbols.LeanOf(s.Text) <= symbols.UsualFloor }

// wallsWith returns a main wall with the symbols that go with it. One that is in a single cell may yet be a marker.
func (c *chooser) wallsWith(main layout.Symbol) []layout.Symbol {
	return slices.DeleteFunc(c.those(""), func(s layout.Symbol) bool {
		return s != main && (s.Count == 1 || !c.goesWith(main, s))
	})
}

// goesWith reports whether a symbol is wall wherever another one is.
func (c *chooser) goesWith(main, s layout.Symbol) bool {
	switch {
	case strings.EqualFold(s.Text, main.Text):
		onBorder, _ := c.OnBorder(s)
		return onBorder > 0
	case symbols.Strokes.Has(s.Text):
		return symbols.Strokes.Has(main.Text)
	}
	// Blocks and pieces of box drawing are never things on the floor.
	return isUsualWall(s) && s.Text[0] >= utf8.RuneSelf
}

// pointsOf adds what is usual to the shape that the walls have in the sample.
func (c *chooser) pointsOf(main layout.Symbol) float64 {
	points := 1.5 * float64(symbols.LeanOf(main.Text))
	if cells.IsNumber(main.Text) { // Programs give their numbers any meaning.
		points /= 2
	}
	walls, plane := c.wallsWith(main), bitgrid.New(len(c.Sample), len(c.Sample[0]))
	for row, codes := range c.Sample {
		for col, code := range codes {
			plane.Put(row, col, slices.ContainsFunc(walls, func(s layout.Symbol) bool { return s.Code == code }))
		}
	}
	return points + c.shapeWeight()*decode.ShapeOf(context.Background(), plane, c.likelyEnds()).Points()
}

// smallestShape is the fewest cells in which walls have a telling shape.
const smallestShape = 16

func (c *chooser) shapeWeight() float64 { return min(1, float64(c.Size())/smallestShape) }

// likelyEnds returns the cells of the markers or of the header, as far as they are in the sample.
func (c *chooser) likelyEnds() (ends []solver.Point) {
	if m := c.likeliestMarkers(); min(m.start.Count, m.goal.Count) == 1 {
		ends = []solver.Point{m.start.First, m.goal.First}
	}
	for pair := range slices.Chunk(c.Header.Ends, 2) {
		ends = append(ends, solver.Point{Row: pair[0], Col: pair[1]})
	}
	isOutside := func(p solver.Point) bool { return p.Row >= len(c.Sample) || p.Col >= len(c.Sample[0]) }
	return slices.DeleteFunc(ends, isOutside)
}
