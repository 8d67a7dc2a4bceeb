package generate

import "mazesolver/solver"

const obstacleShare = 0.3

// scatter strews obstacles over open ground, between two corners.
func (s *site) scatter(unsolvable bool) {
	for row := 0; row < s.grid.Rows() && s.ctx.Err() == nil; row++ {
		for col := range s.grid.Cols() {
			s.walls.Put(row, col, s.chance(obstacleShare))
		}
	}
	// A path can go either way round an open square at the start, so there are
	// at least two.
	start, goal := solver.Point{}, solver.Point{Row: s.grid.Rows() - 1, Col: s.grid.Cols() - 1}
	for _, cell := range []solver.Point{start, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}, goal} {
		s.grid.Set(cell, solver.Open)
	}
	diagnosis, _ := solver.Diagnose(s.ctx, s.grid, start, goal) // it fails only if cancelled
	for _, wall := range diagnosis.Walls {
		s.grid.Set(wall, solver.Open)
	}
	if unsolvable {
		s.wallUpAt((goal.Row + goal.Col) / 2)
	}
}

// wallUpAt makes a wall of every cell so many moves from the top left corner.
func (s *site) wallUpAt(moves int) {
	level := []int{s.walls.Index(0, 0)}
	closed := s.walls.Fenced()
	closed.Set(level[0])
	for ; moves > 0 && s.ctx.Err() == nil; moves-- {
		var next []int
		for _, cell := range level {
			for _, neighbour := range closed.Neighbours(cell) {
				if !closed.Has(neighbour) {
					closed.Set(neighbour)
					next = append(next, neighbour)
				}
			}
		}
		level = next
	}
	for _, cell := range level {
		s.walls.Set(cell)
	}
}
