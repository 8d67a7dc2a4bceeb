package meaning

import (
	"cmp"
	"slices"
	"strings"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/reading"
)

// Costliness is how far a table looks like one of costs.
type Costliness int

// The degrees.
const (
	NoCosts Costliness = iota
	MaybeCosts
	PlainCosts
)

// CostlinessOf goes by how many different numbers above 1 a table has in good supply.
// Markers and a second kind of wall are numbers too, but there are few kinds of those.
func CostlinessOf(c *layout.Census) Costliness {
	const fewestKinds, fewCells = 3, 25
	var numbers, fractions, walls, dear, commonKinds, singles int
	for _, s := range c.Symbols {
		role, cost := usualCost(s.Text)
		if cells.IsNumber(s.Text) || role == reading.Path {
			numbers += s.Count
		}
		isFraction := role == "" && cells.IsNumber(s.Text) // or else too large to be a cost
		if isFraction {
			fractions += s.Count
		}
		switch isDear := cost > 1 || isFraction; {
		case role == reading.Wall && s.Text != "0":
			walls += s.Count
		case isDear && s.Count > 1:
			dear, commonKinds = dear+s.Count, commonKinds+1
		case isDear:
			dear, singles = dear+1, singles+1
		}
	}
	hasFloor := c.Total("0", ".", symbols.Blank) > fractions
	hasMarkers := singles > 0 && singles <= 2 && (c.Size() > fewCells || hasFloor)
	oneIsWall := commonKinds == 1 && hasMarkers && walls == 0
	areWallAndFloor := commonKinds == 2 && slices.ContainsFunc(c.Symbols[:2], c.Frames)
	switch {
	case oneIsWall, areWallAndFloor, isTiled(c), 2*numbers < c.Size()-walls:
		return NoCosts
	case commonKinds+singles >= fewestKinds && 4*dear >= numbers, commonKinds == 2 && !hasFloor:
		return PlainCosts
	case commonKinds > 0 && !hasFloor:
		return MaybeCosts
	}
	return NoCosts
}

// isTiled reports whether 0 fills much of a table, but none of its border. The other numbers are then a game's walls.
func isTiled(c *layout.Census) bool {
	const fewestCells, leastOneIn = 100, 5
	zero := c.Find("0")
	onBorder, _ := c.OnBorder(zero)
	return c.Size() >= fewestCells && leastOneIn*zero.Count > c.Size() && onBorder <= 2
}

// usualCost returns what a symbol usually stands for in a table of costs. The role is "" if that is unknown.
func usualCost(symbol string) (reading.Role, uint16) {
	cost, isMarked, isCost := native.ParseCost([]byte(symbol))
	switch {
	case isCost && isMarked:
		return reading.Path, cost
	case isCost && cost > 0:
		return reading.Open, cost
	case isCost, cells.IsNumber(symbol) && symbol[0] == '-', symbols.LeanOf(symbol) >= symbols.UsualWall:
		return reading.Wall, 1
	}
	return costMarkers[symbol], 1
}

var costMarkers = map[string]reading.Role{
	"S": reading.Start, "s": reading.Start, "P": reading.Path, ".": reading.Open,
	"G": reading.Goal, "g": reading.Goal, "E": reading.Goal, "e": reading.Goal, "F": reading.Goal,
}

// Price returns the legend of a table of costs. With zeroIsFree, the file has said that 0 is a cost.
func Price(census *layout.Census, o reading.Options, zeroIsFree bool) Legend {
	c := &chooser{Census: census, options: o}
	roles, costs := map[string]reading.Role{}, map[string]uint16{}
	var unknown []layout.Symbol
	for _, s := range c.Symbols {
		role, cost := usualCost(s.Text)
		if s.Text == "0" && (zeroIsFree || o.Roles[s.Text] != "") {
			role, cost = reading.Open, 0
		}
		if given, isGiven := o.Costs[s.Text]; isGiven {
			if cost = given; role != reading.Start && role != reading.Goal {
				role = reading.Open
			}
		}
		if role = cmp.Or(o.Roles[s.Text], role); role == "" {
			role, unknown = reading.Open, append(unknown, s)
		}
		roles[s.Text], costs[s.Text] = role, cost
	}
	const mostUnknown = 8
	for i, s := range unknown {
		if i == mostUnknown || strings.ContainsAny(s.Text, "0123456789") {
			return Legend{Stray: &s}
		}
	}
	c.doubtUnknown(unknown, "floor that costs 1")
	if roles["P"] == reading.Path {
		c.Doubts = append(c.Doubts, reading.Doubt{Text: native.HiddenCosts})
	}
	return Legend{Roles: roles, Costs: costs, Doubts: c.Doubts}
}
