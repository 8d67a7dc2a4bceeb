package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mazesolver/solver/internal/words"
)

// claim is one part of an answer, read as a path in one way, and judged.
type claim struct {
	Report
	form     form
	lines    span
	how      string // it was read, if that is not the plain way
	sure     bool   // it is meant as a path, so its fault counts against the answer
	progress int    // how many cells it gets right before any fault
}

// form is a kind of claim.
type form int

const (
	gridForm form = iota
	coordinateForm
	moveForm
)

// forms are the proposers. Each returns its claims, having chosen the likeliest
// reading of each. Grids come first, since their lines can look like anything.
var forms = []func(*Checker, *answer) []claim{
	(*Checker).costGrids, (*Checker).markedGrids, (*Checker).coordinateLists, (*Checker).moveLists, (*Checker).otherGrid,
}

const acceptedForms = "the maze with its path marked, moves such as UDLR or NSEW, " +
	`coordinates such as (0,0) (0,1), the path's length, or "no path"`

// mostClaims are judged in one answer; a list of every path can go on for ever.
const mostClaims = 1000

func (c *Checker) weigh(a *answer) Report {
	if a.notText != nil {
		return Report{Verdict: Unreadable, Detail: a.notText.Error()}
	}
	var claims []claim
	for _, form := range forms {
		found := form(c, a)
		claims = append(claims, found...)
		a.hasPath = a.hasPath || slices.ContainsFunc(found, func(one claim) bool { return one.sure })
		a.hasRightPath = a.hasRightPath || slices.ContainsFunc(found, func(one claim) bool { return one.Verdict.Right() })
	}
	paths := c.pathsAmong(a, claims)
	switch said := a.statements(); {
	case said.noPath && !said.crash && c.shortest < 0 && !slices.ContainsFunc(paths, crossesAWall):
		return c.judgeEmpty() // whatever else it shows is how far it got
	case len(paths) > 0:
		return combined(paths)
	case said.crash:
		return Report{Verdict: Unreadable, Detail: "the program crashed: " + said.crashLine}
	case said.noPath || said.nothing:
		return c.judgeEmpty()
	case said.length != "":
		return c.judgeLength(said.length)
	case a.unread != nil:
		return Report{Verdict: Unreadable, Detail: fmt.Sprintf("%v; an answer is %s", a.unread, acceptedForms)}
	}
	return Report{Verdict: Unreadable, Detail: "no path was found in it; an answer is " + acceptedForms}
}

func crossesAWall(one claim) bool { return len(one.Crossed) > 0 }

// aboutTheSearch introduces cells that a program looked at, which are no path.
var aboutTheSearch = regexp.MustCompile(`(?i)visit|explor|expand|frontier|queue|stack|closed|dead.?end|trying|order|distance|walls|obstacle`)

var aboutThePath = regexp.MustCompile(`(?i)path|route|solution|solved|moves|ruta|camin|chemin|weg`)

// pathsAmong returns the claims that the answer stands by, in its order.
func (c *Checker) pathsAmong(a *answer, claims []claim) []claim {
	slices.SortStableFunc(claims, func(x, y claim) int { return x.lines.first - y.lines.first })
	rights := slices.DeleteFunc(slices.Clone(claims), func(one claim) bool { return !one.Verdict.Right() })
	kept := slices.DeleteFunc(claims, func(one claim) bool {
		if one.Verdict.Right() {
			return false
		}
		title := a.title(one.lines.first)
		isAside := aboutTheSearch.MatchString(title) && !aboutThePath.MatchString(title)
		// Two forms may read the same lines, as in "Right to (0,1)".
		isMisread := slices.ContainsFunc(rights, func(right claim) bool { return right.form != one.form && right.lines.overlaps(one.lines) })
		return !one.sure || isAside || isMisread
	})
	return withoutFrames(kept)
}

// withoutFrames drops the grids by which a program shows its search step by step,
// which begin with next to no marks.
func withoutFrames(claims []claim) []claim {
	const fewestFrames, firstFrameMarks = 3, 2
	frames := slices.IndexFunc(claims, func(one claim) bool { return one.form != gridForm || one.Verdict.Right() })
	if frames >= fewestFrames && claims[0].Marks.Len() <= firstFrameMarks+2 && claims[frames-1].Marks.Len() > claims[0].Marks.Len() {
		return claims[frames:]
	}
	return claims
}

// combined judges an answer by its worst path. One path in two forms is one path.
func combined(claims []claim) Report {
	badness := func(one claim) int { return slices.Index([]Verdict{Shortest, Valid, Undecided, Invalid}, one.Verdict) }
	worst := slices.MaxFunc(claims, func(x, y claim) int { return badness(x) - badness(y) })
	var distinct []claim
	for _, one := range claims {
		if !slices.ContainsFunc(distinct, func(other claim) bool { return one.form != other.form && one.Detail == other.Detail }) {
			distinct = append(distinct, one)
		}
	}
	report := worst.Report
	if worst.how != "" {
		report.Detail += " (read as " + worst.how + ")"
	}
	if len(distinct) == 1 {
		return report
	}
	var tallies []string
	for _, verdict := range []Verdict{Shortest, Valid, Undecided, Invalid} {
		n := len(slices.DeleteFunc(slices.Clone(distinct), func(one claim) bool { return one.Verdict != verdict }))
		if n > 0 {
			tallies = append(tallies, fmt.Sprintf("%s %s", words.Number(n), verdict))
		}
	}
	report.Detail = fmt.Sprintf("%s (%s); on line %d: %s", words.Count(len(distinct), "path"), strings.Join(tallies, ", "), worst.lines.first+1, report.Detail)
	return report
}

// likeliest returns a right claim if there is one, and else the one that gets
// furthest; of equals, the first.
func likeliest(claims []claim) claim {
	best := claims[0]
	for _, one := range claims[1:] {
		if !best.Verdict.Right() && (one.Verdict.Right() || one.progress > best.progress) {
			best = one
		}
	}
	return best
}
