package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Swatch is a patch of a colour that follows the theme.
type Swatch struct {
	widget.BaseWidget
	colour func() color.Color
	radius float32
	stroke float32 // above 0 for an outline alone
}

// NewSwatch returns a patch with rounded corners.
func NewSwatch(radius float32, colour func() color.Color) *Swatch {
	s := &Swatch{colour: colour, radius: radius}
	s.ExtendBaseWidget(s)
	return s
}

// Outlined leaves the patch empty within a line of some width.
func (s *Swatch) Outlined(stroke float32) *Swatch {
	s.stroke = stroke
	return s
}

// Themed returns a colour of the theme, for a Swatch.
func Themed(name fyne.ThemeColorName) func() color.Color {
	return func() color.Color { return theme.Color(name) }
}

// CreateRenderer is part of fyne.Widget.
func (s *Swatch) CreateRenderer() fyne.WidgetRenderer {
	patch := &canvas.Rectangle{CornerRadius: s.radius, StrokeWidth: s.stroke}
	r := swatchRenderer{widget.NewSimpleRenderer(patch), s, patch}
	r.Refresh()
	return r
}

type swatchRenderer struct {
	fyne.WidgetRenderer
	swatch *Swatch
	patch  *canvas.Rectangle
}

func (r swatchRenderer) Refresh() {
	r.patch.FillColor, r.patch.StrokeColor = r.swatch.colour(), color.Transparent
	if r.swatch.stroke > 0 {
		r.patch.FillColor, r.patch.StrokeColor = r.patch.StrokeColor, r.patch.FillColor
	}
	r.patch.Refresh()
}
