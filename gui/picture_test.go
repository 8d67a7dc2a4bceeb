package gui

import (
	"image"
	"os"
	"strings"
	"testing"

	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

// closedBox has no gap and no mark. A wall from the top parts it, but for a way under.
const closedBox = `<svg viewBox="0 0 2200 1500"><g fill="none" stroke="#000" stroke-width="24">
<path d="M150 110L2060 160L2030 1400L120 1340ZM480 120L470 1050M800 1360L810 420M1120 135L1110 1070M1420 1380L1430 440M1740 150L1730 1090"/></g></svg>`

func TestAPictureIsShownAndExportedWithItsPath(t *testing.T) {
	u := newUser(t)
	u.ws.OpenExample("round.svg")
	u.settle()
	u.sees("Path found", "Found in the picture")
	if !u.ws.ShowsPicture() || u.ws.Backdrop() == nil || len(u.ws.Doc.Doubts) > 0 {
		t.Fatalf("the picture is not shown, or is doubted: %v", u.ws.Doc.Doubts)
	}
	u.choose(u.act.export)
	u.tap("Export")
	if data, err := os.ReadFile(u.path("round-solved.png")); err != nil || !strings.HasPrefix(string(data), "\x89PNG") {
		t.Errorf("no picture was exported: %v", err)
	}
	if u.pick("Show", "The grid"); u.ws.ShowsPicture() {
		t.Error("the picture is still shown")
	}
}

func TestGuessedEndsAreAskedForAndRemembered(t *testing.T) {
	u := newUser(t)
	u.open("box.svg", closedBox)
	u.sees("the ends are a guess", "Click the entrance")
	u.ws.PointAt(image.Pt(300, 300))
	u.sees("Now click the exit")
	u.ws.PointAt(image.Pt(1270, 300))
	u.settle()
	u.opener.open(u.path("box.svg"))
	u.settle()
	u.sees("Path found", "Where you clicked")
	picture := u.ws.Doc.Picture()
	if goal := picture.Centre(u.ws.Doc.Maze.Goal); !goal.In(image.Rect(1250, 280, 1290, 320)) || u.ws.Pointing != nil {
		t.Fatalf("the goal is at %v", goal)
	}

	u.ws.SetMode(workspace.Making)
	u.drag(picture.CellAt(image.Pt(330, 700)), picture.CellAt(image.Pt(120, 700)))
	if u.sees("No path"); u.ws.Doc.Maze.Grid.At(picture.CellAt(image.Pt(250, 700))) != solver.Wall {
		t.Error("the stroke is not where it was drawn")
	}
}

func TestReadAsPreviewsAPicture(t *testing.T) {
	u := newUser(t)
	u.open("box.svg", closedBox)
	u.choose(u.act.readAs)
	u.sees("Drag a box", "Path found")
	u.pick("Walls", "Dark on light")
	u.tap("Read it so")
	if u.ws.Doc.Reading.Picture.Walls != mazefile.DarkWalls {
		t.Errorf("it was read with %+v", u.ws.Doc.Reading.Picture)
	}
}
