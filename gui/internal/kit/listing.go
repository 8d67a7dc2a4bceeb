package kit

import (
	"image/color"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	listingText  = 12
	listingLine  = 13 // the toolkit's list adds its own padding
	numberWidth  = 56
	numberMargin = 14 // wider than a blank, so that a number is not taken for a cell
)

// visible shows tabs, and underscores, which the toolkit cuts off in this type.
var visible = strings.NewReplacer("\t", "⇥", "_", "▁")

// Listing shows numbered lines of a file in a fixed-width type, with a range of them lit.
type Listing struct {
	Root fyne.CanvasObject

	list       *List
	width      *canvas.Rectangle // makes the list as wide as its longest line
	lines      []string
	first, end int
	isNumbered bool
}

// NewListing returns an empty listing. Picked gets the index of a line that is clicked. Without it, the lines have no numbers.
func (s *Shell) NewListing(picked func(index int)) *Listing {
	l := &Listing{isNumbered: picked != nil, width: canvas.NewRectangle(color.Transparent)}
	l.list = s.NewList(func() int { return len(l.lines) }, func() fyne.CanvasObject { return newListingRow(picked) }, l.update, func(int) {})
	ground := NewSwatch(6, Themed(theme.ColorNameInputBackground))
	l.Root = container.NewStack(ground, Inset(container.NewHScroll(container.NewStack(l.width, l.list)), 4, 0))
	return l
}

// Lines returns what is shown.
func (l *Listing) Lines() []string { return l.lines }

// Show replaces the lines.
func (l *Listing) Show(lines []string) {
	longest := 0
	for _, line := range lines {
		longest = max(longest, utf8.RuneCountInString(line))
	}
	character := fyne.MeasureText("0", listingText, fyne.TextStyle{Monospace: true}).Width
	l.lines = lines
	l.width.SetMinSize(fyne.NewSize(2*numberWidth+character*float32(longest), 0))
	l.Root.Refresh()
}

// Light lights the lines from first up to end.
func (l *Listing) Light(first, end int) {
	if first != l.first {
		l.list.ScrollTo(first)
	}
	l.first, l.end = first, end
	l.list.Refresh()
}

func (l *Listing) update(index int, object fyne.CanvasObject) {
	row := object.(*listingRow)
	row.index, row.number.Text, row.text.Text = index, strconv.Itoa(index+1), visible.Replace(l.lines[index])
	if !l.isNumbered {
		row.number.Text = ""
	}
	row.number.Color, row.text.Color = theme.Color(theme.ColorNamePlaceHolder), theme.Color(theme.ColorNameForeground)
	row.ground.FillColor = color.Transparent
	if index >= l.first && index < l.end {
		row.ground.FillColor = theme.Color(theme.ColorNameSelection)
	}
	row.Refresh()
}

// listingRow takes its own clicks, so that the list marks no row as current.
type listingRow struct {
	widget.BaseWidget
	index        int
	picked       func(index int)
	ground       *canvas.Rectangle
	number, text *canvas.Text
}

func newListingRow(picked func(int)) *listingRow {
	style := fyne.TextStyle{Monospace: true}
	r := &listingRow{
		picked: picked, ground: canvas.NewRectangle(color.Transparent),
		number: &canvas.Text{TextSize: listingText, TextStyle: style, Alignment: fyne.TextAlignTrailing},
		text:   &canvas.Text{TextSize: listingText, TextStyle: style},
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *listingRow) MinSize() fyne.Size { return fyne.NewSize(numberWidth, listingLine) }

func (r *listingRow) Tapped(*fyne.PointEvent) {
	if r.picked != nil {
		r.picked(r.index)
	}
}

// Release is part of Releaser.
func (r *listingRow) Release() { r.picked = nil }

func (r *listingRow) CreateRenderer() fyne.WidgetRenderer {
	const listPadding = -2 // so that lit lines make one block
	width := float32(numberWidth)
	if r.picked == nil {
		width = 0
	}
	line := Frame(nil, nil, AtLeast(width, 0, Inset(r.number, 0, numberMargin)), nil, r.text)
	return widget.NewSimpleRenderer(Inset(container.NewStack(r.ground, line), listPadding, 0))
}
