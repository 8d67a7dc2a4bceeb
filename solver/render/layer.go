package render

import (
	"context"
	"encoding/binary"
	"sync"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/internal/cellset"
)

const (
	full     = 64 // the coverage of a block whose cells are all set
	topLevel = 17 // one block holds the longest side
)

// Layer is a set of cells that can be drawn at any zoom for the cost of the
// pixels. For that it keeps an overview: at level n, how much of each block of
// 2ⁿ × 2ⁿ cells is set. Such blocks hold whole periods of a maze's lattice, so
// their tone is even.
type Layer struct {
	cells *bitgrid.Plane

	building sync.Mutex
	levels   [][]uint8 // from level 2 up; the two below are read from cells
}

// NewLayer returns the layer for a set, which must not change afterwards. For a
// nil set it returns a nil layer, which draws nothing.
func NewLayer(set *solver.CellSet) *Layer {
	if set == nil {
		return nil
	}
	return &Layer{cells: cellset.Plane(set)}
}

// prepare builds the overview if it is not there yet.
func (l *Layer) prepare(ctx context.Context) {
	l.building.Lock()
	defer l.building.Unlock()
	for level := len(l.levels) + 2; level <= topLevel; level++ {
		blocks := l.shrink(ctx, level)
		if ctx.Err() != nil {
			return
		}
		l.levels = append(l.levels, blocks)
	}
}

// shrink makes a level from the one below it.
func (l *Layer) shrink(ctx context.Context, level int) []uint8 {
	rows, cols := l.size(level)
	rowsBelow, colsBelow := l.size(level - 1)
	blocks := make([]uint8, rows*cols)
	bitgrid.InBands(rows, func(first, end int) {
		upper, lower := make([]uint8, 2*cols), make([]uint8, 2*cols)
		for row := first; row < end && ctx.Err() == nil; row++ {
			// At an odd edge the last block counts twice, which keeps its tone.
			copy(upper, l.coverage(level-1, 2*row, 0, upper[:colsBelow]))
			copy(lower, l.coverage(level-1, min(2*row+1, rowsBelow-1), 0, lower[:colsBelow]))
			upper[2*cols-1], lower[2*cols-1] = upper[colsBelow-1], lower[colsBelow-1]
			for col := range cols {
				sum := int(upper[2*col]) + int(upper[2*col+1]) + int(lower[2*col]) + int(lower[2*col+1])
				blocks[row*cols+col] = uint8((sum + 3) / 4) // rounded up, so that no cell vanishes
			}
		}
	})
	return blocks
}

// size returns the rows and columns of blocks at a level.
func (l *Layer) size(level int) (rows, cols int) {
	return (l.cells.Rows()-1)>>level + 1, (l.cells.Cols()-1)>>level + 1
}

// coverage returns len(scratch) blocks of one row at a level above 0.
func (l *Layer) coverage(level, row, first int, scratch []uint8) []uint8 {
	if level > 1 {
		_, cols := l.size(level)
		return l.levels[level-2][row*cols+first:][:len(scratch)]
	}
	upper, lower := l.cells.Row(2*row), l.cells.Row(2*row+1)
	var blocks [32]uint8 // those of one word
	for rest := scratch; len(rest) > 0; {
		a, b := upper[first>>5], lower[first>>5]
		for i := 0; i < len(blocks); i += 4 {
			binary.LittleEndian.PutUint32(blocks[i:], halfCoverage[uint8(a)]+halfCoverage[uint8(b)])
			a, b = a>>8, b>>8
		}
		n := copy(rest, blocks[first&31:])
		rest, first = rest[n:], first+n
	}
	return scratch
}

// halfCoverage is what eight cells of one row add to four blocks, a byte to each.
var halfCoverage = func() (table [256]uint32) {
	for cells := range table {
		for i := range 8 {
			table[cells] += uint32(cells>>i&1) * full / 4 << (i / 2 * 8)
		}
	}
	return table
}()
