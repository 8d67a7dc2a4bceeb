package main

import (
	"context"
	"fmt"
	"io"

	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

func solveFlags(c *call) {
	convertFlags(c)
	parsed(c, "algorithm", &c.algorithm, solver.ParseAlgorithm)
	parsed(c, "order", &c.order, solver.ParseOrder)
	c.flags.StringVar(&c.mark, "mark", "", "")
	c.flags.BoolVar(&c.explain, "explain", false, "")
}

func solve(ctx context.Context, c *call, operands []string) (int, error) {
	maze, err := c.open(ctx, operands)
	if err != nil {
		return 0, err
	}
	result, err := solver.Solve(ctx, maze.Grid, maze.Start, maze.Goal, c.algorithm, solver.WithOrder(c.order))
	if err != nil {
		return 0, err
	}
	if !result.Path.Found() {
		return exitNoPath, c.explainNoPath(ctx, maze)
	}
	return exitDone, c.emit(ctx, func(ctx context.Context, w io.Writer) error { return c.export(ctx, w, maze, result) })
}

func (c *call) explainNoPath(ctx context.Context, maze *mazefile.Maze) error {
	if !c.explain {
		return nil
	}
	diagnosis, err := solver.Diagnose(ctx, maze.Grid, maze.Start, maze.Goal)
	if err != nil {
		return err
	}
	c.say("No path. " + diagnosis.String())
	if maze.LooksInverted && c.start == nil && c.goal == nil && maze.SolvableIfInverted(ctx) {
		c.say("Swapping wall and open (--invert) would give a path.")
	}
	return nil
}

func convertFlags(c *call) {
	c.readingFlags()
	c.writingFlags()
}

func convert(ctx context.Context, c *call, operands []string) (int, error) {
	if err := c.needMazeFormat(); err != nil {
		return 0, err
	}
	maze, err := c.open(ctx, operands)
	if err == nil && (c.start != nil || c.goal != nil) {
		err = maze.Grid.CheckEnds(maze.Start, maze.Goal)
	}
	if err != nil {
		return 0, err
	}
	if !c.format.IsPicture() && !maze.TextKeepsEnds() {
		c.say(fmt.Sprintf("note: 0/1 text does not hold the ends. To solve it between the same ones, give --start %d,%d --goal %d,%d.",
			maze.Start.Row, maze.Start.Col, maze.Goal.Row, maze.Goal.Col))
	}
	return exitDone, c.emit(ctx, func(ctx context.Context, w io.Writer) error { return c.export(ctx, w, maze, solver.Result{}) })
}
