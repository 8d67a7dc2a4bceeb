package solver

import (
	"context"
	"fmt"
	"slices"

	"mazesolver/solver/internal/words"
)

// Diagnosis tells why there is no path.
type Diagnosis struct {
	FromStart, FromGoal *CellSet // what each end reaches
	Walls               []Point  // the fewest walls whose removal joins the ends
	SwapAxes            bool     // there is a path if the ends' rows and columns are swapped
}

// Diagnose looks at a maze that has no path. If it has one, Walls is empty.
func Diagnose(ctx context.Context, grid *Grid, start, goal Point) (Diagnosis, error) {
	if err := grid.CheckEnds(start, goal); err != nil {
		return Diagnosis{}, err
	}
	d := Diagnosis{FromStart: reachable(ctx, grid, start), FromGoal: reachable(ctx, grid, goal)}
	if ctx.Err() == nil {
		d.Walls = fewestWalls(newSearch(ctx, grid, start, goal))
	}
	swapped, err := Solve(ctx, grid, start.swapped(), goal.swapped(), BFS)
	d.SwapAxes = err == nil && swapped.Path.Found()
	return d, ctx.Err()
}

// String returns a sentence such as "Removing 1 wall, at row 3, column 4, would
// open one.", to follow "No path."
func (d Diagnosis) String() string {
	var text string
	switch n := len(d.Walls); n {
	case 0:
		return ""
	case 1:
		text = fmt.Sprintf("Removing 1 wall, at %v, would open one.", d.Walls[0])
	case 2:
		text = fmt.Sprintf("Removing 2 walls, at %v and %v, would open one.", d.Walls[0], d.Walls[1])
	default:
		text = fmt.Sprintf("Removing %s, the first at %v, would open one.", words.Count(n, "wall"), d.Walls[0])
	}
	if d.SwapAxes {
		text += " Swapping row and column in the start and goal would give a path."
	}
	return text
}

func reachable(ctx context.Context, grid *Grid, from Point) *CellSet {
	if ctx.Err() != nil {
		return nil
	}
	w := newWave(newSearch(ctx, grid, from, from), false)
	for len(w.level) > 0 && !w.stopped(len(w.level)) {
		w.spread()
		w.advance()
	}
	w.closed.Remove(grid.walls)
	return (*CellSet)(w.closed)
}

// fewestWalls floods all that can be reached through no wall, then through one
// more, and so on until the goal is reached.
func fewestWalls(s *search) []Point {
	walls := s.grid.walls
	s.closed = walls.Blank().Fenced()
	s.closed.Set(s.start)
	queue, beyond := []arrival{arrive(s.start, 0)}, []arrival(nil)
	for !s.closed.Has(s.goal) {
		if s.stopped(1) {
			return nil
		}
		if len(queue) == 0 {
			queue, beyond = beyond, nil
		}
		for rank, step := range s.steps {
			next := arrive(queue[0].cell()+step, rank)
			if s.closed.Has(next.cell()) {
				continue
			}
			s.closed.Set(next.cell())
			s.settle(next)
			if walls.Has(next.cell()) {
				beyond = append(beyond, next)
			} else {
				queue = append(queue, next)
			}
		}
		queue = queue[1:]
	}
	var crossed []Point
	for cell := s.goal; cell != s.start && !s.stopped(1); cell = s.parent(cell) {
		if walls.Has(cell) {
			crossed = append(crossed, s.point(cell))
		}
	}
	slices.Reverse(crossed)
	return crossed
}
