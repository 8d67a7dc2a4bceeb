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

func ExampleRules_diagonals() {
	grid, _ := solver.NewGrid(3, 4)
	rules := solver.Rules{Diagonals: solver.ClearDiagonals}
	result, _ := rules.Solve(context.Background(), grid, solver.Point{}, []solver.Point{{Row: 2, Col: 3}}, solver.AStar)
	fmt.Println(result.Path, result.Cost)
	// Output: 3 moves (4 cells) 3.828427
}

func ExampleGrid_SetCost() {
	grid, _ := solver.NewGrid(2, 3)
	grid.SetCost(solver.Point{Col: 1}, 9)
	for _, algorithm := range []solver.Algorithm{solver.BFS, solver.Dijkstra} {
		result, _ := solver.Solve(context.Background(), grid, solver.Point{}, solver.Point{Col: 2}, algorithm)
		fmt.Println(algorithm, result.Path, result.Cost)
	}
	// Output:
	// bfs 2 moves (3 cells) 10
	// dijkstra 4 moves (5 cells) 4
}

func ExampleRules_goals() {
	corridor, _ := solver.NewGrid(1, 7)
	goals := []solver.Point{{Col: 6}, {Col: 0}}
	for _, rules := range []solver.Rules{{Goals: solver.NearestGoal}, {Goals: solver.AllGoals}} {
		result, _ := rules.Solve(context.Background(), corridor, solver.Point{Col: 2}, goals, solver.BFS)
		fmt.Println(result.Path, "to", result.Path.Goal())
	}
	// Output:
	// 2 moves (3 cells) to row 0, column 0
	// 8 moves (9 cells) to row 0, column 6
}
