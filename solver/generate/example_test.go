package generate_test

import (
	"context"
	"fmt"
	"log"

	"mazesolver/solver/generate"
)

func ExampleSpec_Maze() {
	maze, err := generate.Spec{Rows: 5, Cols: 7, Seed: 1, Kind: generate.Wilson}.Maze(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(maze.Grid)
	// Output:
	// 1 0 1 1 1 1 1
	// 1 0 0 0 0 0 1
	// 1 0 1 1 1 0 1
	// 1 0 1 0 0 0 1
	// 1 1 1 1 1 0 1
}
