package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mazesolver/solver"
	"mazesolver/solver/internal/charset"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/mazefile/reading"
)

func (c *call) readingFlags() {
	end := func(text string) (*solver.Point, error) {
		p, err := solver.ParsePoint(text)
		return &p, err
	}
	parsed(c, "start", &c.start, end)
	parsed(c, "goal", &c.goal, end)
	place := func(text string) (*reading.Place, error) {
		p, err := reading.ParsePlace(text)
		return &p, err
	}
	o := &c.reading
	parsed(c, "start-at", &o.Picture.StartAt, place)
	parsed(c, "goal-at", &o.Picture.GoalAt, place)
	parsed(c, "maze", &o.Maze, positive)
	parsed(c, "encoding", &o.Encoding, func(name string) (string, error) {
		_, err := charset.Lookup(name)
		return name, err
	})
	parsed(c, "stated", &o.Coordinates, parseCoordinates)
	c.flags.BoolVar(&o.Invert, "invert", false, "")
	c.flags.BoolVar(&o.Halve, "halve", false, "")
	c.flags.Func("lines", "", func(text string) (err error) {
		first, last, _ := strings.Cut(text, "-")
		if o.FirstLine, err = positive(first); err == nil && last != "" {
			o.LastLine, err = positive(last)
		}
		return err
	})
	c.roleFlags()
	c.costFlags()
	c.ruleFlags()
}

func parseCoordinates(name string) (reading.Coordinates, error) {
	all := []reading.Coordinates{reading.RowFirstFrom0, reading.RowFirstFrom1, reading.ColumnFirstFrom0, reading.ColumnFirstFrom1}
	return words.Choose(name, all, "a way to write a cell")
}

// roleFlags name the flag that gives a symbol each role.
var roleFlags = map[reading.Role]string{
	reading.Wall: "wall", reading.Open: "floor", reading.Start: "start-symbol", reading.Goal: "goal-symbol",
}

func (c *call) roleFlags() {
	c.reading.Roles = map[string]reading.Role{}
	for role, name := range roleFlags {
		c.flags.Func(name, "", func(symbol string) error {
			c.reading.Roles[symbolNamed(symbol)] = role
			return nil
		})
	}
}

// sayDoubts puts all that is doubtful about a reading in one note, with the flags for each other reading.
func (c *call) sayDoubts(maze *mazefile.Maze) {
	const mostDoubts = 3
	var sentences []string
	for _, doubt := range maze.Doubts[:min(len(maze.Doubts), mostDoubts)] {
		offer := "For a third, give %s."
		if !slices.Contains(sentences, doubt.Text) {
			sentences, offer = append(sentences, doubt.Text), "For the other reading, give %s."
		}
		if doubt.Other != nil {
			flags := flagsFor(*doubt.Other, reading.Options(c.reading))
			sentences = append(sentences, fmt.Sprintf(offer, strings.Join(flags, " ")))
		}
	}
	if p := maze.Picture(); p != nil && p.EndsGuessed() && c.reading.Picture == (reading.PictureOptions{}) {
		sentences = append(sentences, "--start-at X,Y and --goal-at X,Y give the ends.")
	}
	if maze.Mazes > 1 && c.reading.Maze == 0 {
		sentences = append(sentences, "--maze N chooses another.")
	}
	if len(sentences) > 0 {
		c.say("note: " + strings.Join(sentences, " "))
	}
}

// flagsFor returns the flags that ask for some options, beyond those that were given.
func flagsFor(o, given reading.Options) (flags []string) {
	add := func(isWanted bool, flag string) {
		if isWanted {
			flags = append(flags, flag)
		}
	}
	add(o.Invert != given.Invert, "--invert")
	add(o.Halve != given.Halve, "--halve")
	add(o.Maze != given.Maze && o.Maze > 0, "--maze "+strconv.Itoa(o.Maze))
	add(o.FirstLine != given.FirstLine || o.LastLine != given.LastLine, fmt.Sprintf("--lines %d-%d", o.FirstLine, o.LastLine))
	add(o.Coordinates != given.Coordinates, "--stated "+string(o.Coordinates))
	add(o.Numbers != given.Numbers, "--costs="+strconv.FormatBool(o.Numbers == reading.AsCosts))
	for _, symbol := range slices.Sorted(maps.Keys(o.Roles)) {
		add(o.Roles[symbol] != given.Roles[symbol], "--"+roleFlags[o.Roles[symbol]]+" "+quoted(symbol))
	}
	return flags
}

// quoted returns a symbol as one word of a shell's command, whatever it holds.
func quoted(symbol string) string {
	if !strings.ContainsFunc(symbol, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return symbol
	}
	return "'" + strings.ReplaceAll(symbol, "'", `'\''`) + "'"
}
