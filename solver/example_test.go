package solver_test

import (
	"context"
	"fmt"
	"log"

	"mazesolver/solver"
)

func ring() *solver.Grid {
	grid, err := solver.NewGrid(3, 3)
	if err != nil {
		log.Fatal(err)
	}
	grid.Set(solver.Point{Row: 1, Col: 1}, solver.Wall)
	return grid
}

func ExampleSolve() {
	result, err := solver.Solve(context.Background(), ring(), solver.Point{}, solver.Point{Row: 1, Col: 2}, solver.BFS)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Path, "after", result.Explored.Len(), "cells")
	// Output: 3 moves (4 cells) after 7 cells
}

func ExampleSolveMaze() {
	grid := ring()
	fmt.Println(solver.SolveMaze(grid, solver.Point{}, solver.Point{Row: 1, Col: 2}))
	fmt.Print(grid)
	// Output:
	// true
	// P 0 0
	// P 1 P
	// P P P
}

func ExampleAllPaths() {
	for path := range solver.AllPaths(context.Background(), ring(), solver.Point{}, solver.Point{Row: 1, Col: 2}) {
		fmt.Println(path)
	}
	// Output:
	// 5 moves (6 cells)
	// 3 moves (4 cells)
}
