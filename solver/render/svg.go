package render

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"image/color"
	"io"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

// WriteSVG writes a scene's walls, route and ends as SVG. Each run of wall is one
// rectangle and each straight stretch of path one segment, which keeps it small.
func WriteSVG(ctx context.Context, w io.Writer, scene Scene, style Style) error {
	walls := scene.Walls.cells
	size, err := style.Size(walls.Rows(), walls.Cols())
	if err != nil {
		return err
	}
	style = style.completed(walls.Rows(), walls.Cols())
	scene.SmallestMarker = 0
	s := svgFile{bufio.NewWriter(w), style.view(), style.Palette}

	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n", size.X, size.Y)
	s.rect(image.Rectangle{Max: size}, 0, s.palette.Background)
	s.rect(image.Rectangle{Min: s.view.Origin, Max: size.Sub(s.view.Origin)}, 0, s.palette.Floor)
	s.walls(ctx, walls)
	if scene.Route != nil {
		s.path(ctx, scene.Route.path)
	}
	for i, cell := range scene.Ends {
		s.end(cell, endMarkers[i], max(1, scene.markerSide(s.view)), [2]color.RGBA{s.palette.Start, s.palette.Goal}[i])
	}
	fmt.Fprintln(s, "</svg>")
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.Flush()
}

type svgFile struct {
	*bufio.Writer
	view    View
	palette Palette
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s svgFile) rect(r image.Rectangle, radius float64, fill color.RGBA) {
	fmt.Fprintf(s, `<rect x="%d" y="%d" width="%d" height="%d" rx="%.1f" ry="%.1f" fill="%s"/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), radius, radius, hex(fill))
}

// walls writes the runs along rows, and runs down columns for what they leave.
func (s svgFile) walls(ctx context.Context, walls *bitgrid.Plane) {
	fmt.Fprintf(s, `<path fill="%s" shape-rendering="crispEdges" d="`, hex(s.palette.Wall))
	drawnAbove := make([]int, walls.Cols()) // by column, the first row that no downward run covers
	for row := 0; row < walls.Rows() && ctx.Err() == nil; row++ {
		for col := 0; col < walls.Cols(); col++ {
			if !walls.At(row, col) {
				continue
			}
			first := solver.Point{Row: row, Col: col}
			for walls.At(row, col+1) {
				col++
			}
			last := solver.Point{Row: row, Col: col}
			if first == last {
				if row < drawnAbove[col] {
					continue
				}
				for walls.At(last.Row+1, col) {
					last.Row++
				}
				drawnAbove[col] = last.Row + 1
			}
			run := s.view.Bounds(first).Union(s.view.Bounds(last))
			fmt.Fprintf(s, "M%d %dh%dv%dh-%[3]dz", run.Min.X, run.Min.Y, run.Dx(), run.Dy())
		}
	}
	fmt.Fprintln(s, `"/>`)
}

func (s svgFile) path(ctx context.Context, path solver.Path) {
	fmt.Fprintf(s, `<polyline fill="none" stroke="%s" stroke-width="%d" stroke-linejoin="round" stroke-linecap="round" points="`,
		hex(s.palette.Path), min(s.view.lineWidth(), s.view.room()))
	corner := path.Start()
	previous := corner
	s.point(corner)
	for cell := range path.Cells() {
		if cell.Row != corner.Row && cell.Col != corner.Col {
			if ctx.Err() != nil {
				return
			}
			corner = previous
			s.point(corner)
		}
		previous = cell
	}
	s.point(path.Goal())
	fmt.Fprintln(s, `"/>`)
}

func (s svgFile) point(cell solver.Point) {
	box := s.view.Bounds(cell)
	fmt.Fprintf(s, "%g,%g ", float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2)
}

func (s svgFile) end(cell solver.Point, marker endMarker, side int, fill color.RGBA) {
	centre := s.view.Centre(cell)
	s.rect(squareAround(centre, side), marker.rounding*float64(side), fill)
	if side >= smallestLetteredMarker {
		fmt.Fprintf(s, `<text x="%d" y="%d" font-family="sans-serif" font-weight="bold" font-size="%d" text-anchor="middle" fill="%s">%s</text>`+"\n",
			centre.X, centre.Y+side/4, side*2/3, hex(s.palette.Letter), marker.letter)
	}
}
