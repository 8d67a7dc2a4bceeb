package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Resizable gives a side panel a width that the user can drag, leaving some to spare for the rest.
func (s *Shell) Resizable(content fyne.CanvasObject, width, spare float32) fyne.CanvasObject {
	strut := canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(width, 0))
	grip := &sash{dragged: func(x float32) {
		strut.SetMinSize(fyne.NewSize(min(x, s.Canvas.Size().Width-spare), 0))
		s.Canvas.Content().Refresh()
	}}
	grip.ExtendBaseWidget(grip)
	return Frame(nil, nil, nil, grip, container.NewStack(strut, content))
}

// sash is the edge by which a panel at the window's left is dragged.
type sash struct {
	widget.BaseWidget
	dragged func(x float32)
}

func (s *sash) Dragged(event *fyne.DragEvent) { s.dragged(event.AbsolutePosition.X) }
func (s *sash) DragEnd()                      {}
func (s *sash) Cursor() desktop.Cursor        { return desktop.HResizeCursor }

func (s *sash) CreateRenderer() fyne.WidgetRenderer {
	handle := AtLeast(3, 36, NewSwatch(1.5, Themed(theme.ColorNameInputBorder)))
	return widget.NewSimpleRenderer(Inset(container.NewCenter(handle), 0, 2))
}
