package generate

import (
	"context"
	"iter"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// site is a maze being made. Its rooms are the cells in odd rows and columns, and
// a door is the cell between two of them. On an even side the last wall is thick.
type site struct {
	ctx   context.Context
	grid  *solver.Grid
	walls *bitgrid.Plane
	dice
	rows, cols int // of rooms
	work       int
	cancelled  bool
}

type room struct{ row, col int32 }

var ways = [4]room{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}

func (r room) beside(way int) room { return room{r.row + ways[way].row, r.col + ways[way].col} }

func (s *site) stopped() bool {
	if s.work++; s.work&0x3FFF == 0 {
		s.cancelled = s.ctx.Err() != nil
	}
	return s.cancelled
}

func (s *site) holds(r room) bool  { return uint(r.row) < uint(s.rows) && uint(r.col) < uint(s.cols) }
func (s *site) index(r room) int   { return s.walls.Index(2*int(r.row)+1, 2*int(r.col)+1) }
func (s *site) isOpen(r room) bool { return !s.walls.Has(s.index(r)) }
func (s *site) anyRoom() room      { return room{int32(s.roll(s.rows)), int32(s.roll(s.cols))} }

// open opens a room and its door towards another.
func (s *site) open(r, towards room) {
	s.walls.Clear(s.index(r))
	s.walls.Clear((s.index(r) + s.index(towards)) / 2)
}

// pick returns a random way from r to a room that is open or not, or -1.
func (s *site) pick(r room, open bool) int {
	var choices [4]int
	n := 0
	for way := range ways {
		if next := r.beside(way); s.holds(next) && s.isOpen(next) == open {
			choices[n&3] = way
			n++
		}
	}
	if n == 0 {
		return -1
	}
	return choices[s.roll(n)]
}

// build carves a maze of rooms, and gives it the number of solutions asked for.
func (s *site) build(carve func(*site), spec Spec) {
	s.rows, s.cols = (spec.Rows-1)/2, (spec.Cols-1)/2
	s.walls.Invert()
	carve(s)
	start, goal := solver.Point{Row: 0, Col: 1}, solver.Point{Row: spec.Rows - 1, Col: 2*s.cols - 1}
	s.grid.Set(start, solver.Open)
	s.grid.Set(goal, solver.Open)
	s.grid.Set(goal.Step(solver.North), solver.Open)
	if spec.Loops == 0 && !spec.Unsolvable {
		return
	}

	cut := s.doorHalfway(start, goal)
	s.grid.Set(cut, solver.Wall)
	if spec.Unsolvable {
		return
	}
	// A second way across the cut is a second solution, whatever chance does next.
	across := s.doorAcross(start, cut)
	s.grid.Set(cut, solver.Open)
	s.grid.Set(across, solver.Open)
	for door := range s.shutDoors() {
		if s.chance(spec.Loops) {
			s.grid.Set(door, solver.Open)
		}
	}
}

// doorHalfway returns a door near the middle of the only path, or the one room
// of a maze that has no door.
func (s *site) doorHalfway(start, goal solver.Point) solver.Point {
	result, _ := solver.Solve(s.ctx, s.grid, start, goal, solver.DFS) // it fails only if cancelled
	wanted, step := max(2, result.Path.Moves()/2&^1), 0
	if s.rows*s.cols == 1 {
		wanted = 1
	}
	for cell := range result.Path.Cells() {
		if step == wanted {
			return cell
		}
		step++
	}
	return start
}

// doorAcross returns a random shut door, other than cut, between what start
// reaches and the rest.
func (s *site) doorAcross(start, cut solver.Point) (chosen solver.Point) {
	reached := s.walls.Fenced()
	for range bitgrid.Flood(s.ctx, reached, reached.Index(start.Row, start.Col)) {
		continue // only the plane is wanted
	}
	n := 0
	for door := range s.shutDoors() {
		a, b := door.Step(solver.West), door.Step(solver.East)
		if door.Row%2 == 0 {
			a, b = door.Step(solver.North), door.Step(solver.South)
		}
		if door != cut && reached.At(a.Row, a.Col) != reached.At(b.Row, b.Col) {
			if n++; s.roll(n) == 0 {
				chosen = door
			}
		}
	}
	return chosen
}

func (s *site) shutDoors() iter.Seq[solver.Point] {
	return func(yield func(solver.Point) bool) {
		for row := 1; row < 2*s.rows && s.ctx.Err() == nil; row++ {
			for col := 1 + row%2; col < 2*s.cols; col += 2 {
				if s.walls.At(row, col) && !yield(solver.Point{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}
