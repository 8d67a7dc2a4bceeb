package meaning

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// markers are the symbols of the start and the goal. Either may be the zero Symbol.
type markers struct{ start, goal layout.Symbol }

func (m markers) String() string {
	switch {
	case m.goal.Count == 0:
		return m.start.Name() + " as the start"
	case m.start.Count == 0:
		return m.goal.Name() + " as the goal"
	}
	return fmt.Sprintf("%s as the start, and %s as the goal", m.start.Name(), m.goal.Name())
}

// The points of markers. Those of a pair take the place of those of its two symbols.
const (
	pairPoints     = 10
	rarePairPoints = 7.6
	usualPoints    = 3.5
	weakPoints     = 2.75
	strangePoints  = 2
	faintPoints    = 0.5
	never          = -100
	severalPoints  = -2.5   // for a symbol in more than one cell
	tiePoints      = -0.001 // for each pair that comes before it in the table
	// surePoints are more than two strange letters get, wherever they lie.
	surePoints = 5.5
)

// chooseEnds takes the likeliest markers, and asks if others are nearly as likely.
func (c *chooser) chooseEnds() {
	const mostRivals = 2
	if c.isPacman() {
		c.Roles["P"], c.Roles["."] = reading.Start, reading.Goal
	}
	trials := ranked(c, c.markerTrials())
	if len(trials) == 0 {
		return
	}
	best := trials[0]
	text := "The file was read with " + best.choice.String() + "."
	rivals := slices.DeleteFunc(trials[1:], func(other scored[markers]) bool {
		isClose := best.points-other.points < closePoints || best.points < surePoints
		return !isClose || other.choice.start.Count != 1 || other.choice.goal.Count != 1
	})
	for _, rival := range rivals[:min(len(rivals), mostRivals)] {
		start, goal := rival.choice.start, rival.choice.goal
		remedy := fmt.Sprintf("From %s to %s", start.Name(), goal.Name())
		c.doubt(text, remedy, map[string]reading.Role{start.Text: reading.Start, goal.Text: reading.Goal})
	}
	if goal := best.choice.goal; goal.Count > 1 && !symbols.Goals.Has(goal.Text) && best.points < surePoints {
		c.doubt(text, goal.Name()+" is floor", map[string]reading.Role{goal.Text: reading.Open})
	}
	c.Roles[best.choice.start.Text], c.Roles[best.choice.goal.Text] = reading.Start, reading.Goal
	delete(c.Roles, "")
}

// isPacman reports whether P is a player, and each dot a goal. Where the walls are not his %, it takes
// a single dot and no usual markers.
func (c *chooser) isPacman() bool {
	if c.Total("P") != 1 || c.Total(".") == 0 || len(c.options.Roles) > 0 {
		return false
	}
	return c.main(reading.Wall).Text == "%" || c.Total(".") == 1 && pointsAsPair(c.likeliestMarkers()) == 0
}

func (c *chooser) likeliestMarkers() markers {
	return append(ranked(&chooser{}, c.markerTrials()), scored[markers]{})[0].choice
}

func (c *chooser) markerTrials() (trials []scored[markers]) {
	for _, start := range c.candidatesFor(reading.Start) {
		for _, goal := range c.candidatesFor(reading.Goal) {
			if points := c.pointsAsEnds(markers{start, goal}); start != goal && points > 0 {
				trials = append(trials, scored[markers]{markers{start, goal}, points})
			}
		}
	}
	return trials
}

// candidatesFor returns the symbol that has a role already, or else none and those that are few enough.
func (c *chooser) candidatesFor(role reading.Role) []layout.Symbol {
	const mostGoals = 6 // unless they are rare
	if given := c.those(role); len(given) > 0 {
		return given[:1]
	}
	isGround := func(s layout.Symbol) bool { return s.Text == symbols.Blank || s.Count > mostGoals && !c.isRare(s) }
	return append(slices.DeleteFunc(c.those(""), isGround), layout.Symbol{})
}

// pointsAsEnds returns 0 or less for markers that cannot be meant.
func (c *chooser) pointsAsEnds(m markers) float64 {
	const lowerNumberPoints, loneGoalPoints = 0.75, 0.4
	points := pointsAsPair(m)
	switch {
	case points > 0 && m.goal.Count > 1:
		points += severalPoints
	case points == 0:
		points = c.pointsAs(reading.Start, m.start, m.goal) + c.pointsAs(reading.Goal, m.goal, m.start)
		if cells.IsNumber(m.start.Text) && m.start.Text < m.goal.Text {
			points += lowerNumberPoints
		}
	}
	if m.start.Count == 0 {
		return points + loneGoalPoints
	}
	// Mazes mostly begin at the top left.
	at := m.start.First
	return points + 1 - float64(at.Row)/float64(max(1, c.Rows-1)) - float64(at.Col)/float64(max(1, c.Cols-1))
}

// pointsAsPair returns 0 unless two markers are a usual pair.
func pointsAsPair(m markers) float64 {
	at := slices.IndexFunc(symbols.Pairs, func(p symbols.Pair) bool {
		return strings.EqualFold(p.Start, m.start.Text) && strings.EqualFold(p.Goal, m.goal.Text)
	})
	switch {
	case at < 0 || m.start.Count > 1:
		return 0
	case at < symbols.CommonPairs:
		return pairPoints + tiePoints*float64(at)
	}
	return rarePairPoints + tiePoints*float64(at)
}

// pointsAs returns those of one symbol as an end, beside its partner.
func (c *chooser) pointsAs(role reading.Role, s, partner layout.Symbol) float64 {
	isUsual := usualEnds[role].Has(s.Text)
	isAlone, isWord := partner.Count == 0, utf8.RuneCountInString(s.Text) > 1 && !cells.IsNumber(s.Text)
	switch {
	case s.Count == 0:
		return 0
	case c.Roles[s.Text] == role:
		return usualPoints
	case s.Count > 1:
		return pointsAsSeveral(role, s, partner)
	case c.IsBinary && isAlone && s.Text == "P": // It is a path of one cell.
		return never
	case isUsual && symbols.WeakEnds.Has(s.Text):
		return weakPoints
	case isUsual:
		return usualPoints
	case c.statesEnds(), isWord, isAlone && !c.mayStandAlone(s):
		return never
	}
	return strangePoints
}

var usualEnds = map[reading.Role]symbols.Class{reading.Start: symbols.Starts, reading.Goal: symbols.Goals}

// pointsAsSeveral is for a symbol in more than one cell. It must be a plain end, the goals
// of a strange start, or both ends at once.
func pointsAsSeveral(role reading.Role, s, partner layout.Symbol) float64 {
	switch {
	case partner.Count == 0 && s.Count == 2 && role == reading.Goal && symbols.TwinEnds.Has(s.Text):
		return faintPoints
	case partner.Count != 1:
	case usualEnds[role].Has(s.Text) && symbols.PlainEnds.Has(s.Text):
		return strangePoints + faintPoints
	case role == reading.Goal && !symbols.IsUsual(partner.Text):
		return faintPoints
	}
	return never
}

// mayStandAlone reports whether a strange symbol is likelier the one marker than a slip or a thing.
func (c *chooser) mayStandAlone(s layout.Symbol) bool {
	return symbols.LoneEnds.Has(s.Text) || !c.IsBinary && !symbols.IsUsual(s.Text)
}

func (c *chooser) statesEnds() bool { return len(c.Header.Ends) >= 4 }
