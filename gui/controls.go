package gui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// The toolkit's controls swallow every key while they have the focus. These pass
// Enter and Escape on to the window, so that they work wherever the focus is.

func isEnter(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}

// passOn gives a key to the window if it is one of those, and else to own.
func (w *window) passOn(event *fyne.KeyEvent, own func(*fyne.KeyEvent)) {
	if event.Name == fyne.KeyEscape || isEnter(event) && len(w.modals) > 0 {
		w.typedKey(event)
	} else {
		own(event)
	}
}

func setEnabled(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}

type button struct {
	widget.Button
	window *window
}

func (w *window) newButton(label string, icon fyne.Resource, tapped func()) *button {
	b := &button{window: w}
	b.Text, b.Icon, b.OnTapped = label, icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

// actionButton runs an action, and is enabled when that is.
func (w *window) actionButton(label string, icon fyne.Resource, a *action) *button {
	b := w.newButton(label, icon, func() { w.do(a) })
	w.onRedraw(func() { setEnabled(b, a.isEnabled()) })
	return b
}

func (b *button) TypedKey(event *fyne.KeyEvent) {
	if isEnter(event) {
		b.Tapped(nil)
	} else {
		b.window.passOn(event, b.Button.TypedKey)
	}
}

func (b *button) with(importance widget.Importance) *button {
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
	return b
}

// field is a line of text.
type field struct {
	widget.Entry
	window        *window
	key           func(*fyne.KeyEvent) (handled bool)
	setting       bool // the program is changing the text, not the user
	selectOnFocus bool // so that typing replaces a short value
}

func (w *window) newField(content string, changed func()) *field {
	f := &field{window: w}
	f.Text, f.Wrapping, f.CursorColumn = content, fyne.TextWrap(fyne.TextTruncateClip), len([]rune(content))
	f.OnChanged = func(string) {
		if !f.setting && changed != nil {
			changed()
		}
	}
	f.ExtendBaseWidget(f)
	return f
}

// newNumberField is a field for a number.
func (w *window) newNumberField(content string, changed func()) *field {
	f := w.newField(content, changed)
	f.selectOnFocus = true
	return f
}

func (f *field) TypedKey(event *fyne.KeyEvent) {
	if f.key == nil || !f.key(event) {
		f.window.passOn(event, f.Entry.TypedKey)
	}
}

func (f *field) FocusGained() {
	if f.Entry.FocusGained(); f.selectOnFocus {
		f.selectAll()
	}
}

func (f *field) set(content string) {
	if f.Text != content {
		f.setting = true
		f.SetText(content)
		f.CursorColumn, f.setting = len([]rune(content)), false
		f.Refresh()
	}
}

func (f *field) selectAll() { f.TypedShortcut(&fyne.ShortcutSelectAll{}) }

func (f *field) number() (n int, ok bool) {
	n, err := strconv.Atoi(strings.TrimSpace(f.Text))
	return n, err == nil
}

// choice is a drop-down list.
type choice struct {
	widget.Select
	window *window
}

func (w *window) newChoice(options []string, chosen func(index int)) *choice {
	c := &choice{window: w}
	c.Options, c.Selected = options, options[0]
	c.OnChanged = func(option string) { chosen(slices.Index(c.Options, option)) }
	c.ExtendBaseWidget(c)
	return c
}

func (c *choice) TypedKey(event *fyne.KeyEvent) { c.window.passOn(event, c.Select.TypedKey) }

// set shows an option without reporting it as chosen.
func (c *choice) set(index int) {
	if index >= 0 && c.Selected != c.Options[index] {
		c.Selected = c.Options[index]
		c.Refresh()
	}
}

// titles lists the names of a table's rows, for a choice.
func titles[T interface{ Title() string }](rows []T) []string {
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = row.Title()
	}
	return names
}

type toggle struct {
	widget.Check
	window *window
}

func (w *window) newToggle(label string, on bool, changed func()) *toggle {
	t := &toggle{window: w}
	t.Text, t.Checked, t.OnChanged = label, on, func(bool) { changed() }
	t.ExtendBaseWidget(t)
	return t
}

func (t *toggle) TypedKey(event *fyne.KeyEvent) { t.window.passOn(event, t.Check.TypedKey) }

type slider struct {
	widget.Slider
	window *window
}

func (w *window) newSlider(step float64, moved func(float64)) *slider {
	s := &slider{window: w}
	s.Max, s.Step, s.OnChanged = 1, step, moved
	s.ExtendBaseWidget(s)
	return s
}

func (s *slider) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyLeft || event.Name == fyne.KeyRight {
		s.Slider.TypedKey(event)
	} else {
		s.window.typedKey(event)
	}
}

// set moves the slider without reporting it as moved.
func (s *slider) set(value, largest float64) {
	if s.Value != value || s.Max != largest {
		s.Value, s.Max = value, largest
		s.Refresh()
	}
}

// list has a current row, which the arrow keys move.
type list struct {
	widget.List
	window  *window
	current int
	moving  bool
}

func (w *window) newList(length func() int, create func() fyne.CanvasObject, update func(int, fyne.CanvasObject), chosen func(int)) *list {
	l := &list{window: w, current: -1}
	l.Length, l.CreateItem, l.UpdateItem, l.HideSeparators = length, create, update, true
	l.OnSelected = func(index int) {
		if l.current = index; !l.moving {
			chosen(index)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

// set marks a row, or none for -1, without reporting it as chosen.
func (l *list) set(index int) {
	if index == l.current {
		return
	}
	l.moving = true
	if l.current = index; index < 0 {
		l.UnselectAll()
	} else {
		l.Select(index)
	}
	l.moving = false
}

// arrow returns the row that a key leads to, if it is Up or Down.
func (l *list) arrow(event *fyne.KeyEvent) (index int, ok bool) {
	step, ok := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[event.Name]
	return max(0, min(l.current+step, l.Length()-1)), ok && l.Length() > 0
}

// FocusGained leaves out the toolkit's own marker, which would be a second current row.
func (l *list) FocusGained() {}

func (l *list) TypedKey(event *fyne.KeyEvent) {
	if index, ok := l.arrow(event); ok {
		l.Select(index)
	} else {
		l.window.passOn(event, func(*fyne.KeyEvent) {})
	}
}
