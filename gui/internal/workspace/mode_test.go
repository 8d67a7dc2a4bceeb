package workspace

import "testing"

// sortable has 8,512 paths: few enough to sort.
const sortable = "00000\n00000\n00000\n00000\n00000\n"

// browseUnsorted leaves the desk as a first look does that found only two paths,
// with the count still to deliver.
func (d *desk) browseUnsorted() {
	d.Configure(func(s *Settings) { s.AllPaths = true })
	d.open("a.txt", sortable)
	d.Browser = &Browser{paths: d.Browser.paths[:2]}
	d.count(d.Browser)
}

func TestAFinishedCountLeavesAPendingWatchAlone(t *testing.T) {
	d := newDesk(t)
	d.browseUnsorted()
	counted := <-d.posted
	d.Watch("")
	counted()
	d.settle()
	if d.Playback == nil {
		t.Error("the search was never recorded")
	}
}

func TestNextPathLeavesTheSortAlone(t *testing.T) {
	for _, index := range []int{1, 2} { // one that is listed, and one that is not yet
		d := newDesk(t)
		d.browseUnsorted()
		d.until(func() bool { return d.Browser.Total != nil })
		d.ShowPath(index)
		d.settle()
		if !d.Browser.Sorted {
			t.Errorf("after showing path %d, the paths were never sorted", index)
		}
	}
}

func TestCancelledWorkWaitsToBeRunAgain(t *testing.T) {
	d := newDesk(t)
	d.open("a.txt", detour)
	for name, begin := range map[string]func(){
		"solve": func() { d.SetMode(Solving); d.Run() },
		"watch": func() { d.Watch("") },
		"check": func() { d.CheckText("(0,0)") },
	} {
		begin()
		d.Cancel()
		waited := d.Waiting()
		d.Run()
		d.settle()
		if !waited || d.Waiting() {
			t.Errorf("%s: waiting when cancelled: %v, and when run again: %v", name, waited, d.Waiting())
		}
	}
}

func TestAnOpenedMazeIsSolvedAndANewOneIsMade(t *testing.T) {
	d := newDesk(t)
	d.NewGrid(2, 2)
	d.wantMoves(2)
	made := d.Mode
	d.CheckText("(0,0)")
	d.open("a.txt", detour)
	d.wantMoves(4)
	if made != Making || d.Mode != Solving || d.Check != nil {
		t.Errorf("the modes were %v and %v, with the check %v", made, d.Mode, d.Check)
	}
}
