package solver

import "mazesolver/solver/internal/words"

// Algorithm names a search. Its value is its name on the command line.
type Algorithm string

// The algorithms.
const (
	BFS           Algorithm = "bfs"
	DFS           Algorithm = "dfs"
	AStar         Algorithm = "astar"
	Bidirectional Algorithm = "bidirectional"
	Greedy        Algorithm = "greedy"
)

type algorithmRow struct {
	name           Algorithm
	title, promise string
	shortest       bool
	run            func(*search) Path
}

// algorithms is the one table that the window and the console both list.
var algorithms = []algorithmRow{
	{BFS, "Breadth-first", "Always a shortest path", true, breadthFirst},
	{DFS, "Recursive backtracking", "Finds a path, not always a short one", false, backtracking},
	{AStar, "A*", "A shortest path, aimed at the goal", true, aStar},
	{Bidirectional, "Bidirectional breadth-first", "A shortest path, from both ends", true, bidirectional},
	{Greedy, "Greedy best-first", "Quick, but not always the shortest", false, greedy},
}

// Algorithms returns every algorithm, the default first.
func Algorithms() []Algorithm {
	names := make([]Algorithm, len(algorithms))
	for i, row := range algorithms {
		names[i] = row.name
	}
	return names
}

// ParseAlgorithm returns the algorithm with this name, in either case.
func ParseAlgorithm(name string) (Algorithm, error) {
	return words.Choose(name, Algorithms(), "an algorithm")
}

// Title returns the algorithm's name for people.
func (a Algorithm) Title() string { return a.row().title }

// Promise returns one line on what the algorithm guarantees.
func (a Algorithm) Promise() string { return a.row().promise }

func (a Algorithm) row() algorithmRow {
	for _, row := range algorithms {
		if row.name == a {
			return row
		}
	}
	return algorithmRow{}
}
