package survey

import (
	"container/heap"
	"context"
	"image"
	"math"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// Centred returns a line down the middle of the corridors that a path takes through a
// grid of pixels, where a search hugs the walls. Its points are columns and rows.
func Centred(ctx context.Context, closed *bitgrid.Plane, path solver.Path, corridor float64) []image.Point {
	a := area{image.Rect(0, 0, closed.Cols(), closed.Rows()).Inset(-2)}
	isClosed := a.where(func(i int) bool { p := a.point(i); return !closed.Inside(p.Y, p.X) || closed.At(p.Y, p.X) })
	var cells []int
	for cell := range path.Cells() {
		cells = append(cells, a.index(image.Pt(cell.Col, cell.Row)))
	}
	from, to := cells[0], cells[len(cells)-1]
	near := a.steps(a.where(func(i int) bool { return !isClosed[i] }), int(corridor)+1, cells...)
	room, middle := a.distances(isClosed, nil), corridor/2

	// A step beside a wall costs this many in the middle.
	const besideAWall = 12
	costs, cameFrom := make([]float32, a.size()), make([]int32, a.size())
	costs[from] = 1
	steps := a.sidesAndCorners()
	for queue := (&frontier{{from, 1}}); queue.Len() > 0 && (*queue)[0].at != to && ctx.Err() == nil; {
		here := heap.Pop(queue).(visit)
		if here.cost > costs[here.at] {
			continue
		}
		for n, step := range steps {
			next, length := here.at+step, 1.0
			if n >= len(steps)/2 {
				length = math.Sqrt2
			}
			if near[next] == 0 {
				continue
			}
			off := max(0, 1-room[next].pixels()/middle)
			if cost := here.cost + float32(length*(1+besideAWall*off*off)); costs[next] == 0 || cost < costs[next] {
				costs[next], cameFrom[next] = cost, int32(here.at)
				heap.Push(queue, visit{next, cost})
			}
		}
	}
	var line []image.Point
	for at := to; at != 0; at = int(cameFrom[at]) {
		line = append(line, a.point(at))
	}
	slices.Reverse(line)
	return line
}

type visit struct {
	at   int
	cost float32
}

type frontier []visit

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].cost < (*f)[j].cost }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(v any)         { *f = append(*f, v.(visit)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
