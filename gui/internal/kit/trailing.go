package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Trailing lays out a clipped line of text and then a control, and shortens the
// text if they do not both fit.
func Trailing(line *Text, control fyne.CanvasObject) *fyne.Container {
	return container.New(trailing{line, control}, line, control)
}

type trailing struct {
	line    *Text
	control fyne.CanvasObject
}

func (t trailing) MinSize([]fyne.CanvasObject) fyne.Size {
	const fewWords = 100
	return t.control.MinSize().AddWidthHeight(fewWords, 0)
}

func (t trailing) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	height := t.line.MinSize().Height
	width := min(t.line.FullWidth(), size.Width-t.control.MinSize().Width)
	t.line.Move(fyne.NewPos(0, (size.Height-height)/2))
	t.line.Resize(fyne.NewSize(width, height))
	t.control.Move(fyne.NewPos(width, 0))
	t.control.Resize(t.control.MinSize())
}
