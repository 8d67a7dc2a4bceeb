package text

import (
	"fmt"
	"slices"
	"strconv"

	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/reading"
)

// guessMarkers finds the ends among the rare symbols.
func (k *roleGuess) guessMarkers() {
	rare := func(s *tally) bool { return s.Count <= max(4, k.cells/20) }
	first := func(list []string, role reading.Role, usable func(*tally) bool) {
		if i := slices.IndexFunc(k.among(list), usable); i >= 0 && k.with(role) == nil {
			k.among(list)[i].Role = role
		}
	}
	once := func(s *tally) bool { return s.Count == 1 }
	first(likelyStarts, reading.Start, func(s *tally) bool { return once(s) && (s.Text != "@" || !k.binary) })
	if start := k.with(reading.Start); start != nil && start.Text == "P" {
		first([]string{"."}, reading.Goal, func(*tally) bool { return true })
	}
	first(likelyGoals, reading.Goal, once)
	first(likelyGoals, reading.Goal, func(s *tally) bool { return rare(s) && k.with(reading.Start) != nil })
	first([]string{"S", "s"}, reading.Start, func(s *tally) bool { return rare(s) && k.with(reading.Goal) != nil })
	if k.total("2") == 1 && k.total("3") > 0 && k.total("1") != 1 {
		first([]string{"2"}, reading.Start, once)
		first([]string{"3"}, reading.Goal, rare)
	}

	singles := slices.DeleteFunc(k.free(), func(s *tally) bool { return !once(s) || len([]rune(s.Text)) > 5 || s.Text == blank })
	start, goal := k.with(reading.Start), k.with(reading.Goal)
	switch {
	case start != nil && goal != nil:
		return
	case start == nil && goal == nil && len(singles) == 2:
		a, aErr := strconv.Atoi(singles[0].Text)
		b, bErr := strconv.Atoi(singles[1].Text)
		if aErr == nil && bErr == nil && b < a || singles[1].Text == "o" {
			slices.Reverse(singles)
		}
		singles[0].Role, singles[1].Role = reading.Start, reading.Goal
	case len(singles) != 1:
		return
	case start != nil:
		singles[0].Role = reading.Goal
	case goal != nil:
		singles[0].Role = reading.Start
	case singles[0].Text == "2" && singles[0].offset < k.middle:
		singles[0].Role = reading.Start
	case singles[0].Text == "2" || singles[0].Text == "3":
		singles[0].Role = reading.Goal
	default:
		return
	}
	var taken []string
	for _, s := range singles {
		taken = append(taken, fmt.Sprintf("%s as the %s", s.Name(), s.Role))
	}
	k.notes = append(k.notes, fmt.Sprintf("Read %s.", words.List(taken, "and")))
}
