package mazefile

import (
	"bufio"
	"context"
	"encoding/binary"
	"io"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// WriteText writes a grid as native text with P on every cell of path: 0 for open,
// 1 for wall, a space between cells, and a newline after each row. Given the zero
// Path, it puts P on the grid's own marked cells.
func WriteText(w io.Writer, grid *solver.Grid, path solver.Path) error {
	return nativeLayout.write(context.Background(), w, Export{Maze: &Maze{Grid: grid}, Result: solver.Result{Path: path}})
}

func writeNative(ctx context.Context, w io.Writer, e Export) error {
	return nativeLayout.write(ctx, w, e)
}

// marked returns the cells that get a mark.
func (e Export) marked(ctx context.Context) *bitgrid.Plane {
	if !e.Result.Path.Found() {
		return (*bitgrid.Plane)(e.Maze.Grid.Marks())
	}
	marks, n := e.Maze.walls().Blank(), 0
	for cell := range e.Result.Path.Cells() {
		if n++; n&0xFFFF == 0 && ctx.Err() != nil {
			break
		}
		if marks.Inside(cell.Row, cell.Col) {
			marks.Set(marks.Index(cell.Row, cell.Col))
		}
	}
	return marks
}

func (l layout) write(ctx context.Context, w io.Writer, e Export) error {
	walls, marks := e.Maze.walls(), e.marked(ctx)
	step := 1 + len(l.separator)

	// The text of four cells, for each way that they can be walls.
	var fours [16]uint64
	digits := [2]string{"0", "1"}
	if l.inverted {
		digits = [2]string{"1", "0"}
	}
	for bits := range fours {
		var text [8]byte
		for i := range 4 {
			copy(text[i*step:], digits[bits>>i&1]+l.separator)
		}
		fours[bits] = binary.LittleEndian.Uint64(text[:])
	}

	out := bufio.NewWriterSize(w, min(1<<16, walls.Rows()*(l.rowBytes(walls.Cols())+len(l.lineEnd))))
	text := make([]byte, walls.Stride()*step+8)
	for row := range walls.Rows() {
		at := 0
		for _, word := range walls.Row(row) {
			for range 16 {
				binary.LittleEndian.PutUint64(text[at:], fours[word&15])
				word, at = word>>4, at+4*step
			}
		}
		for col := range bitgrid.Ones(marks.Row(row), 0, walls.Cols()) {
			text[col*step] = 'P'
		}
		if _, err := out.Write(append(text[:l.rowBytes(walls.Cols())], l.lineEnd...)); err != nil {
			return err
		}
	}
	return out.Flush()
}
