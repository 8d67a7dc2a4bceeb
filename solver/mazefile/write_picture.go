package mazefile

import (
	"context"
	"errors"
	"io"

	"mazesolver/solver/render"
)

var errNoLattice = errors.New("thin walls need a maze on a lattice: odd sides, and a wall at every even row and column")

// pictureWriter makes a format of one of the renderer's writers.
func pictureWriter(write func(context.Context, io.Writer, render.Scene, render.Style) error) func(context.Context, io.Writer, Export) error {
	return func(ctx context.Context, w io.Writer, e Export) error {
		m := e.Maze
		if e.Picture.Thin && !render.OnLattice(m.Grid) {
			return errNoLattice
		}
		return write(ctx, w, m.Scene(ctx, e.Result), e.Picture)
	}
}
