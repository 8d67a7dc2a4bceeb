package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// user works the window through the toolkit's test driver.
type user struct {
	*window
	t      *testing.T
	home   string
	posted chan func()
}

func newUser(t *testing.T) *user { return startIn(t, t.TempDir()) }

func startIn(t *testing.T, home string) *user {
	u := &user{t: t, home: home, posted: make(chan func(), 1<<12)}
	u.window = newWindow(test.NewTempApp(t), func(f func()) { u.posted <- f }, u.path("preferences.json"))
	u.memory.Folder = home
	t.Cleanup(u.shutDown)
	return u
}

// settle runs what jobs post until none is left. The limit is only there to end a hang.
func (u *user) settle() {
	u.t.Helper()
	for hung := time.After(2 * time.Minute); u.ws.Busy(); {
		select {
		case f := <-u.posted:
			f()
		case <-hung:
			u.t.Fatal("the window never settled")
		}
	}
}

func (u *user) path(name string) string { return filepath.Join(u.home, name) }

func (u *user) put(name, content string) {
	u.t.Helper()
	if err := os.WriteFile(u.path(name), []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) holds(name, want string) {
	u.t.Helper()
	if got, err := os.ReadFile(u.path(name)); err != nil || string(got) != want {
		u.t.Fatalf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func (u *user) open(name, content string) {
	u.put(name, content)
	u.openFirst([]string{u.path(name)}, workspace.Request{})
	u.settle()
}

func (u *user) choose(a *action) {
	u.do(a)
	u.settle()
}

// press sends keys where the real driver would.
func (u *user) press(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := u.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			u.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
		u.settle()
	}
}

func (u *user) fill(f *field, content string) {
	f.SetText(content)
	u.settle()
}

// shown returns the objects of a type that are visible on the top dialog, or else
// in the window.
func shown[T fyne.CanvasObject](u *user) (found []T) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		if wanted, ok := object.(T); ok {
			found = append(found, wanted)
		}
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if n := len(u.modals); n > 0 {
		walk(u.modals[n-1].popUp.Content)
	} else {
		walk(u.Content())
	}
	return found
}

func (u *user) button(label string) *button {
	u.t.Helper()
	for _, b := range shown[*button](u) {
		if b.Text == label {
			return b
		}
	}
	u.t.Fatalf("there is no button %q", label)
	return nil
}

func (u *user) tap(label string) {
	u.t.Helper()
	test.Tap(u.button(label))
	u.settle()
}

func (u *user) sees(wanted ...string) {
	u.t.Helper()
	var all []string
	for _, t := range shown[*text](u) {
		all = append(all, t.segment.Text)
	}
	for _, want := range wanted {
		if screen := strings.Join(all, "\n"); !strings.Contains(screen, want) {
			u.t.Fatalf("%q is not on the screen:\n%s", want, screen)
		}
	}
}

// drag goes from the first cell through the others, and lets go.
func (u *user) drag(cells ...solver.Point) {
	view := u.stage.view
	for i, cell := range cells[1:] {
		from, to := view.PositionOf(cells[i]), view.PositionOf(cell)
		view.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
		u.settle()
	}
	view.DragEnd()
	u.settle()
}

func at(row, col int) solver.Point { return solver.Point{Row: row, Col: col} }
