package mazefile

import (
	"bufio"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"slices"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/render"
)

// source is a file that a maze was read from, and that a path can be added to.
type source interface {
	write(ctx context.Context, w io.Writer, e Export) error
}

// HasSource reports whether the maze can be written in the [Source] format.
func (m *Maze) HasSource() bool { return m.source != nil }

// PathMark returns the symbol that the [Source] format puts on a path in text: P,
// unless the file uses P for something else.
func (m *Maze) PathMark() string {
	if _, onlyDigits := m.source.(layout); onlyDigits {
		return "P"
	}
	for _, mark := range strings.Fields("P * + o ~ x • ·") {
		if !slices.ContainsFunc(m.Symbols, func(s Symbol) bool { return s.Text == mark && (s.Role != RolePath || !m.Path.Found()) }) {
			return mark
		}
	}
	return "¤"
}

func writeSource(ctx context.Context, w io.Writer, e Export) error {
	if !e.Maze.HasSource() {
		return errors.New("this maze was not read from a file, so it has no style to keep")
	}
	return e.Maze.source.write(ctx, w, e)
}

// write copies the text with the mark on the path's cells. Markers stay, so that
// the copy opens with the same ends, and a path that the file held is rubbed out.
func (t *table) write(ctx context.Context, w io.Writer, e Export) error {
	marked, mark, floor := e.marked(ctx), e.Maze.PathMark(), "0"
	roles := map[string]Role{}
	for _, s := range slices.Backward(e.Maze.Symbols) {
		if roles[s.Text] = s.Role; s.Role == RoleOpen {
			floor = s.Text
		}
	}
	out, copied := bufio.NewWriter(w), 0
	var cells []cell
	for row := 0; row < t.rows && ctx.Err() == nil; row++ {
		cells = t.fullRow(row, cells[:0])
		filled := 0 // characters added past the end of the line
		for col, c := range cells {
			symbol := mark
			switch role := roles[c.symbol]; {
			case role == RoleStart || role == RoleGoal || c.from < copied:
				continue
			case t.roles[thinWall] != "" && t.text[c.from:c.to] == "_": // also the wall below
				continue
			case marked.At(row, col):
			case role == RolePath && e.Maze.Path.Found():
				symbol = floor
			default:
				continue
			}
			_, _ = out.WriteString(t.text[copied:c.from]) // Flush reports any error
			if c.gap > 0 {
				_, _ = out.WriteString(strings.Repeat(t.filler, max(0, c.gap-filled)))
			}
			_, _ = out.WriteString(symbol)
			if copied = c.to; c.from == c.to {
				filled = c.gap
				if t.filler == blank {
					filled++
				}
			}
		}
	}
	_, _ = out.WriteString(t.text[copied:])
	return out.Flush()
}

// write draws the path on the picture, and writes that as a PNG.
func (p picture) write(ctx context.Context, w io.Writer, e Export) error {
	original, _, err := decodePicture(ctx, p.data)
	if err != nil {
		return err
	}
	drawn := image.NewRGBA(original.Bounds())
	for y := 0; y < drawn.Rect.Dy() && ctx.Err() == nil; y++ {
		draw.Draw(drawn, image.Rect(0, y, drawn.Rect.Dx(), y+1), original, image.Pt(0, y), draw.Src)
	}
	dot := func(cell solver.Point) image.Rectangle {
		return image.Rect(0, 0, p.lineWidth, p.lineWidth).Add(p.centre(cell)).Sub(image.Pt(p.lineWidth/2, p.lineWidth/2))
	}
	ink, previous := image.NewUniform(render.Light().Path), e.Result.Path.Start()
	for cell := range e.Result.Path.Cells() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		draw.Draw(drawn, dot(previous).Union(dot(cell)), ink, image.Point{}, draw.Src)
		previous = cell
	}
	return png.Encode(w, drawn)
}
