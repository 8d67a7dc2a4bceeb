package render

import (
	"errors"
	"fmt"
	"image"
	"sort"

	"mazesolver/solver/internal/words"
)

// MaxPixels is the size of the largest picture that is made or read.
const MaxPixels = 250_000_000

// maxCell keeps a marker's letter within what a font can draw.
const maxCell = 1000

// Style is how a whole maze is made into a picture. The zero Style is black on
// white, at a cell size that suits the maze.
type Style struct {
	Cell    int     // pixels a cell
	Thin    bool    // for a grid that is OnLattice
	Palette Palette // Print, if zero
	Title   string  // for PDF
	Paper   Paper   // for PDF; the one of the user's region, if ""
}

// Size returns the pixels that a grid of this size takes, margin included. If the
// picture is too large to make, the error names the largest cell size that fits.
func (s Style) Size(rows, cols int) (image.Point, error) {
	s = s.completed(rows, cols)
	if s.Cell < 1 || s.Cell > maxCell {
		return image.Point{}, fmt.Errorf("the cell size must be from 1 to %s pixels", words.Number(maxCell))
	}
	fits := func(cell int) bool {
		size := Style{Cell: cell, Thin: s.Thin}.size(rows, cols)
		return size.X <= MaxPixels/size.Y
	}
	size := s.size(rows, cols)
	if fits(s.Cell) {
		return size, nil
	}
	tooLarge := fmt.Sprintf("a picture of %s × %s pixels is past the limit of 250 million", words.Number(size.X), words.Number(size.Y))
	largest := sort.Search(s.Cell, func(i int) bool { return !fits(i + 1) })
	if largest == 0 {
		return size, errors.New(tooLarge + ", even at one pixel a cell")
	}
	return size, fmt.Errorf("%s; the largest cell size that fits is %d", tooLarge, largest)
}

// DefaultCell returns the cell size that the zero Style gives a grid.
func DefaultCell(rows, cols int) int { return max(1, min(32, 2000/max(rows, cols, 1))) }

func (s Style) completed(rows, cols int) Style {
	if s.Cell == 0 {
		s.Cell = DefaultCell(rows, cols)
	}
	if s.Palette == (Palette{}) {
		s.Palette = Print()
	}
	return s
}

// view leaves a margin in which a marker on a thin border has room.
func (s Style) view() View {
	margin := s.Cell / 2
	if s.Thin {
		margin = s.Cell
	}
	return View{Cell: float64(s.Cell), Origin: image.Pt(margin, margin), Thin: s.Thin}
}

func (s Style) size(rows, cols int) image.Point {
	v := s.view()
	return v.Size(rows, cols).Add(v.Origin.Mul(2))
}
