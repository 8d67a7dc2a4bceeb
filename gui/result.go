package gui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/count"
)

// newResult is the part of the side panel that says what was found.
func newResult(w *window) fyne.CanvasObject {
	headline, detail := newText("").heading().wrapped(), newText("").wrapped()
	swap := w.newButton("Swap wall and open", nil, w.invert)
	w.onRedraw(func() {
		title, lines := describeResult(w.ws)
		w.say(headline, title)
		w.say(detail, strings.Join(lines, "\n"))
		w.setVisible(swap, w.ws.Answer != nil && w.ws.Answer.InvertHelps)
	})
	return tight(overlapped(headline, detail), swap)
}

func describeResult(ws *workspace.Workspace) (headline string, lines []string) {
	switch answer := ws.Answer; {
	case ws.Doc == nil:
		return "", nil
	case !ws.CanSolve():
		return "Not solved", []string{"The start and the goal must both be open cells."}
	case ws.Marking != nil:
		return describeMarking(ws.Marking)
	case ws.Playback.Comparing():
		return "Comparing", []string{"Choose an algorithm above each maze. Both share one zoom and one playback."}
	case ws.Playback != nil && ws.Playback.Step < ws.Playback.Steps:
		return "Watching", []string{"Space plays and pauses. The arrow keys step."}
	case ws.Playback != nil:
		answer = &workspace.Answer{Result: ws.Found(), Explored: ws.Found().Explored.Len()}
		return describeAnswer(answer)
	case answer == nil && ws.Searching():
		return "Solving…", nil
	case answer == nil:
		return "Not solved yet", []string{"Press Solve to see the path."}
	case ws.Browser != nil && answer.Result.Path.Found():
		return describeCounts(ws.Browser, ws.Busy())
	default:
		return describeAnswer(answer)
	}
}

func describeAnswer(a *workspace.Answer) (headline string, lines []string) {
	switch path := a.Result.Path; {
	case a.FromFile:
		return "Path in the file", []string{path.String(), "Press Solve to search afresh."}
	case path.Found():
		return "Path found", []string{path.String(), phrase.Count(a.Explored, "cell") + " explored"}
	case a.Advice == "":
		return "No path", []string{"The start and the goal are not connected."}
	case a.InvertHelps:
		return "No path", []string{a.Advice + " Swapping wall and open would give one too."}
	}
	return "No path", []string{a.Advice}
}

func describeCounts(b *workspace.Browser, counting bool) (headline string, lines []string) {
	switch {
	case b.Total == nil && counting:
		return "Counting…", nil
	case b.Total == nil:
		return "Not counted", []string{"Press Solve to count the paths."}
	}
	headline = phrase.Sentence(amount(*b.Total))
	headline = strings.TrimSuffix(headline, ".") + " paths"
	if b.Total.Exact && b.Total.N.IsInt64() && b.Total.N.Int64() == 1 {
		return "Exactly 1 path", nil
	}
	if digits := b.Total.N.String(); b.Total.Exact && len(digits) > 15 && len(digits) < 200 {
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

func describeMarking(m *workspace.Marking) (headline string, lines []string) {
	if len(m.Reports) == 0 {
		return "Checking…", nil
	}
	report := m.Reports[m.Selected]
	lines = []string{phrase.Sentence(report.Detail)}
	if len(m.Reports) > 1 {
		lines = append([]string{report.File}, lines...)
	}
	return fmt.Sprintf("Answer: %s", report.Verdict), lines
}
