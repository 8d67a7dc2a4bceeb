package gui

import (
	"testing"
)

func TestARefusedFileCanBeMended(t *testing.T) {
	u := newUser(t)
	u.open("odd.txt", "7\na b a\na b a\na a a\n")
	u.sees("no clear wall and floor")
	u.tap("Read as…")
	u.fill("First line", "2")
	u.pick(`"a"`, "Open")
	u.pick(`"b"`, "Wall")
	u.sees("3 × 3 · 4 moves")
	u.pick("Separator", "Semicolons")
	if u.sees("It cannot be read that way"); !u.button("Apply").Disabled() {
		t.Error("a reading that fails can be accepted")
	}
	u.pick("Separator", "Spaces")
	u.pick(`"a"`, "Open")
	u.pick(`"b"`, "Wall")
	u.tap("Apply")
	u.sees("odd.txt · 3 rows × 3 columns")
}

func TestStatedEndsCanBeReadAnotherWayAndThatUndone(t *testing.T) {
	u := newUser(t)
	u.open("maze.txt", "3 3\n1 2\n1 1\n000\n000\n001\n")
	u.sees("Stated in the file", "were read as row, column")
	u.choose(u.act.readAs)
	u.pick("Coordinates", "Row, column, from 1")
	u.tap("Apply")
	moved := u.ws.Doc.Maze.Start
	u.choose(u.act.undo)
	if moved != at(0, 1) || u.ws.Doc.Maze.Start != at(1, 2) {
		t.Errorf("the start was %v, and then %v", moved, u.ws.Doc.Maze.Start)
	}
}

func TestTheMazesOfAFileAreSteppedThrough(t *testing.T) {
	u := newUser(t)
	u.open("levels.txt", "Level one\n"+detour+"Level two\n0 0 0 0\n1 1 1 0\n0 0 0 0\n")
	u.sees("Maze 1 of 2", "4 moves", "The first and last open cell")
	u.choose(u.act.nextMaze)
	if u.sees("Maze 2 of 2", "5 moves"); u.act.nextMaze.IsEnabled() {
		t.Error("there is a maze after the last")
	}
}

func TestSaveKeepsTheEndsWithNoQuestion(t *testing.T) {
	u := newUser(t)
	u.open("maze.txt", detour)
	u.fill("Goal row", "0")
	u.sees("Goal: placed by you")
	u.choose(u.act.save)
	u.fill("Goal row", "1")
	u.choose(u.act.save)
	u.holds("maze.txt", "start: row 0, column 0\ngoal: row 1, column 2\n"+detour)
}

func TestAnUnsolvableMazeIsNotOfferedASwap(t *testing.T) {
	u := newUser(t)
	u.open("maze.txt", "#.###\n#.#.#\n#.#.#\n###.#\n")
	if u.sees("No path"); u.hasButton("Swap wall and open") {
		t.Error("swapping is offered for a plain reading")
	}
}
