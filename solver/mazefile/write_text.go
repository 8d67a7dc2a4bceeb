package mazefile

import (
	"cmp"
	"context"
	"io"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/internal/reading"
)

// WriteText writes a grid as native text with P on every cell of path: 0 for open,
// 1 for wall, a space between cells, and a newline after each row. Given the zero
// Path, it puts P on the grid's own marked cells.
func WriteText(w io.Writer, grid *solver.Grid, path solver.Path) error {
	return native.Plain.Write(context.Background(), w, reading.Solution{Grid: grid, Path: path, Mark: "P"})
}

func writeNative(ctx context.Context, w io.Writer, e Export) error {
	if e.WithEnds {
		if _, err := io.WriteString(w, native.EndLines(e.Maze.Start, e.Maze.Goal)); err != nil {
			return err
		}
	}
	e.Mark = cmp.Or(e.Mark, "P")
	return native.Plain.Write(ctx, w, e.solution())
}
