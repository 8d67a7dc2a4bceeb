package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Text is a label in one of the window's few styles.
type Text struct {
	widget.RichText
	segment *widget.TextSegment
}

// NewText returns a line of plain text.
func NewText(content string) *Text {
	t := &Text{segment: &widget.TextSegment{Text: content, Style: widget.RichTextStyleInline}}
	t.Segments, t.Scroll = []widget.RichTextSegment{t.segment}, fyne.ScrollNone
	t.ExtendBaseWidget(t)
	return t
}

// Bold is for the name of a section.
func (t *Text) Bold() *Text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

// Heading is for the title of a dialog, or a result.
func (t *Text) Heading() *Text {
	t.segment.Style.SizeName = theme.SizeNameSubHeadingText
	return t.Bold()
}

// Small is for tables and the status line.
func (t *Text) Small() *Text {
	t.segment.Style.SizeName = sizeSmall
	return t
}

// Quiet is for a remark.
func (t *Text) Quiet() *Text { return t.Small().Coloured(theme.ColorNamePlaceHolder) }

// Problem is for what is wrong with a field.
func (t *Text) Problem() *Text { return t.Small().Coloured(theme.ColorNameError).Wrapped() }

// Coloured gives the text a colour of the theme.
func (t *Text) Coloured(name fyne.ThemeColorName) *Text {
	t.segment.Style.ColorName = name
	return t
}

// Aligned puts the text at a side of its room, or in the middle.
func (t *Text) Aligned(alignment fyne.TextAlign) *Text {
	t.segment.Style.Alignment = alignment
	return t
}

// Wrapped lets the text take more lines.
func (t *Text) Wrapped() *Text {
	t.Wrapping = fyne.TextWrapWord
	return t
}

// Clipped lets the text end in an ellipsis.
func (t *Text) Clipped() *Text {
	t.Truncation = fyne.TextTruncateEllipsis
	return t
}

// Content returns what the text says.
func (t *Text) Content() string { return t.segment.Text }

// Set redraws only on a change, since the whole window is set on every step of a
// playback.
func (t *Text) Set(content string) {
	if t.segment.Text != content {
		t.segment.Text = content
		t.Refresh()
	}
}

// FullWidth returns the room that a clipped text needs to be whole.
func (t *Text) FullWidth() float32 {
	const padding = 20 // the toolkit's own, with a little to spare
	size := theme.SizeNameText
	if t.segment.Style.SizeName != "" {
		size = t.segment.Style.SizeName
	}
	return fyne.MeasureText(t.Content(), t.Theme().Size(size), t.segment.Style.TextStyle).Width + padding
}

// Shortened returns text cut to so many characters, with an ellipsis if it was longer.
func Shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
