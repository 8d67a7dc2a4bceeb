package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// text is a label in one of the window's few styles.
type text struct {
	widget.RichText
	segment *widget.TextSegment
}

func newText(content string) *text {
	t := &text{segment: &widget.TextSegment{Text: content, Style: widget.RichTextStyleInline}}
	t.Segments, t.Scroll = []widget.RichTextSegment{t.segment}, fyne.ScrollNone
	t.ExtendBaseWidget(t)
	return t
}

func (t *text) bold() *text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

func (t *text) heading() *text {
	t.segment.Style.SizeName = theme.SizeNameSubHeadingText
	return t.bold()
}

func (t *text) small() *text {
	t.segment.Style.SizeName = sizeSmall
	return t
}

func (t *text) quiet() *text { return t.small().coloured(theme.ColorNamePlaceHolder) }
func (t *text) error() *text { return t.small().coloured(theme.ColorNameError).wrapped() }

func (t *text) coloured(name fyne.ThemeColorName) *text {
	t.segment.Style.ColorName = name
	return t
}

func (t *text) aligned(alignment fyne.TextAlign) *text {
	t.segment.Style.Alignment = alignment
	return t
}

func (t *text) wrapped() *text {
	t.Wrapping = fyne.TextWrapWord
	return t
}

func (t *text) clipped() *text {
	t.Truncation = fyne.TextTruncateEllipsis
	return t
}

// set redraws only on a change, since the whole window is set on every step of a
// playback.
func (t *text) set(content string) {
	if t.segment.Text != content {
		t.segment.Text = content
		t.Refresh()
	}
}

// say sets a text that takes no room when it is empty.
func (w *window) say(t *text, content string) {
	t.set(content)
	w.setVisible(t, content != "")
}
