package mazefile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"

	"mazesolver/solver"
)

func writeLength(_ context.Context, w io.Writer, e Export) error {
	_, err := fmt.Fprintln(w, e.Result.Path.Moves())
	return err
}

// writeCoords writes a cell a line, as --start and --goal take them.
func writeCoords(_ context.Context, w io.Writer, e Export) error {
	return writeCells(w, e.Result.Path, "", "\n", "\n")
}

// writeMoves writes a letter for each move, on one line.
func writeMoves(_ context.Context, w io.Writer, e Export) error {
	out, previous := bufio.NewWriter(w), e.Result.Path.Start()
	for cell := range e.Result.Path.Cells() {
		for d, letter := range []byte("ULDR") {
			if previous.Step(solver.Direction(d)) != cell {
				continue
			}
			if err := out.WriteByte(letter); err != nil {
				return err
			}
		}
		previous = cell
	}
	_ = out.WriteByte('\n') // Flush reports the error
	return out.Flush()
}

func writeJSON(ctx context.Context, w io.Writer, e Export) error {
	m, path := e.Maze, e.Result.Path
	_, err := fmt.Fprintf(w, `{"rows":%d,"cols":%d,"start":[%d,%d],"goal":[%d,%d],"algorithm":%q,"shortest":%t,"explored":%d,"moves":%d,"path":[`,
		m.Grid.Rows(), m.Grid.Cols(), m.Start.Row, m.Start.Col, m.Goal.Row, m.Goal.Col,
		e.Algorithm, e.Result.Shortest, e.Result.Explored.Len(), path.Moves())
	if err == nil {
		err = writeCells(w, path, "[", "],[", "]")
	}
	if err == nil {
		_, err = fmt.Fprintf(w, "]%s}\n", pictureJSON(ctx, e))
	}
	return cmp.Or(err, ctx.Err())
}

// pictureJSON returns the member for the line on a picture, or nothing for a maze from none.
func pictureJSON(ctx context.Context, e Export) (text []byte) {
	p := e.Maze.Picture()
	if p == nil {
		return nil
	}
	text = fmt.Appendf(nil, `,"picture":{"width":%d,"height":%d,"route":[`, p.Size.X, p.Size.Y)
	for _, point := range p.Line(ctx, e.Maze.Grid, e.Result.Path) {
		text = fmt.Appendf(text, "[%.1f,%.1f],", point[0], point[1])
	}
	return append(bytes.TrimSuffix(text, []byte(",")), "]}"...)
}

// writeCells writes each cell as ROW,COLUMN, or nothing if there is no path.
func writeCells(w io.Writer, path solver.Path, before, between, after string) error {
	if !path.Found() {
		return nil
	}
	out := bufio.NewWriter(w)
	for cell := range path.Cells() {
		text := strconv.AppendInt(append(out.AvailableBuffer(), before...), int64(cell.Row), 10)
		if _, err := out.Write(strconv.AppendInt(append(text, ','), int64(cell.Col), 10)); err != nil {
			return err
		}
		before = between
	}
	_, _ = out.WriteString(after) // Flush reports the error
	return out.Flush()
}
