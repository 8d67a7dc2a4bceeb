package panels

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/check"
)

// verdictLook is how a verdict is shown: never by colour alone.
type verdictLook struct {
	verdict    check.Verdict
	word, full string
	sign       fyne.ThemeIconName
	colour     fyne.ThemeColorName
}

// verdictLooks go from the worst to the best.
var verdictLooks = []verdictLook{
	{check.Invalid, "Wrong", "Wrong", theme.IconNameCancel, theme.ColorNameError},
	{check.WrongLength, "Length", "Only a length, and wrong", theme.IconNameCancel, theme.ColorNameError},
	{check.Unreadable, "Unread", "Not understood", theme.IconNameQuestion, theme.ColorNameWarning},
	{check.Undecided, "Unsure", "Not decided", theme.IconNameQuestion, theme.ColorNameWarning},
	{check.RightLength, "Length", "Only a length, but right", theme.IconNameConfirm, theme.ColorNameWarning},
	{check.Valid, "Longer", "Right, but not the shortest", theme.IconNameConfirm, theme.ColorNameSuccess},
	{check.Shortest, "Right", "Right", theme.IconNameConfirm, theme.ColorNameSuccess},
}

func rankOf(verdict check.Verdict) int {
	return max(0, slices.IndexFunc(verdictLooks, func(look verdictLook) bool { return look.verdict == verdict }))
}

func (l verdictLook) icon() fyne.Resource {
	return theme.NewColoredResource(theme.Icon(l.sign), l.colour)
}

// verdict is the drawer that explains the answer on the maze, and shows its text on request.
type verdict struct {
	root             fyne.CanvasObject
	shell            *kit.Shell
	ws               *workspace.Workspace
	sign             *widget.Icon
	headline, detail *kit.Text
	file             *kit.Text
	showText         *kit.Toggle
	text             *kit.Listing
	textBox          fyne.CanvasObject
	shown            *check.Report
}

func newVerdict(shell *kit.Shell, ws *workspace.Workspace) *verdict {
	const textHeight = 130
	v := &verdict{
		shell: shell, ws: ws, sign: widget.NewIcon(nil), text: shell.NewListing(func(int) {}),
		headline: kit.NewText("").Bold().Clipped(), detail: kit.NewText("").Small().Wrapped(), file: kit.NewText("").Quiet().Clipped(),
	}
	v.showText = shell.NewToggle("Show its text", false, func() {
		v.redraw()
		shell.Redraw()
	})
	v.textBox = kit.AtLeast(0, textHeight, v.text.Root)
	v.root = kit.Drawer(kit.Tight(kit.Overlapped(kit.Row(container.NewCenter(v.sign), v.headline, v.showText), v.file, v.detail), v.textBox))
	return v
}

func (v *verdict) redraw() {
	c := v.ws.Check
	v.shell.SetVisible(v.root, c != nil && c.Reports != nil)
	v.shell.SetVisible(v.textBox, v.showText.Checked)
	if !v.root.Visible() || v.shown == &c.Reports[c.Selected] {
		return
	}
	v.shown = &c.Reports[c.Selected]
	look := verdictLooks[rankOf(v.shown.Verdict)]
	v.sign.SetResource(look.icon())
	v.headline.Coloured(look.colour).Set(look.full)
	v.file.Set(v.shown.File)
	v.shell.Say(v.detail, phrase.Sentence(v.shown.Detail))

	const widestLine = 300
	var lines []string
	for line := range strings.Lines(v.shown.Excerpt) {
		lines = append(lines, kit.Shortened(strings.TrimRight(line, "\r\n"), widestLine))
	}
	v.text.Show(lines)
}
