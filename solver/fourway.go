package solver

import (
	"context"

	"mazesolver/solver/internal/bitgrid"
)

// fourWay is the working memory that the tuned, four-way algorithms share: three bits a cell.
// Cells are bitgrid indexes. An algorithm must end with just the cells that it
// explored added to closed.
type fourWay struct {
	pace
	grid        *Grid
	start, goal int
	order       [4]Direction
	steps       [4]int // what a move adds to an index, by its rank in order

	closed *bitgrid.Plane // walls, the fence round the grid, and cells already reached
	ranks  twoBits        // the rank of the move that entered each explored cell
	trace  *recorder      // nil unless asked for
}

func newFourWay(ctx context.Context, grid *Grid, start, goal Point, order Order) *fourWay {
	s := &fourWay{
		pace:   pace{ctx: ctx},
		grid:   grid,
		start:  grid.walls.Index(start.Row, start.Col),
		goal:   grid.walls.Index(goal.Row, goal.Col),
		order:  order.Directions(),
		closed: grid.walls.Fenced(),
		ranks:  newTwoBits(64 * len(grid.walls.Words())),
	}
	for rank, d := range s.order {
		s.steps[rank] = grid.walls.Neighbours(0)[d]
	}
	return s
}

// arrival is a cell waiting to be explored, with the rank of the move into it.
type arrival uint32

func arrive(cell, rank int) arrival { return arrival(cell<<2 | rank) }

func (a arrival) cell() int { return int(a >> 2) }
func (a arrival) rank() int { return int(a & 3) }

// settle remembers how a cell was entered.
func (s *fourWay) settle(a arrival) { s.ranks.set(a.cell(), uint8(a.rank())) }

// parent returns the cell from which a settled cell was entered.
func (s *fourWay) parent(cell int) int { return cell - s.steps[s.ranks.get(cell)] }

// reopen takes cells that were reached but never explored out of closed.
func (s *fourWay) reopen(waiting []arrival) {
	for _, a := range waiting {
		s.closed.Clear(a.cell())
	}
}

func (s *fourWay) point(cell int) Point { return pointAt(s.closed, cell) }

// pathTo follows the settled moves back from a cell to the start.
func (s *fourWay) pathTo(end int) Path {
	moves := 0
	for cell := end; cell != s.start; cell = s.parent(cell) {
		if moves++; s.stopped(1) {
			return Path{}
		}
	}
	path := Path{start: s.point(s.start), goal: s.point(end), cells: moves + 1, moves: newTwoBits(moves)}
	for cell := end; moves > 0 && !s.stopped(1); cell = s.parent(cell) {
		moves--
		path.moves.fill(moves, uint8(s.order[s.ranks.get(cell)]))
	}
	return path
}

// pace looks at a context seldom enough for a search's inner loop.
type pace struct {
	ctx       context.Context
	work      int // since the context was last looked at
	cancelled bool
}

// stopped counts work done and reports whether the search has been cancelled.
func (p *pace) stopped(work int) bool {
	const workBetweenLooks = 1 << 15 // about a millisecond
	p.work += work
	if p.work >= workBetweenLooks {
		p.work, p.cancelled = 0, p.ctx.Err() != nil
	}
	return p.cancelled
}
