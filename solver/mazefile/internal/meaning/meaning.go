// Package meaning says what each symbol of a table stands for.
//
// A file seldom says so itself. Each way to choose the walls, and then the ends, gets points for
// what package symbols says is usual and for the maze that it makes. A close second becomes a doubt.
package meaning

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// Legend is what each symbol of a table stands for.
type Legend struct {
	Roles map[string]reading.Role
	Costs map[string]uint16 // empty in a plain maze
	// Trail is a symbol that is a drawn path if its cells join the ends, or "".
	Trail string
	// IsBinary is true of a table of 0 and 1, whose wall is never guessed.
	IsBinary bool
	// MayBeSwapped says that the floor was taken on trust, and never tried as the wall.
	MayBeSwapped bool
	// Stray is a symbol that is likelier a slip than meant, or nil.
	Stray *layout.Symbol
	// IsUnclear says that the table has no wall and floor to be found.
	IsUnclear bool

	Doubts []reading.Doubt
	Why    []string
}

// chooser makes a Legend.
type chooser struct {
	Legend
	*layout.Census
	Roles      map[string]reading.Role // those of the Legend
	options    reading.Options
	namesWalls bool // The user has, so no other symbol is taken for one.
}

// closePoints is the lead under which the second reading is offered.
const closePoints = 1.5

// Choose returns the legend of a table of symbols.
func Choose(census *layout.Census, o reading.Options) Legend {
	const mostSymbols = 128
	c := &chooser{Census: census, Roles: map[string]reading.Role{}, options: o, namesWalls: hasWall(o.Roles)}
	if len(c.Symbols) > mostSymbols {
		return Legend{IsUnclear: true}
	}
	c.Legend = Legend{Roles: c.Roles, Costs: o.Costs, IsBinary: c.isBinary()}
	c.takeGivenRoles()
	if c.IsBinary {
		c.readDigits()
	} else {
		c.chooseGround()
	}
	c.chooseEnds()
	c.readRest()
	c.MayBeSwapped = !c.namesWalls && (c.IsBinary || c.mayBeTrack())
	return c.Legend
}

// takeGivenRoles takes those that the user has named, or that the kind of file fixes.
func (c *chooser) takeGivenRoles() {
	fixed := c.Table.Roles
	for _, s := range c.Symbols {
		_, hasCost := c.options.Costs[s.Text]
		isMarker := s.Count == 1 && symbols.PlainEnds.Has(s.Text)
		switch {
		case c.options.Roles[s.Text] != "":
			c.Roles[s.Text] = c.options.Roles[s.Text]
		case hasCost && !isMarker:
			c.Roles[s.Text] = reading.Open
		case fixed[s.Text] != reading.Wall || !c.namesWalls:
			c.Roles[s.Text] = fixed[s.Text]
		}
	}
}

// hasWall reports whether one of some roles is that of a wall.
func hasWall(roles map[string]reading.Role) bool {
	return slices.Contains(slices.Collect(maps.Values(roles)), reading.Wall)
}

// those returns the symbols that have a role, the commonest first. The role "" is none yet.
func (c *chooser) those(role reading.Role) []layout.Symbol {
	return slices.DeleteFunc(slices.Clone(c.Symbols), func(s layout.Symbol) bool { return c.Roles[s.Text] != role })
}

// main returns the commonest symbol that has a role, or the zero Symbol.
func (c *chooser) main(role reading.Role) layout.Symbol {
	return append(c.those(role), layout.Symbol{})[0]
}

// isRare reports whether a symbol has too few cells to be the floor or the main wall.
func (c *chooser) isRare(s layout.Symbol) bool {
	const rareOneIn, fewCells = 25, 2
	return s.Count <= max(fewCells, c.Size()/rareOneIn)
}

// doubt offers the reading in which some symbols have other roles. The walls that were
// found stay, since naming one wall would otherwise unname the rest.
func (c *chooser) doubt(text, remedy string, roles map[string]reading.Role) {
	other := map[string]reading.Role{}
	maps.Copy(other, c.options.Roles)
	for _, wall := range c.those(reading.Wall) {
		if hasWall(roles) {
			other[wall.Text] = reading.Wall
		}
	}
	maps.Copy(other, roles)
	c.Doubts = append(c.Doubts, c.options.Offering(text, remedy, func(o *reading.Options) { o.Roles = other }))
}

// scored is one choice with its points.
type scored[T fmt.Stringer] struct {
	choice T
	points float64
}

// ranked puts the best first, and writes the score sheet.
func ranked[T fmt.Stringer](c *chooser, all []scored[T]) []scored[T] {
	const mostListed = 4
	slices.SortStableFunc(all, func(a, b scored[T]) int { return cmp.Compare(b.points, a.points) })
	for _, one := range all[:min(len(all), mostListed)] {
		c.Why = append(c.Why, fmt.Sprintf("%9.1f points: %v", one.points, one.choice))
	}
	return all
}
