package mazefile

import (
	"context"
	"image"
	"io"

	"mazesolver/solver/mazefile/internal/picture"
	"mazesolver/solver/mazefile/internal/raster"
	"mazesolver/solver/mazefile/internal/reading"
)

// Picture is the picture that a maze was read from. It has its Size in pixels, and says
// whether its EndsGuessed. Centre, CellAt and Snap go between pixels and cells, Line
// returns a path in pixels, and Show draws one on it.
type Picture = picture.Source

// Picture returns nil for a maze that was not read from one.
func (m *Maze) Picture() *Picture {
	source, _ := m.source.(*Picture)
	return source
}

// PictureOptions are the part of [Options] for pictures: the ends as StartAt and GoalAt,
// a Crop in hundredths, whether Walls are dark or light, the Faintest line that is wall
// in hundredths of the paper's brightness, and a WallColour. The zero ones say nothing.
type PictureOptions = reading.PictureOptions

// The values of Walls in [PictureOptions].
const (
	DarkWalls  = reading.DarkWalls
	LightWalls = reading.LightWalls
)

// PageError reports a Page, of so many Pages, on which no maze was found. [Options.Maze] chooses another.
type PageError = reading.PageError

// Place is a point of a picture, X and Y from its top left: in pixels, or in Percent.
type Place = reading.Place

// ParsePlace reads "X,Y" in pixels, or shares such as "12.5%,80%".
func ParsePlace(text string) (Place, error) { return reading.ParsePlace(text) }

// Glance returns a page of a picture file, from 1, at a size for showing to someone
// who is choosing Options. For any other file it returns nil.
func Glance(ctx context.Context, r io.Reader, page int) *image.RGBA {
	in, err := reading.NewInput(r)
	if err != nil || !raster.IsPicture(in.Head) {
		return nil
	}
	whole, err := in.All(ctx)
	if err != nil {
		return nil
	}
	decoded, err := raster.Decode(ctx, []byte(whole), max(1, page))
	if err != nil {
		return nil
	}
	return picture.ForScreen(decoded.Image)
}
