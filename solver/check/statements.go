package check

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mazesolver/solver/internal/words"
)

// statements are what an answer says besides any path.
type statements struct {
	noPath    bool
	nothing   bool // it is empty, or only repeats the maze
	crash     bool
	crashLine string
	length    string // "" if it gives none
}

var (
	noPathAlone = regexp.MustCompile(`(?i)^\W*(?:(?:path|result|solution|answer|output|solved|solvable|found|reachable|(?:path )?(?:length|exists|found)|steps|moves|distance|cost)\s*[:=?]\s*)?` +
		`(?:\[\s*\]|\(\s*\)|no|none|false|null|nil|-1|inf|infinity|impossible|fail(?:ed|ure)?|unreachable|trapped|stuck|blocked)[\s.!]*$`)
	noPathSaid = regexp.MustCompile(`(?i)\bno (?:\w+ )?(?:path|solution|route|way|exit|escape)s?(?:\s*(?:[.!,;:()]|$)| (?:found|exists?|possible|available|to|from|between|through|out|in|for|was|is|could|can)\b)` +
		`|\b(?:path|solution|route|exit|goal)s? (?:(?:was|is|could|can) ?)?(?:not|n't) (?:be )?(?:found|exist|reach|possible)` +
		`|\b(?:path|solution|route) does ?(?:not|n't) exist` +
		`|\b(?:unsolvable|not solvable|(?:is|was) unreachable|(?:cannot|can't|could ?not|couldn't|unable to) (?:be solved|solve|reach|find (?:a |the |any )?(?:path|solution|route|way|exit)))` +
		`|\b(?:sin soluci|no hay (?:camino|soluci|salida)|sem solu|kein (?:weg|pfad)|keine l.sung|pas de (?:chemin|solution)|aucun chemin)`)
	crashSign = regexp.MustCompile(`Traceback \(most|Exception in thread|^\s*at \S+\(.*\)|^panic: |panicked at|Segmentation fault|core dumped|^\s*File ".*", line \d` +
		`|^\S*\w(?:Error|Exception)\b|^(?i:usage): |(?i:no such file|command not found|\bargument|\b(?:file|directory) not found)`)
	aboutAFile = regexp.MustCompile(`(?i)\b(?:file|directory|folder)\b`)

	bareLength     = regexp.MustCompile(`^\s*(\d{1,15}(?:\.\d+)?)\s*$`)
	labelledLength = regexp.MustCompile(`(?i)(?:length|steps|moves|distance|cost)(?: of| \w+){0,4}? ?(?:is|was|of|[:=])\s*(\d{1,15}(?:\.\d+)?)\b|\b(\d{1,9}) (?:steps|moves)\b`)
)

// mostLinesRead for statements, at each end of a long answer.
const mostLinesRead = 500

func (a *answer) statements() statements {
	said, lines, lengths := statements{}, 0, map[string]bool{}
	if a.hasRightPath {
		return said // nothing else can matter
	}
	for i, line := range a.freeLines() {
		line = strings.TrimSpace(head(line))
		if line == "" {
			continue
		}
		lines++
		if i >= mostLinesRead && i < a.lines()-mostLinesRead {
			continue
		}
		said.nothing = lines == 1 && len(a.taken) > 0 && !strings.ContainsAny(line, "0123456789") && i < a.taken[0].first
		if crashSign.MatchString(line) {
			said.crash, said.crashLine = true, line
		}
		said.noPath = said.noPath || noPathAlone.MatchString(line) || noPathSaid.MatchString(line) && !aboutAFile.MatchString(line)
		if match := bareLength.FindStringSubmatch(line); match != nil {
			lengths[plainNumber(match[1])] = true
		} else if match := labelledLength.FindStringSubmatch(line); match != nil && !aboutTheSearch.MatchString(strings.ReplaceAll(strings.ToLower(line), "distance", "")) {
			lengths[plainNumber(match[1]+match[2])] = true
		}
	}
	said.nothing = said.nothing || lines == 0
	// A length is the answer only if it is the one number of its kind, among few lines.
	const mostLinesRoundALength = 8
	if len(lengths) == 1 && lines <= mostLinesRoundALength && !a.hasUnreadPath() {
		said.length = slices.Collect(maps.Keys(lengths))[0]
	}
	return said
}

// hasUnreadPath reports whether there are so many digits or symbols beside the
// words that they may be a path in some other form.
func (a *answer) hasUnreadPath() bool {
	const mostOthers = 40
	others := 0
	for _, line := range a.freeLines() {
		for _, r := range head(line) {
			if !unicode.IsLetter(r) && !unicode.IsSpace(r) {
				others++
			}
		}
	}
	return others > mostOthers
}

// plainNumber writes 12.00 as 12.
func plainNumber(text string) string {
	if whole, decimals, _ := strings.Cut(text, "."); strings.Trim(decimals, "0") == "" {
		return whole
	}
	return text
}

// number reads digits that a pattern has kept short.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (c *Checker) judgeLength(stated string) Report {
	const only = "gives only a length, "
	length, err := strconv.Atoi(stated)
	switch {
	case c.shortest < 0:
		return Report{Verdict: WrongLength, Detail: only + stated + ", but there is no path"}
	case c.best.Unproved:
		return Report{Verdict: Undecided, Detail: fmt.Sprintf("%s%s; the best tour is not known, and a good one costs %v", only, stated, c.best.Cost)}
	case c.countsCost():
		return c.judgeStatedCost(stated)
	case err != nil:
		return Report{Verdict: Unreadable, Detail: stated + " is no number of moves; an answer is " + acceptedForms}
	case length == c.shortest:
		return Report{Verdict: RightLength, Detail: fmt.Sprintf("%s%d, which is that of a shortest path", only, length)}
	case length == c.shortest+1:
		return Report{Verdict: RightLength, Detail: fmt.Sprintf("%s%d, which is that of a shortest path in cells", only, length)}
	}
	return Report{Verdict: WrongLength, Detail: fmt.Sprintf("%s%d, but a shortest path has %s", only, length, words.Count(c.shortest, "move"))}
}
