package panels

import (
	"strings"

	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/count"
)

func describeResult(ws *workspace.Workspace) (headline string, lines []string) {
	switch answer := ws.Answer; {
	case ws.Doc == nil:
		return "", nil
	case answer == nil && ws.Searching():
		return "Solving…", nil
	case answer == nil:
		return "Not solved yet", nil
	case ws.Browser != nil && answer.Result.Path.Found():
		return describeCounts(ws.Browser, ws.Busy())
	default:
		return describeAnswer(answer)
	}
}

func describeAnswer(a *workspace.Answer) (headline string, lines []string) {
	switch path := a.Result.Path; {
	case a.FromFile:
		return "Path in the file", []string{path.String()}
	case path.Found():
		return "Path found", []string{path.String(), phrase.Count(a.Explored, "cell") + " explored"}
	case a.Advice == "":
		return "No path", []string{"The start and the goal are not connected."}
	case a.InvertHelps:
		return "No path", []string{a.Advice + " Swapping wall and open would give one too."}
	}
	return "No path", []string{a.Advice}
}

// mostDigitsShown fill about seven lines of the panel.
const mostDigitsShown = 200

func describeCounts(b *workspace.Browser, counting bool) (headline string, lines []string) {
	switch {
	case b.Total == nil && counting:
		return "Counting…", nil
	case b.Total == nil:
		return "Not counted", nil
	}
	headline = phrase.Sentence(amount(*b.Total))
	headline = strings.TrimSuffix(headline, ".") + " paths"
	if b.Total.Exact && b.Total.N.IsInt64() && b.Total.N.Int64() == 1 {
		return "Exactly 1 path", nil
	}
	if digits := b.Total.N.String(); b.Total.Exact && len(digits) > phrase.LongestInFull && len(digits) < mostDigitsShown {
		lines = append(lines, "Exactly "+digits)
	}
	if b.Shortest != nil {
		lines = append(lines, "Shortest paths: "+amount(*b.Shortest))
	}
	if !b.Total.Exact {
		lines = append(lines, "There are too many to count in full.")
	}
	return headline, lines
}

func amount(c count.Count) string {
	if c.Exact {
		return phrase.Big(c.N)
	}
	return "at least " + phrase.Big(c.N)
}
