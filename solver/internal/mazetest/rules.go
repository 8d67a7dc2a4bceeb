package mazetest

import (
	"math"
	"math/rand/v2"
	"slices"

	"mazesolver/solver"
)

// Ruled is a case with rules, and perhaps costs and more goals.
type Ruled struct {
	Case
	Rules solver.Rules
	Goals []solver.Point // Goal is the first
}

// RandomRuled returns a grid of up to this size under any rules but AnyExit.
func RandomRuled(rng *rand.Rand, maxRows, maxCols int) Ruled {
	c := Ruled{Case: Random(rng, maxRows, maxCols)}
	c.Rules = solver.Rules{
		Diagonals:     []solver.Diagonals{solver.NoDiagonals, solver.ClearDiagonals, solver.CornerDiagonals, solver.AnyDiagonals}[rng.IntN(4)],
		UnitDiagonals: rng.IntN(2) == 0,
		Goals:         []solver.Goals{solver.NearestGoal, solver.AllGoals}[rng.IntN(2)],
	}
	costs := [][2]int{{1, 1}, {1, 1}, {4, 4}, {0, 2}, {1, 9}, {200, 255}, {0, solver.MaxCost}}[rng.IntN(7)]
	for _, cell := range c.Cells() {
		c.Grid.SetCost(cell, uint16(costs[0]+rng.IntN(costs[1]-costs[0]+1)))
	}
	c.Goals = []solver.Point{c.Goal}
	for range rng.IntN(2) * rng.IntN(5) {
		c.Goals = append(c.Goals, c.Cells()[rng.IntN(len(c.Cells()))])
	}
	return c
}

// Cells returns the open cells.
func (c Case) Cells() (open []solver.Point) {
	for i := range c.Grid.Rows() * c.Grid.Cols() {
		if cell := (solver.Point{Row: i / c.Grid.Cols(), Col: i % c.Grid.Cols()}); c.Grid.At(cell) != solver.Wall {
			open = append(open, cell)
		}
	}
	return open
}

// MoveCost returns what a move costs, or infinity if the rules have no such move.
func (c Ruled) MoveCost(from, to solver.Point) float64 {
	length := math.Hypot(float64(from.Row-to.Row), float64(from.Col-to.Col))
	openSides := 0
	for _, side := range []solver.Point{{Row: from.Row, Col: to.Col}, {Row: to.Row, Col: from.Col}} {
		if c.Grid.At(side) != solver.Wall {
			openSides++
		}
	}
	needed := map[solver.Diagonals]int{solver.NoDiagonals: 3, solver.ClearDiagonals: 2, solver.CornerDiagonals: 1}[c.Rules.Diagonals]
	if c.Grid.At(to) == solver.Wall || length == 0 || length > 1.5 || length > 1 && openSides < needed {
		return math.Inf(1)
	}
	if c.Rules.UnitDiagonals {
		length = 1
	}
	return length * float64(c.Grid.Costs().At(to))
}

// Least returns the least cost, or the fewest moves, of doing what the rules ask, or
// infinity. It improves every pair of a cell and the goals so far until none changes.
func (c Ruled) Least(countsMoves bool) float64 {
	type state struct {
		cell  solver.Point
		goals int
	}
	enter := func(goals int, cell solver.Point) state {
		for i, goal := range c.Goals {
			if goal == cell {
				goals |= 1 << i
			}
		}
		return state{cell, goals}
	}
	first, least := enter(0, c.Start), math.Inf(1)
	spent := map[state]float64{first: 0}
	for queue := []state{first}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.goals == 1<<len(c.Goals)-1 || at.goals != 0 && c.Rules.Goals != solver.AllGoals {
			least = min(least, spent[at])
		}
		for i := range 9 {
			next := enter(at.goals, solver.Point{Row: at.cell.Row + i/3 - 1, Col: at.cell.Col + i%3 - 1})
			cost := c.MoveCost(at.cell, next.cell)
			if math.IsInf(cost, 1) {
				continue
			}
			if countsMoves {
				cost = 1
			}
			if known, seen := spent[next]; !seen || spent[at]+cost < known-Tolerance {
				spent[next], queue = spent[at]+cost, append(queue, next)
			}
		}
	}
	return least
}

// Tolerance is how far sums of the same costs can differ as floats.
const Tolerance = 1e-6

// Walked returns what a path costs, or infinity unless it does what the rules ask.
func (c Ruled) Walked(path solver.Path) (cost float64) {
	cells := slices.Collect(path.Cells())
	misses := func(goal solver.Point) bool { return !slices.Contains(cells, goal) }
	if !path.Found() || cells[0] != c.Start || !slices.Contains(c.Goals, cells[len(cells)-1]) || c.Rules.Goals == solver.AllGoals && slices.ContainsFunc(c.Goals, misses) {
		return math.Inf(1)
	}
	for i := 1; i < len(cells); i++ {
		cost += c.MoveCost(cells[i-1], cells[i])
	}
	return cost
}
