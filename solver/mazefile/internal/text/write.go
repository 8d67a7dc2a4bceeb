package text

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"

	"mazesolver/solver/mazefile/internal/reading"
)

// Write copies the text with the mark on the path's cells. Markers stay, so that
// the copy opens with the same ends, and a path that the file held is rubbed out.
func (t *table) Write(ctx context.Context, w io.Writer, solution reading.Solution) error {
	marked, mark, floor := solution.Marked(ctx), solution.Mark, "0"
	roles := map[string]reading.Role{}
	for _, s := range slices.Backward(t.symbols) {
		if roles[s.Text] = s.Role; s.Role == reading.Open {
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
			case role == reading.Start || role == reading.Goal || c.from < copied:
				continue
			case t.roles[thinWall] != "" && t.text[c.from:c.to] == "_": // also the wall below
				continue
			case marked.At(row, col):
			case role == reading.Path && solution.HadPath:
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
