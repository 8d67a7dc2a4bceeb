package gui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/mazefile"
)

// modal is a dialog. Enter presses its main button and Escape cancels it, which
// the toolkit's own dialogs do not do.
type modal struct {
	window     *window
	popUp      *widget.PopUp
	main       *button
	cancelled  func()
	redraw     func() // for a dialog that shows some of the workspace
	isQuestion bool
	size       fyne.Size // the least that it wants
}

// newModal makes a dialog whose main button has a label and an action. The action
// must close the dialog when it has succeeded; with none, the button only closes it.
func (w *window) newModal(label string, accept func()) *modal {
	m := &modal{window: w}
	if accept == nil {
		accept = m.close
	}
	m.main = w.newButton(label, nil, accept).with(widget.HighImportance)
	return m
}

func (m *modal) cancelButton() *button { return m.window.newButton("Cancel", nil, m.cancel) }

// show puts the dialog up, with other buttons before the main one.
func (m *modal) show(title string, content fyne.CanvasObject, size fyne.Size, others ...fyne.CanvasObject) {
	buttons := container.NewHBox(layout.NewSpacer())
	for _, b := range append(others, m.main) {
		buttons.Add(atLeast(84, 0, b))
	}
	w := m.window
	m.popUp = widget.NewModalPopUp(inset(frame(newText(title).heading(), inset(buttons, 8, 6), nil, nil, content), 6, 10), w.Canvas())
	m.size, w.modals = size, append(w.modals, m)
	m.popUp.Show()
	m.fit()
}

// fit sizes the dialog to its content, within the window.
func (m *modal) fit() {
	if m.popUp == nil {
		return
	}
	// Twice, because wrapped text knows its height only once it has its width.
	for range 2 {
		m.popUp.Resize(m.size.Min(m.window.Canvas().Size().SubtractWidthHeight(24, 24)).Max(m.popUp.MinSize()))
		m.popUp.Content.Refresh()
	}
}

// close also closes any dialog above this one.
func (m *modal) close() {
	if i := slices.Index(m.window.modals, m); i >= 0 {
		m.window.modals = m.window.modals[:i]
		m.popUp.Hide()
	}
}

func (m *modal) cancel() {
	if m.close(); m.cancelled != nil {
		m.cancelled()
	}
}

func (m *modal) typedKey(event *fyne.KeyEvent) {
	if isEnter(event) {
		m.main.Tapped(nil)
	} else if event.Name == fyne.KeyEscape {
		m.cancel()
	}
}

// then returns an action that closes the dialog first.
func (m *modal) then(action func()) func() {
	return func() {
		m.close()
		action()
	}
}

var messageSize = fyne.NewSize(480, 0)

func (w *window) tell(title, message string, others ...func(*modal) fyne.CanvasObject) {
	m := w.newModal("OK", nil)
	var buttons []fyne.CanvasObject
	for _, other := range others {
		buttons = append(buttons, other(m))
	}
	m.show(title, newText(message).wrapped(), messageSize, buttons...)
}

func (w *window) ask(title, message, label string, proceed func()) {
	m := w.newModal(label, nil)
	m.main.OnTapped, m.isQuestion = m.then(proceed), true
	m.show(title, newText(message).wrapped(), messageSize, m.cancelButton())
}

func (w *window) showFailure(title string, err error) {
	message := phrase.Sentence(err.Error())
	failed, isOpening := errors.AsType[*workspace.OpenError](err)
	if stray, isStray := errors.AsType[*mazefile.SymbolError](err); isStray && isOpening {
		w.tell(title, message, func(m *modal) fyne.CanvasObject {
			return w.newButton("Read it as floor", nil, m.then(func() {
				failed.Retry(mazefile.Options{Roles: map[string]mazefile.Role{stray.Symbol.Text: mazefile.RoleOpen}})
			}))
		})
	} else if bug, isBug := errors.AsType[*workspace.PanicError](err); isBug {
		w.tell(title, message+" Your maze is unchanged.", func(*modal) fyne.CanvasObject {
			return w.newButton("Copy details", nil, func() { w.app.Clipboard().SetContent(bug.Cause + "\n" + bug.Stack) })
		})
	} else {
		w.tell(title, message)
	}
}
