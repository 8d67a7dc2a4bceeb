package gui

import (
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/prefs"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

const drawnOn = "0 0 0\n0 1 0\n0 0 0\n"

func (u *user) drawOnAField() {
	u.open("field.txt", "0 0 0\n0 0 0\n0 0 0\n")
	u.ws.Paint([]solver.Point{at(1, 1)}, true)
	u.settle()
}

func TestQuittingLosesNeitherEditsNorAnExport(t *testing.T) {
	for _, answer := range []string{"Save", "Discard"} {
		u := newUser(t)
		u.drawOnAField()
		u.ws.Export(u.path("out.txt"), workspace.Export{Format: mazefile.Length}, func() {})
		u.quit()
		u.tap(answer)
		u.holds("out.txt", "4\n")
		if saved := string(u.read(u.path("field.txt"))) == drawnOn; !u.leaving || saved != (answer == "Save") {
			t.Errorf("after %s, it has quit: %v, and saved: %v", answer, u.leaving, saved)
		}
		next := startIn(t, u.home)
		if next.begin(Launch{}, ""); next.shell.TopModal() != nil {
			t.Errorf("after %s, edits were offered", answer)
		}
	}
}

func TestEditsOutliveASignalButAreNotTakenFromAnOpenWindow(t *testing.T) {
	first := newUser(t)
	first.drawOnAField()
	first.keeper.Flush()
	second := startIn(t, first.home)
	if second.begin(Launch{}, ""); second.shell.TopModal() != nil {
		t.Fatal("the edits of an open window were offered")
	}
	first.shutDown()
	for _, answer := range []string{"Not now", "Recover", "Recover"} { // recovered edits are still unsaved
		u := startIn(t, first.home)
		u.begin(Launch{}, "")
		u.sees("your edits to field.txt")
		if u.tap(answer); answer == "Recover" && (!u.ws.Doc.Modified() || u.ws.Doc.Maze.Grid.String() != drawnOn) {
			t.Fatalf("recovered\n%v", u.ws.Doc.Maze.Grid)
		}
		u.shutDown()
	}
	if copies, _ := os.ReadDir(first.unsaved); len(copies) != 1 {
		t.Errorf("%d copies are kept", len(copies))
	}
}

func TestTwoWindowsKeepEachOthersPreferences(t *testing.T) {
	first := newUser(t)
	second := startIn(t, first.home)
	first.open("a.txt", fork)
	first.pick("Algorithm", "A*")
	second.open("b.txt", fork)
	second.choose(second.act.showExplored)
	first.shutDown()
	second.shutDown()
	got := prefs.Load(first.path("preferences.json"))
	if len(got.Files) != 2 || got.Algorithm != "astar" || !got.ShowExplored {
		t.Errorf("the preferences are %+v", got)
	}
}

func TestTheSystemsDialogIsUsedAndOursComesUpForANameThatFails(t *testing.T) {
	u := newUser(t)
	u.put("fork.txt", fork)
	u.put("old.txt", "precious")
	u.systemPicks = new(u.path("fork.txt"))
	u.choose(u.act.open)
	u.systemPicks = new(u.path("old.txt")) // that dialog has asked about replacing it
	u.choose(u.act.saveAs)
	u.holds("old.txt", fork)

	if err := os.Chmod(u.path("fork.txt"), 0o400); err != nil {
		t.Fatal(err)
	}
	u.systemPicks = new(u.path("fork.txt"))
	u.choose(u.act.saveAs)
	u.sees("The file is read-only.")
	u.fill("File name", "new")
	u.tap("Save")
	u.holds("new.txt", fork)
}

func TestAMacsMenusHaveNoSeparators(t *testing.T) {
	u := startIn(t, t.TempDir(), onAMac)
	var items []*fyne.MenuItem
	for _, menu := range u.MainMenu().Items {
		items = append(items, menu.Items...)
	}
	has := func(matches func(*fyne.MenuItem) bool) bool { return slices.ContainsFunc(items, matches) }
	if has(func(i *fyne.MenuItem) bool { return i.IsSeparator }) || !has(func(i *fyne.MenuItem) bool { return i.Label == "About" }) || !u.act.redo.Keys.Shift {
		t.Error("the menus are not a Mac's")
	}
}
