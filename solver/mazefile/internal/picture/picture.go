// Package picture reads a maze from a picture: pixels to walls and ends, with a
// way back to the pixels for drawing the path.
package picture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/internal/raster"
	"mazesolver/solver/mazefile/internal/reading"
	"mazesolver/solver/mazefile/internal/survey"
)

// found is a reading of a picture, and where its cells lie.
type found struct {
	reading.Reading
	place   placement
	exact   bool // each cell is plain to see, so a missing path or missing ends are no doubt
	guessed bool // the ends are
}

// placement relates a picture's pixels to the cells read from it.
type placement struct {
	centre func(solver.Point) image.Point
	cellAt func(image.Point) solver.Point
	room   int // a corridor's width in pixels
	grain  int // a cell's width in pixels, if the maze follows no grid; otherwise 0
}

// Decode reads a picture in any format that package raster knows.
func Decode(ctx context.Context, in *reading.Input, o reading.Options) (reading.Reading, error) {
	if !raster.IsPicture(in.Head) {
		return reading.Reading{}, reading.ErrOtherFormat
	}
	whole, err := in.All(ctx)
	if err != nil {
		return reading.Reading{}, err
	}
	data := []byte(whole)
	page, err := raster.Decode(ctx, data, max(1, o.Maze))
	if err != nil {
		return reading.Reading{}, err
	}
	f, err := readPage(ctx, page.Image, data, o)
	if err != nil && page.Pages > 1 {
		err = fmt.Errorf("page %d of %d: %w", max(1, o.Maze), page.Pages, err)
	}
	if err != nil {
		return reading.Reading{}, err
	}
	if !f.exact && !f.hasPath(ctx) {
		f.guessed = true
		f.Note("No path was found in the picture. The ends may be wrong, or a blot may close a corridor.")
	}
	f.Source = newSource(data, page, f)
	f.Style, f.Mazes = page.Kind+" picture, "+f.Style, page.Pages
	if len(o.Roles) > 0 {
		f.Note("A picture has no symbols, so those named were not used.")
	}
	return f.Reading, nil
}

// readPage tries the readers from the surest to the most general.
func readPage(ctx context.Context, img image.Image, data []byte, o reading.Options) (found, error) {
	box := cropOf(o.Picture, img.Bounds().Size())
	clicks, err := clicksOf(o.Picture, img.Bounds().Size(), box)
	if err != nil {
		return found{}, err
	}
	if isToned := o.Picture.Faintest > 0 || o.Picture.WallColour != nil; isToned {
		f, err := readSurveyed(ctx, raster.Cropped(img, box), o, clicks)
		return f.movedBy(box.Min), err
	}
	if f, ok := readStamped(ctx, img, data); ok && box == img.Bounds() && o.Picture.Walls == "" {
		if f.Reading = f.InvertedIf(o.Invert); f.takeClicks(clicks) {
			return f, nil
		}
	}
	f, err := readUnknown(ctx, raster.Cropped(img, box), o, clicks)
	return f.movedBy(box.Min), err
}

// readUnknown keeps a plain reading whose ends are clear. Otherwise a survey may do better.
func readUnknown(ctx context.Context, img image.Image, o reading.Options, clicks clicks) (found, error) {
	plain, plainErr := readPlain(ctx, img, o)
	isSound := plainErr == nil && (plain.exact || plain.showsEnds(ctx) || !plain.isOverFine())
	isPlain := plainErr == nil && plain.takeClicks(clicks)
	if isPlain && isSound && (plain.exact || plain.showsEnds(ctx)) {
		return plain, nil
	}
	surveyed, err := readSurveyed(ctx, img, o, clicks)
	switch {
	case !isPlain && errors.Is(err, survey.ErrNoMaze) && !errors.Is(plainErr, errNoLattice):
		return found{}, cmp.Or(plainErr, err)
	case !isPlain:
		return surveyed, err
	case err != nil || !surveyed.hasPath(ctx) || surveyed.guessed && (isSound || surveyed.showsNoEnds()):
		if plain.guessed = !isSound || !plain.showsEnds(ctx); plain.guessed {
			plain.Note(survey.NoEnds)
		}
		return plain, nil
	}
	withEnds := plain
	if ends := surveyed.endPixels(); isSound && withEnds.takeClicks(ends) && withEnds.hasPath(ctx) {
		return withEnds, nil
	}
	return surveyed, nil
}

func (f found) showsEnds(ctx context.Context) bool {
	ends := f.Ends(ctx)
	return ends.StartFrom != reading.FromOrder && ends.GoalFrom != reading.FromOrder
}

func (f found) showsNoEnds() bool {
	return slices.ContainsFunc(f.Doubts, func(d reading.Doubt) bool { return d.Text == survey.NoEnds })
}

// isOverFine reports whether hardly any corridor is one cell wide. That is so of an
// open field, but also of a lattice that fits only because its cells are tiny.
func (f found) isOverFine() bool {
	const narrowOneIn = 10
	walls, open, narrow := f.Walls(), 0, 0
	for row := 1; row < min(walls.Rows()-1, cellsTried); row++ {
		for col := 1; col < min(walls.Cols()-1, cellsTried); col++ {
			if walls.At(row, col) {
				continue
			}
			if open++; walls.At(row-1, col) && walls.At(row+1, col) || walls.At(row, col-1) && walls.At(row, col+1) {
				narrow++
			}
		}
	}
	return narrowOneIn*narrow < open
}

func (f found) hasPath(ctx context.Context) bool { return f.path(ctx).Found() }

func (f found) path(ctx context.Context) solver.Path {
	ends := f.Ends(ctx)
	result, _ := solver.Solve(ctx, f.Grid, ends.Start, ends.Goal, solver.BFS) // any error leaves no path
	return result.Path
}

// movedBy puts a reading of a part back in the whole picture.
func (f found) movedBy(offset image.Point) found {
	f.place = f.place.within(offset, 1)
	return f
}

// within returns the placement in a picture that is so many times larger, and in which this one begins at an offset.
func (p placement) within(offset image.Point, scale int) placement {
	if offset == (image.Point{}) && scale == 1 {
		return p
	}
	return placement{
		centre: func(cell solver.Point) image.Point {
			return p.centre(cell).Mul(scale).Add(offset).Add(image.Pt(scale/2, scale/2))
		},
		cellAt: func(pixel image.Point) solver.Point { return p.cellAt(pixel.Sub(offset).Div(scale)) },
		room:   p.room * scale, grain: p.grain * scale,
	}
}
