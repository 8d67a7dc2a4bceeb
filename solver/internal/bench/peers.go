package main

import (
	"bytes"
	"fmt"
	"os"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
)

// flat is a square maze as a course would hold it.
type flat struct {
	blocked []bool
	side    int
}

func runPeer(name, file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if name == "dijkstra" {
		fmt.Println(textbookDijkstra(bytes.Fields(text)))
		return nil
	}
	maze := flat{make([]bool, 0, len(text)/2), bytes.Count(text, []byte("\n"))}
	for _, symbol := range text {
		if symbol == '0' || symbol == '1' {
			maze.blocked = append(maze.blocked, symbol == '1')
		}
	}
	solve := maze.textbook
	if name == "jps" {
		solve = maze.jumpPoints
	}
	fmt.Println(solve())
	return nil
}

// textbook is breadth-first search with an array of parents and an array for a queue.
func (f flat) textbook() (moves int) {
	side := int32(f.side)
	start, goal := side+1, side*side-side-2
	parent, queue := make([]int32, len(f.blocked)), make([]int32, 1, len(f.blocked))
	queue[0], parent[start] = start, -1 // 0 is unseen; cell 0 is never a parent on a shortest path
	for i := 0; i < len(queue) && parent[goal] == 0; i++ {
		here := queue[i]
		row, col := here/side, here%side
		visit := func(inside bool, cell int32) {
			if inside && !f.blocked[cell] && parent[cell] == 0 {
				parent[cell], queue = here, append(queue, cell)
			}
		}
		visit(row > 0, here-side)
		visit(col > 0, here-1)
		visit(row < side-1, here+side)
		visit(col < side-1, here+1)
	}
	for cell := goal; parent[cell] > 0; cell = parent[cell] {
		moves++
	}
	return moves
}

// jumpPoints is gruid's jump point search, without diagonals.
func (f flat) jumpPoints() (moves int) {
	area := gruid.NewRange(0, 0, f.side, f.side)
	passable := func(p gruid.Point) bool { return p.In(area) && !f.blocked[p.Y*f.side+p.X] }
	start, goal := gruid.Point{X: 1, Y: 1}, gruid.Point{X: f.side - 2, Y: f.side - 2}
	return len(paths.NewPathRange(area).JPSPath(nil, start, goal, passable, false)) - 1
}
