package text

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/reading"
)

// What symbols usually mean, the surest first.
var (
	sureWalls    = strings.Fields("# █ ▓ ■ ▇ ⬛ 🧱 %")
	likelyWalls  = slices.Concat(sureWalls, strings.Fields("@ X x W w + * = | ▒ H 1 -1 True true"))
	likelyFloors = append([]string{blank}, strings.Fields(". · ░ □ ⬜ 0 - _ O o False false")...)
	likelyStarts = strings.Fields("S s A a P @")
	likelyGoals  = strings.Fields("G g E e F f B b")
	likelyTrails = strings.Fields("* + o . x X ~ · •")
)

// zeroLookalikes are the Latin and Cyrillic letters that a scan gives for 0.
const zeroLookalikes = "OoОо"

var errNoMaze = errors.New("this is not a maze")

// roleGuess gives each symbol of a census its role.
type roleGuess struct {
	*census
	binary  bool
	told    bool     // the user has named roles, so nothing is stray
	notes   []string // on the wall, the floor and the markers
	guesses []string // on the symbols left over
	stray   *tally
	trail   *tally // a left-over symbol that may be a drawn path
	noMaze  bool
}

func guessRoles(c *census, fixed, given map[string]reading.Role) *roleGuess {
	k := &roleGuess{census: c, told: len(given) > 0}
	k.binary = k.isBinary()
	for _, s := range c.symbols {
		s.Role = given[s.Text]
	}
	wallsNamed := slices.Contains(slices.Collect(maps.Values(given)), reading.Wall)
	for _, text := range slices.Sorted(maps.Keys(given)) {
		if given[text] == reading.Wall && c.find(text) == nil {
			k.notes = append(k.notes, fmt.Sprintf("The wall symbol %q is not in the maze.", text))
		}
	}
	for _, s := range k.free() {
		if role := fixed[s.Text]; role != reading.Wall || !wallsNamed {
			s.Role = role
		}
	}

	if k.binary {
		k.guessDigits(wallsNamed)
	} else {
		k.guessLikely(wallsNamed)
	}
	k.guessMarkers()
	if !wallsNamed {
		k.guessCommonest(reading.Wall)
	}
	k.guessCommonest(reading.Open)
	k.guessLeftovers(wallsNamed)
	return k
}

// free returns the symbols that have no role yet.
func (k *roleGuess) free() []*tally {
	return slices.DeleteFunc(slices.Clone(k.symbols), func(s *tally) bool { return s.Role != "" })
}

func (k *roleGuess) with(role reading.Role) *tally {
	if i := slices.IndexFunc(k.symbols, func(s *tally) bool { return s.Role == role }); i >= 0 {
		return k.symbols[i]
	}
	return nil
}

// among returns the free symbols in a list, in the list's order.
func (k *roleGuess) among(list []string) []*tally {
	var found []*tally
	for _, text := range list {
		if s := k.find(text); s != nil && s.Role == "" {
			found = append(found, s)
		}
	}
	return found
}

func (k *roleGuess) total(chars string) (n int) {
	for _, r := range chars {
		if s := k.find(string(r)); s != nil {
			n += s.Count
		}
	}
	return n
}

func (k *roleGuess) isBinary() bool {
	ones, zeros := k.total("1l"), k.total("0P"+zeroLookalikes)
	if ones > 0 && zeros > 0 && (zeros > k.total("P") || k.total(blank) == 0) {
		return 2*(ones+zeros) >= k.cells
	}
	others := slices.DeleteFunc(k.among(slices.Concat(likelyWalls, likelyFloors)), func(s *tally) bool {
		return s.Text == "0" || s.Text == "1" || s.Count == 1 && !slices.Contains(sureWalls, s.Text) && s.Text != blank
	})
	return len(others) == 0 && k.total("01P") > 0
}

func (k *roleGuess) guessDigits(wallsNamed bool) {
	for _, s := range k.free() {
		digit := s.Text
		if oneOf(digit, zeroLookalikes) {
			digit = "0"
		} else if digit == "l" {
			digit = "1"
		}
		switch {
		case digit == "P":
			s.Role = reading.Path
		case digit == "1" && !wallsNamed:
			s.Role = reading.Wall
		case digit == "0" || digit == "1":
			s.Role = reading.Open
		}
		if digit != s.Text {
			k.notes = append(k.notes, fmt.Sprintf("The letter %s was read as %s (%s).", s.Name(), digit, words.Count(s.Count, "time")))
		}
	}
}

