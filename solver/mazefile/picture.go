package mazefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"strings"

	// Each of these registers its format.
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp" // and so does this

	"mazesolver/solver"
	"mazesolver/solver/internal/stamp"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/render"
)

func isPicture(data []byte) bool {
	for _, magic := range []string{"\x89PNG", "GIF87a", "GIF89a", "\xFF\xD8\xFF"} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return true
		}
	}
	return len(data) > 18 && bytes.HasPrefix(data, []byte("BM")) && data[16] == 0 && data[17] == 0
}

// picture is a picture file, and where its maze's cells lie in it.
type picture struct {
	data      []byte
	centre    func(solver.Point) image.Point
	lineWidth int // of a path drawn on it
}

func readPicture(ctx context.Context, data []byte, o Options) (*Maze, error) {
	img, kind, err := decodePicture(ctx, data)
	if err != nil {
		return nil, err
	}
	m, p := readStamped(ctx, img, data)
	if m == nil {
		if m, p, err = readUnknown(ctx, img, o); err != nil {
			return nil, err
		}
	} else if o.Invert {
		m.invert()
	}
	p.data = data
	m.source, m.Style = p, strings.ToUpper(kind)+" picture, "+m.Style
	if len(o.Roles) > 0 {
		m.note("A picture has no symbols, so those named were not used.")
	}
	return m, nil
}

// decodePicture checks the size that a picture claims before it takes the memory.
func decodePicture(ctx context.Context, data []byte) (img image.Image, kind string, err error) {
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil {
		width, height := config.Width, config.Height
		if width < 1 || height < 1 {
			return nil, "", errors.New("the picture is empty")
		}
		if width > render.MaxPixels/height {
			return nil, "", fmt.Errorf("a picture of %s × %s pixels is past the limit of 250 million", words.Number(width), words.Number(height))
		}
		if img = decodeQuickly(ctx, data, config); img == nil {
			img, _, err = image.Decode(cancellable{ctx, bytes.NewReader(data)})
		}
	}
	if err != nil {
		return nil, "", fmt.Errorf("the picture is damaged, or of a kind that is not read (%w)", err)
	}
	if img.Bounds().Min != (image.Point{}) || img.Bounds().Empty() {
		return nil, "", errors.New("the picture's first frame does not fill it")
	}
	return img, kind, nil
}

// cancellable stops a decoder that knows nothing of contexts.
type cancellable struct {
	ctx context.Context
	r   io.Reader
}

func (c cancellable) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}

// readStamped reads a picture that this program exported, by the layout noted in
// it. For any other it returns nil.
func readStamped(ctx context.Context, img image.Image, data []byte) (*Maze, picture) {
	s, found := stamp.Find(data)
	if !found || s.Cell < 1 || s.Margin < 0 || solver.CheckSize(s.Rows, s.Cols) != nil {
		return nil, picture{}
	}
	view := render.View{Cell: float64(s.Cell), Origin: image.Pt(s.Margin, s.Margin), Thin: s.Thin}
	if view.Size(s.Rows, s.Cols).Add(view.Origin.Mul(2)) != img.Bounds().Size() {
		return nil, picture{}
	}
	grid, _ := solver.NewGrid(s.Rows, s.Cols) // the size has been checked
	m := &Maze{Grid: grid, Style: "exported by Maze Solver"}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 24 }
	at := colourReader(img)
	for row := 0; row < s.Rows && ctx.Err() == nil; row++ {
		for col := range s.Cols {
			centre := view.Centre(solver.Point{Row: row, Col: col})
			if c := at(centre.X, centre.Y); near(c.R, s.Wall.R) && near(c.G, s.Wall.G) && near(c.B, s.Wall.B) {
				m.walls().Put(row, col, true)
			}
		}
	}
	if grid.Contains(s.Start) && grid.Contains(s.Goal) {
		grid.Set(s.Start, solver.Open)
		grid.Set(s.Goal, solver.Open)
		m.clues = clues{starts: []solver.Point{s.Start}, goals: []solver.Point{s.Goal}}
	}
	return m, picture{centre: view.Centre, lineWidth: max(1, s.Cell/3)}
}

// colourReader returns a function that gives a pixel as it looks on white paper.
func colourReader(img image.Image) func(x, y int) color.RGBA {
	// Every picture that the decoders make has this method, which does not allocate.
	typed := img.(image.RGBA64Image)
	if paletted, ok := img.(*image.Paletted); ok {
		colours := paletteOnWhite(paletted.Palette)
		return func(x, y int) color.RGBA { return colours[paletted.ColorIndexAt(x, y)] }
	}
	return func(x, y int) color.RGBA { return onWhite(typed.RGBA64At(x, y).RGBA()) }
}

func paletteOnWhite(palette color.Palette) (colours [256]color.RGBA) {
	for i, c := range palette[:min(len(palette), 256)] {
		colours[i] = onWhite(c.RGBA())
	}
	return colours
}

func onWhite(r, g, b, a uint32) color.RGBA {
	paper := 0xFFFF - a
	return color.RGBA{R: uint8((r + paper) >> 8), G: uint8((g + paper) >> 8), B: uint8((b + paper) >> 8), A: 0xFF}
}

// readUnknown parts a picture into wall and floor, and recovers the grid from that.
func readUnknown(ctx context.Context, img image.Image, o Options) (*Maze, picture, error) {
	ink, err := separateInks(ctx, img, o.Invert)
	if err != nil {
		return nil, picture{}, err
	}
	box, cropped := mazeBounds(ink.walls)
	var m *Maze
	var place placement
	if l, ok := findLattice(ctx, ink.walls, box); ok {
		m, err = l.read(ctx, ink.walls)
		place = l.placement()
		ink.darkGround = false // it has made sense as it is
	} else {
		m, err = readPixels(ctx, ink.walls, box)
		place = pixelPlacement(box)
	}
	if err != nil {
		return nil, picture{}, err
	}
	if cropped {
		m.note("A caption or other marks outside the maze's frame were left out.")
	}
	m.LooksInverted = ink.darkGround
	m.readColouredEnds(ctx, ink.spots(ctx, box, place.room), place)
	return m, picture{centre: place.centre, lineWidth: max(1, place.room/3)}, nil
}

// placement relates a picture's pixels to the cells read from it.
type placement struct {
	centre func(solver.Point) image.Point
	cellAt func(image.Point) solver.Point
	room   int
}
