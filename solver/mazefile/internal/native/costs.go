package native

import (
	"bufio"
	"context"
	"io"
	"strconv"

	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/mazefile/internal/reading"
)

// CostsStyle names a table of costs.
const CostsStyle = "table of costs"

// CostsLine stands above a table to say that its numbers are costs, 0 included.
const CostsLine = "costs:"

// WriteCosts writes a grid as such a table, with # for a wall and a mark on the
// solution's marked cells. The columns line up.
func WriteCosts(ctx context.Context, w io.Writer, s reading.Solution) error {
	walls, costs, marks := cellset.Walls(s.Grid), cellset.Costs(s.Grid.Costs()), s.Marked(ctx)
	_, dearest := costs.Range()
	width := len(strconv.Itoa(dearest))
	out := bufio.NewWriterSize(w, batchBytes)
	line := []byte(CostsLine + "\n")
	for row := range walls.Rows() {
		for index := walls.Index(row, 0); index < walls.Index(row, walls.Cols()); index++ {
			switch {
			case marks.Has(index):
				line = append(padded(line, width-1), s.Mark...)
			case walls.Has(index):
				line = append(padded(line, width-1), '#')
			default:
				digits := strconv.Itoa(costs.At(index))
				line = append(padded(line, width-len(digits)), digits...)
			}
			line = append(line, ' ')
		}
		line[len(line)-1] = '\n'
		if _, err := out.Write(line); err != nil {
			return err
		}
		line = line[:0]
	}
	return out.Flush()
}

func padded(line []byte, blanks int) []byte { return append(line, "    "[:blanks]...) }
