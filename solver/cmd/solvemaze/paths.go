package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"mazesolver/solver"
	"mazesolver/solver/count"
	"mazesolver/solver/mazefile"
)

func pathsFlags(c *call) {
	c.readingFlags()
	parsed(c, "format", &c.format, mazefile.ParseFormat)
	parsed(c, "order", &c.order, solver.ParseOrder)
	parsed(c, "limit", &c.limit, positive)
}

func positive(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%q is not a whole number above 0", text)
	}
	return n, nil
}

func listPaths(ctx context.Context, c *call, operands []string) (int, error) {
	c.followExtension(func(mazefile.Format) bool { return true })
	maze, err := c.openListable(ctx, operands)
	if err != nil {
		return 0, err
	}
	first, err := solver.Solve(ctx, maze.Grid, maze.Start, maze.Goal, solver.BFS)
	if err != nil || !first.Path.Found() {
		return exitNoPath, err
	}
	return exitDone, c.emit(ctx, func(ctx context.Context, w io.Writer) error {
		return c.format.WriteEach(ctx, w, maze, solver.AllPaths(ctx, maze.Grid, maze.Start, maze.Goal, solver.WithOrder(c.order)), c.limit)
	})
}

func countFlags(c *call) {
	c.readingFlags()
	c.flags.BoolVar(&c.shortest, "shortest", false, "")
	c.flags.DurationVar(&c.timeLimit, "time-limit", 30*time.Second, "")
}

func countPaths(ctx context.Context, c *call, operands []string) (int, error) {
	if c.timeLimit <= 0 {
		return 0, errors.New("--time-limit must be above 0, such as 30s")
	}
	maze, err := c.openListable(ctx, operands)
	if err != nil {
		return 0, err
	}
	counter := count.Paths
	if c.shortest {
		counter = count.Shortest
	}
	n, err := counter(ctx, maze.Grid, maze.Start, maze.Goal, c.timeLimit)
	if err != nil {
		return 0, err
	}
	status := exitDone
	if !n.Exact {
		status = exitStopped
		c.say("the count stopped at its limit of time or memory")
	} else if n.N.Sign() == 0 {
		status = exitNoPath
	}
	return status, c.emit(ctx, func(_ context.Context, w io.Writer) error {
		_, err := fmt.Fprintln(w, n)
		return err
	})
}
