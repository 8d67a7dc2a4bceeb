// Package picture reads a maze from a picture: pixels to walls and ends, with a
// way back to the pixels for drawing the path.
package picture

import (
	"context"
	"image"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/internal/reading"
)

// Decode reads a PNG, GIF, BMP or JPEG.
func Decode(ctx context.Context, in *reading.Input, o reading.Options) (reading.Reading, error) {
	if !isPicture(in.Head) {
		return reading.Reading{}, reading.ErrOtherFormat
	}
	whole, err := in.All(ctx)
	if err != nil {
		return reading.Reading{}, err
	}
	data := []byte(whole)
	img, kind, err := decodePicture(ctx, data)
	if err != nil {
		return reading.Reading{}, err
	}
	r, place, stamped := readStamped(ctx, img, data)
	if !stamped {
		r, place, err = readUnknown(ctx, img, o)
	} else if o.Invert {
		r = r.Inverted()
	}
	if err != nil {
		return reading.Reading{}, err
	}
	r.Source = source{data: data, centre: place.centre, lineWidth: max(1, place.room/roomsPerLine)}
	r.Style = strings.ToUpper(kind) + " picture, " + r.Style
	if len(o.Roles) > 0 {
		r.Note("A picture has no symbols, so those named were not used.")
	}
	return r, nil
}

// roomsPerLine makes a drawn path plain to see, and still clear of the walls.
const roomsPerLine = 3

// readUnknown parts a picture into wall and floor, and recovers the grid from that.
func readUnknown(ctx context.Context, img image.Image, o reading.Options) (r reading.Reading, place placement, err error) {
	ink, err := separateInks(ctx, img, o.Invert)
	if err != nil {
		return r, place, err
	}
	box, cropped := mazeBounds(ink.walls)
	if l, ok := findLattice(ctx, ink.walls, box); ok {
		r, err = l.read(ctx, ink.walls)
		place = l.placement()
	} else {
		r, err = readPixels(ctx, ink.walls, box)
		place = pixelPlacement(box)
		r.LooksInverted = ink.darkGround && !o.Invert // a lattice has made sense as it is
		if r.LooksInverted {
			r.Doubts = append(r.Doubts, reading.InversionDoubt(o))
		}
	}
	if err != nil {
		return r, place, err
	}
	if cropped {
		r.Note("A caption or other marks outside the maze's frame were left out.")
	}
	readColouredEnds(ctx, &r, ink.spots(ctx, box, place.room), place)
	return r, place, nil
}

// placement relates a picture's pixels to the cells read from it.
type placement struct {
	centre func(solver.Point) image.Point
	cellAt func(image.Point) solver.Point
	room   int // a corridor's width in pixels
}
