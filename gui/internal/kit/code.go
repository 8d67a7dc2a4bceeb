package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Code is a few lines of a program, of which some are lit.
type Code struct {
	Root  *fyne.Container
	lines []string
	lamps []*Swatch
}

// NewCode returns a listing with no lines yet.
func NewCode() *Code { return &Code{Root: Tight()} }

// Show sets the lines, and lights those with some numbers, from 0.
func (c *Code) Show(lines []string, lit []int) {
	const sharedPadding = -5 // so that the lines are as close as those of one text
	if !slices.Equal(lines, c.lines) {
		c.lines, c.lamps = lines, nil
		c.Root.RemoveAll()
		for _, line := range lines {
			lamp := NewSwatch(0, Themed(theme.ColorNameFocus))
			c.lamps = append(c.lamps, lamp)
			c.Root.Add(container.NewStack(lamp, Inset(NewText(line).Small().Clipped(), sharedPadding, 0)))
		}
	}
	for i, lamp := range c.lamps {
		if on := slices.Contains(lit, i); on && !lamp.Visible() {
			lamp.Show()
			c.Root.Objects[i].Refresh()
		} else if !on {
			lamp.Hide()
		}
	}
}
