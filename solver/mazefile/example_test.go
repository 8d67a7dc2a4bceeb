package mazefile_test

import (
	"context"
	"log"
	"os"

	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

func Example() {
	maze, err := mazefile.Open("../../examples/maze1.txt")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.Solve(context.Background(), maze.Grid, maze.Start, maze.Goal, solver.BFS)
	if err != nil {
		log.Fatal(err)
	}
	if err := mazefile.WriteText(os.Stdout, maze.Grid, result.Path); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 1 1 P 1 0
	// 1 0 0 P 1 0
	// 1 0 1 P P P
	// 1 0 0 0 1 P
	// 1 0 0 0 1 P
}
