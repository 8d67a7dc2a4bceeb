package solver

import "math"

// MaxTraceSteps is the longest search that is traced. It holds any search of a
// 1001 × 1001 grid.
const MaxTraceSteps = 2_500_000

// WithTrace makes [Solve] record its steps in [Result.Trace].
func WithTrace() Option {
	return func(s *search) {
		s.trace = &recorder{Trace: Trace{grid: s.grid.walls.Blank(), goal: s.goal}, waiting: map[sighting]int32{}}
	}
}

// recorder writes a Trace as a search runs. The methods that searches call do nothing on a
// nil recorder, and are small enough to cost an untraced search one comparison.
type recorder struct {
	Trace
	waiting map[sighting]int32 // the frontier's entries
	stack   []int32            // backtracking's entries
	full    bool
}

// sighting is a cell as reached from one end.
type sighting struct {
	cell     int32
	fromGoal bool
}

const never = math.MaxInt32

// begin puts an end in a first-in, first-out frontier.
func (r *recorder) begin(cell, priority int, fromGoal bool) {
	if r != nil {
		r.add(sighting{int32(cell), fromGoal}, 0, priority)
	}
}

// beginRanked puts the start in a frontier that gives the lowest priority first,
// and of equals the newest.
func (r *recorder) beginRanked(cell, priority int) {
	if r != nil {
		r.frontier = PriorityQueue
		r.begin(cell, priority, false)
	}
}

// beginStack starts a search that uses enter and backOut.
func (r *recorder) beginStack(cell int) {
	if r != nil {
		r.frontier = CallStack
		r.begin(cell, 0, false)
	}
}

// visit is a step: a cell leaves the frontier to be explored.
func (r *recorder) visit(cell int, fromGoal bool) {
	if r != nil {
		r.take(sighting{int32(cell), fromGoal})
	}
}

// reach puts a neighbour of the cell last visited in the frontier.
func (r *recorder) reach(cell, priority int) {
	if r != nil {
		r.addNeighbour(cell, priority)
	}
}

// enter is a step: backtracking goes one cell deeper.
func (r *recorder) enter(cell int) {
	if r != nil {
		r.push(cell)
	}
}

// backOut is a step: backtracking gives up its deepest cell.
func (r *recorder) backOut() {
	if r != nil {
		r.pop()
	}
}

func (r *recorder) finish(path Path) *Trace {
	if r == nil || r.full {
		return nil
	}
	r.path = path
	return &r.Trace
}

func (r *recorder) now() int32 { return int32(len(r.steps)) }

// hasRoom reports whether another step fits. A trace that is full lets its
// memory go, since it will not be used.
func (r *recorder) hasRoom() bool {
	if len(r.steps) == MaxTraceSteps {
		*r = recorder{full: true}
	}
	return !r.full
}

func (r *recorder) add(s sighting, distance int32, priority int) {
	if old, waits := r.waiting[s]; waits {
		if int(r.entries[old].priority) < priority {
			return
		}
		r.entries[old].taken, r.entries[old].replaced = r.now(), true
	}
	r.waiting[s] = int32(len(r.entries))
	r.entries = append(r.entries, entry{
		cell: s.cell, fromGoal: s.fromGoal, distance: distance, priority: int32(priority),
		added: r.now(), taken: never, backedOut: never,
	})
}

func (r *recorder) addNeighbour(cell, priority int) {
	if !r.full {
		from := r.entries[r.steps[len(r.steps)-1]]
		r.add(sighting{int32(cell), from.fromGoal}, from.distance+1, priority)
	}
}

func (r *recorder) take(s sighting) {
	if r.hasRoom() {
		index := r.waiting[s]
		delete(r.waiting, s)
		r.steps = append(r.steps, index)
		r.entries[index].taken = r.now()
	}
}

func (r *recorder) push(cell int) {
	if !r.hasRoom() {
		return
	}
	if r.now() > 0 { // the start already has its entry
		r.entries = append(r.entries, entry{cell: int32(cell), distance: int32(len(r.stack)), added: r.now() + 1, backedOut: never})
	}
	index := int32(len(r.entries) - 1)
	r.stack = append(r.stack, index)
	r.steps = append(r.steps, index)
	r.entries[index].taken = r.now()
}

func (r *recorder) pop() {
	if r.hasRoom() {
		index := r.stack[len(r.stack)-1]
		r.stack = r.stack[:len(r.stack)-1]
		r.steps = append(r.steps, index)
		r.entries[index].backedOut = r.now()
	}
}
