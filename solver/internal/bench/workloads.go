package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/mazefile"
)

var workloads = []string{"perfect", "braid", "scatter", "open"}

// maze is a workload on disk.
type maze struct {
	file string
	side int
}

// write makes a square maze in which 1,1 is joined to the cell opposite.
func write(folder, kind string, side int) (maze, error) {
	ctx, m := context.Background(), maze{filepath.Join(folder, fmt.Sprintf("%s-%d.txt", kind, side)), side}
	grid, err := solver.NewGrid(side, side)
	if spec, generated := map[string]generate.Spec{"perfect": {}, "braid": {Loops: 0.1}, "scatter": {Kind: generate.Scatter}}[kind]; generated {
		spec.Rows, spec.Cols, spec.Seed = side, side, 1
		var made *mazefile.Maze
		if made, err = spec.Maze(ctx); err == nil {
			grid = made.Grid
		}
	}
	if err != nil {
		return m, err
	}
	grid.Set(solver.Point{Row: side - 2, Col: side - 2}, solver.Open)
	grid.Set(solver.Point{Row: side - 2, Col: side - 1}, solver.Open) // joins it to scatter's own goal
	return m, mazefile.Save(ctx, m.file, true, func(w io.Writer) error { return mazefile.WriteText(w, grid, solver.Path{}) })
}

func (m maze) solvedBy(solvemaze, algorithm, format string) []string {
	return []string{solvemaze, "--algorithm", algorithm, "--format", format, "--start", "1,1", "--goal", fmt.Sprintf("%d,%[1]d", m.side-2), m.file}
}
