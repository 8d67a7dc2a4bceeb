package solver

// StepOf returns the first step that explored a cell, or 0 if none did.
func (t *Trace) StepOf(cell Point) int {
	before := 0
	for _, leg := range t.legs {
		if step := leg.StepOf(cell); step > 0 {
			return before + step
		}
		before += leg.Steps()
	}
	for i, index := range t.steps {
		if t.point(&t.entries[index]) == cell {
			return i + 1
		}
	}
	return 0
}

// Extremes returns the most cells that were ever in the frontier or on the call stack at
// once, and the most moves from its end at which a cell was explored.
func (t *Trace) Extremes() (frontier, depth int) {
	for _, leg := range t.legs {
		legFrontier, legDepth := leg.Extremes()
		frontier, depth = max(frontier, legFrontier), max(depth, legDepth)
	}
	changes := make([]int32, len(t.steps)+1) // to the frontier's size, by step
	for _, e := range t.entries {
		changes[e.added]++
		if e.taken != never {
			changes[e.taken]--
		}
		if e.taken != never && !e.replaced {
			depth = max(depth, int(e.distance))
		}
	}
	waiting := 0
	for _, change := range changes {
		waiting += int(change)
		frontier = max(frontier, waiting)
	}
	if t.frontier == CallStack {
		frontier = depth + 1
	}
	return frontier, depth
}