// guessLikely picks the wall and the floor from the symbols that usually are.
func (k *roleGuess) guessLikely(wallsNamed bool) {
	// A surer symbol wins unless it is rare beside a less sure one.
	pick := func(list []string, role reading.Role, usable func(*tally) bool) *tally {
		candidates := slices.DeleteFunc(k.among(list), func(s *tally) bool { return !usable(s) })
		for _, s := range candidates {
			sure := s.Text == blank || slices.Contains(sureWalls, s.Text)
			if sure || !slices.ContainsFunc(candidates, func(other *tally) bool { return other.Count > 6*s.Count }) {
				s.Role = role
				return s
			}
		}
		return nil
	}
	if !wallsNamed && k.with(reading.Wall) == nil {
		wall := pick(likelyWalls, reading.Wall, func(s *tally) bool { return s.Count > 1 || slices.Contains(sureWalls, s.Text) })
		if wall != nil && (wall.Text == "-1" || strings.EqualFold(wall.Text, "true")) {
			k.notes = append(k.notes, fmt.Sprintf("%s was read as wall.", wall.Name()))
		}
	}
	pacman := k.total("P") == 1 && k.total(".") == 1
	pick(likelyFloors, reading.Open, func(s *tally) bool { return s.Count > 1 || !pacman && s.Text != "o" })
	if p := k.find("P"); p != nil && p.Role == "" && p.Count > 1 {
		p.Role = reading.Path
	}
}

// guessCommonest gives a role that no symbol has to the commonest one left.
func (k *roleGuess) guessCommonest(role reading.Role) {
	free := k.free()
	if k.with(role) != nil || len(free) == 0 || role == reading.Open && k.with(reading.Path) != nil {
		return
	}
	// Of two unknown symbols, the wall is the one that lines the border.
	s := slices.MaxFunc(free, func(a, b *tally) int {
		if role == reading.Wall && min(a.Count, b.Count) > 2 {
			return a.onBorder - b.onBorder
		}
		return a.Count - b.Count
	})
	if s.Count > 2 || s.Count > 1 && !k.binary {
		s.Role = role
		if !k.told {
			k.notes = append(k.notes, fmt.Sprintf("%s was read as %s.", s.Name(), role))
		}
	}
}

func (k *roleGuess) guessLeftovers(wallsNamed bool) {
	unknown, kinds := 0, 0
	for _, s := range k.free() {
		linesBorder := 2*s.onBorder > k.border && s.Count > 8
		if k.binary && !k.told && (s.Count <= 2 || s.Text == blank || len(s.Text) > 4) && k.stray == nil {
			k.stray = s
		}
		if k.trail == nil && k.with(reading.Path) == nil && (slices.Contains(likelyTrails, s.Text) || k.binary || s.Text == "P") {
			k.trail = s
		}
		switch s.Role = reading.Open; {
		case slices.Contains(likelyFloors, s.Text) && !k.binary:
			continue
		case !wallsNamed && (linesBorder || s.Count > 2 && slices.Contains(likelyWalls, s.Text)):
			s.Role = reading.Wall
		default:
			unknown, kinds = unknown+s.Count, kinds+1
		}
		if !wallsNamed {
			k.guesses = append(k.guesses, fmt.Sprintf("The meaning of %s (%s) is unknown: it was read as %s.", s.Name(), words.Count(s.Count, "cell"), s.Role))
		}
	}
	familiar := slices.ContainsFunc(k.symbols, func(s *tally) bool {
		return s.Text == "P" || s.Text != blank && slices.Contains(likelyFloors, s.Text) || slices.Contains(likelyWalls, s.Text)
	})
	tooMany := 10*unknown > 3*k.cells && (unknown > 1 || !k.binary) || kinds > 30
	if !k.told && (tooMany || !familiar && k.find(thinWall) == nil && k.cells < 16) {
		k.noMaze = true
	}
}

// kinds describes the symbols of what turned out to be no maze.
func (k *roleGuess) kinds() string {
	var names []string
	for _, s := range k.symbols[:min(len(k.symbols), 4)] {
		names = append(names, s.Name())
	}
	return fmt.Sprintf("%s (such as %s), with no clear wall and floor among them", words.Count(len(k.symbols), "different symbol"), strings.Join(names, ", "))
}
