package panels

import (
	"fmt"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
)

// CheckActions are what the buttons of the Check panel do.
type CheckActions struct{ File, Folder, Paste, Export *kit.Action }

// Check is the panel for judging other programs' answers.
type Check struct {
	parts
	ws       *workspace.Workspace
	ends     *ends
	outcome  *outcome
	verdicts *verdicts
}

// NewCheck returns the panel of [workspace.Checking].
func NewCheck(shell *kit.Shell, ws *workspace.Workspace, actions CheckActions, endActions EndActions) *Check {
	p := &Check{
		ws:       ws,
		ends:     newEnds(shell, ws, endActions),
		outcome:  newOutcome(shell, ws, "Check again"),
		verdicts: newVerdicts(shell, ws, actions.Export),
	}
	p.drawer = kit.Tight(p.verdicts.root)
	p.side = column(
		kit.NewText("Answers").Bold(),
		container.NewGridWithColumns(2,
			shell.ActionButton("File…", theme.FileIcon(), actions.File),
			shell.ActionButton("Folder…", theme.FolderIcon(), actions.Folder),
		),
		shell.ActionButton("Paste an answer", theme.ContentPasteIcon(), actions.Paste),
		kit.Rule(), p.ends.root,
		kit.Rule(), p.outcome.root,
	)
	return p
}

// Redraw is part of Panel.
func (p *Check) Redraw() {
	p.ends.redraw()
	p.outcome.show(p.describe())
	p.verdicts.redraw()
}

func (p *Check) describe() (headline string, lines []string) {
	c := p.ws.Check
	switch {
	case c == nil:
		return "", []string{"Choose what a program printed for this maze: the maze with its path marked, or a list of coordinates."}
	case c.Reports == nil && p.ws.Searching():
		return "Checking…", nil
	case c.Reports == nil:
		return "Not checked", nil
	}
	report := c.Reports[c.Selected]
	return fmt.Sprintf("Answer: %s", report.Verdict), []string{report.File, phrase.Sentence(report.Detail)}
}
