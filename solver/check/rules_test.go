package check_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/check"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

func TestAnswersAreJudgedUnderTheRules(t *testing.T) {
	const (
		corner = "S.#\n#..\n#.G\n"
		hills  = "1 9 1\n2 7 3\n1 1 4\n"
		dots   = "#######\n#G.S..#\n#####G#\n#######\n"
	)
	clearOnes, always := solver.Rules{Diagonals: solver.ClearDiagonals}, solver.Rules{Diagonals: solver.AnyDiagonals}
	all := solver.Rules{Goals: solver.AllGoals}
	for _, test := range []struct {
		maze, answer string
		rules        solver.Rules
		verdict      check.Verdict
		detail       string
	}{
		{corner, "(0,0) (1,1) (2,2)", always, check.Shortest, "2 moves that cost 2.828427"},
		{corner, "(0,0) (1,1) (2,2)", clearOnes, check.Invalid, "cuts the corner of a wall after row 0, column 0"},
		{corner, "(0,0) (1,1) (2,2)", solver.Rules{}, check.Invalid, "has a gap"},
		{corner, "(0,0)\n(1,1)\n(2,2)\n", always, check.Shortest, ""},
		{corner, "SE SE", always, check.Shortest, ""},
		{corner, "southeast, south-east", always, check.Shortest, ""},
		{corner, "↘↘", always, check.Shortest, ""},
		{corner, "R D DR", clearOnes, check.Shortest, ""},
		{corner, "RDDR", always, check.Valid, "where the cheapest path costs 2.828427"},
		{corner, "S.#\n#*.\n#.G\n", always, check.Shortest, ""},
		{corner, "S.#\n#*.\n#.G\n", clearOnes, check.Invalid, "a move that the rules forbid"},
		{corner, "S*#\n#**\n#.G\n", always, check.Valid, ""},
		{corner, "2.83", always, check.RightLength, ""},
		{corner, "3", always, check.WrongLength, ""},
		{hills, "DDRR", solver.Rules{}, check.Shortest, "4 moves that cost 8"},
		{hills, "RRDD", solver.Rules{}, check.Valid, "4 moves that cost 17"},
		{hills, "* 9 1\n* 7 3\n* * *\n", solver.Rules{}, check.Shortest, ""},
		{hills, "1 * 1\n2 * 3\n1 * 4\n", solver.Rules{}, check.Valid, ""},
		{hills, "P 9 1\n2 7 3\nP P P\n", solver.Rules{}, check.Invalid, "has a gap"},
		{hills, "Total cost: 9", solver.Rules{}, check.RightLength, "with the start's own cell"},
		{hills, "4", solver.Rules{}, check.WrongLength, "the cheapest path costs 8"},
		{dots, "LL", solver.Rules{}, check.Shortest, ""},
		{dots, "RRD", solver.Rules{}, check.Valid, ""},
		{dots, "#######\n#G.S**#\n#####G#\n#######\n", solver.Rules{}, check.Valid, ""},
		{dots, "LL", all, check.Invalid, "never visits the goal at row 2, column 5"},
		{dots, "LLRRRRD", all, check.Shortest, "7 moves"},
		{dots, "RRDULLLL", all, check.Valid, "1 move longer"},
		{dots, "#######\n#G*S**#\n#####G#\n#######\n", all, check.Shortest, ""},
	} {
		maze, err := mazefile.Read(strings.NewReader(test.maze))
		if err != nil {
			t.Fatal(err)
		}
		maze.Rules = test.rules
		checker, _ := check.New(t.Context(), maze)
		if got := checker.Text(t.Context(), []byte(test.answer)); got.Verdict != test.verdict || !strings.Contains(got.Detail, test.detail) {
			t.Errorf("%q under %+v: %s: %s; want %s: %s", test.answer, test.rules, got.Verdict, got.Detail, test.verdict, test.detail)
		}
	}
}

func TestExportsUnderAnyRulesGetTheVerdictOfTheirCost(t *testing.T) {
	rng := mazetest.Rand(31)
	for i := range 400 {
		c := mazetest.RandomRuled(rng, 9, 9)
		maze := mazefile.NewMaze(c.Grid)
		maze.Start, maze.Goal, maze.MoreGoals, maze.Rules = c.Start, c.Goal, c.Goals[1:], c.Rules
		checker, _ := check.New(t.Context(), maze)
		for _, algorithm := range []solver.Algorithm{solver.Dijkstra, solver.Greedy} {
			result, _ := maze.Solve(t.Context(), algorithm)
			formats := []mazefile.Format{mazefile.Coords, mazefile.Moves, mazefile.Text}
			if result.Path.Moves() < 3 || min(c.Grid.Rows(), c.Grid.Cols()) < 3 {
				continue
			}
			want := check.Valid
			if math.Abs(c.Walked(result.Path)-c.Least(false)) < mazetest.Tolerance {
				want = check.Shortest
			} else {
				formats = formats[:2] // marks alone may hold a better way than was taken
			}
			for _, format := range formats {
				var answer bytes.Buffer
				if err := format.Write(t.Context(), &answer, mazefile.Export{Maze: maze, Result: result}); err != nil {
					t.Fatal(err)
				}
				// Marks do not always show which of two equal tours was taken.
				if got := checker.Text(t.Context(), answer.Bytes()); got.Verdict != want && (got.Verdict != check.Undecided || format != mazefile.Text) {
					t.Errorf("case %d, %+v, %d goals: %s: %s; want %s for\n%s", i, c.Rules, len(c.Goals), got.Verdict, got.Detail, want, &answer)
				}
			}
		}
	}
}
