package layout

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"mazesolver/solver/mazefile/internal/decode"
)

// namedCell returns a pattern for a cell after one of some names. Its groups are what comes
// before the first number, and the two numbers.
func namedCell(names string) func() *regexp.Regexp {
	const number, between = `(\d+)(?:\.0*)?`, `(?:[^\w.]|\b(?:x|y|r|c|row|col|column)\b)`
	suffix := `(?:[ _-]?(?:pos|position|point|cell|node|state|location|coords?|coordinates?))?s?`
	name := `(?i)(?:^|[^\pL])(?:` + names + `)` + suffix
	return lazily(name + `\b(` + between + `{1,60}?)` + number + between + `{1,60}?` + number)
}

var (
	namedStart  = namedCell("start|starting|begin|entry|entrance|source|origin|initial|init|inicio|entrada|depart")
	namedGoal   = namedCell("goal|end|ending|exit|finish|target|destination|dest|final|fin|fim|meta|salida|saida|arrivee")
	furtherGoal = lazily(`^\s*[\])]\s*,\s*[\[(]\s*(\d+)\s*,\s*(\d+)`)
	namesColumn = lazily(`(?i)\b(x|c|col|column)\b`)
	namesRow    = lazily(`(?i)\b(y|r|row)\b`)
	namedRows   = lazily(`(?i)\b(?:height|rows)\W{1,12}(\d+)`)
	namedCols   = lazily(`(?i)\b(?:width|cols|columns)\W{1,12}(\d+)`)
)

// lazily puts off compiling a pattern, which every run of the program would pay for.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// WithNamed adds what the text before and after a grid gives by name, such as "start = (1, 2)" or "height 32".
func (h Header) WithNamed(before, after string) Header {
	const reach = 4096
	around := before[max(0, len(before)-reach):] + "\n…\n" + Clip(after, reach)
	if !strings.ContainsFunc(around, unicode.IsLetter) {
		return h
	}
	whole := func(digits string) int {
		number, _ := strconv.ParseInt(digits, 10, 32) // One that is too large becomes the largest.
		return int(number)
	}
	rows, cols := namedRows().FindStringSubmatch(around), namedCols().FindStringSubmatch(around)
	if rows != nil && cols != nil {
		h.Rows, h.Cols = whole(rows[1]), whole(cols[1])
	}
	start, goal := namedStart().FindStringSubmatch(around), namedGoal().FindStringSubmatchIndex(around)
	if start == nil {
		return h
	}
	h.Ends = []int{whole(start[2]), whole(start[3])}
	if namesColumn().MatchString(start[1]) {
		h.Axes = decode.ColumnFirst
	} else if namesRow().MatchString(start[1]) {
		h.Axes = decode.RowFirst
	}
	for rest := around; goal != nil; goal = furtherGoal().FindStringSubmatchIndex(rest) {
		last := goal[len(goal)-4:]
		h.Ends, rest = append(h.Ends, whole(rest[last[0]:last[1]]), whole(rest[last[2]:last[3]])), rest[goal[1]:]
	}
	return h
}
