package mazefile

import (
	"bytes"
	"context"
	"encoding/binary"
	"strings"
	"sync"
	"sync/atomic"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

const nativeStyle = "0/1 text"

// layout is the shape of regular 0/1 text: every line alike, and nothing else in
// the file.
type layout struct {
	separator string // one byte, or none
	lineEnd   string // with any trailing separator
	inverted  bool   // 0 is wall
}

var nativeLayout = layout{separator: " ", lineEnd: "\n"}

func (l layout) rowBytes(cols int) int { return cols*(1+len(l.separator)) - len(l.separator) }

// readNative is the fast way through regular 0/1 text. The first line and the
// file's size give the maze's size before it is read, and where each row lies, so
// all processors read at once and nothing is held but the grid. For any other
// file it returns nil, nil.
func readNative(ctx context.Context, in input, o Options) (*Maze, error) {
	l, cols, ok := sniffLayout(in)
	if !ok || len(o.Roles) > 0 {
		return nil, nil
	}
	l.inverted = o.Invert
	lineBytes := l.rowBytes(cols) + len(l.lineEnd)
	rows, rest := int(in.Size()/int64(lineBytes)), int(in.Size()%int64(lineBytes))
	if rest >= l.rowBytes(cols) { // no final newline
		rows++
	} else if rest > 0 {
		return nil, nil
	}
	if rows < 1 {
		return nil, nil
	}
	grid, err := solver.NewGrid(rows, cols)
	if err != nil {
		return nil, err
	}

	m := &Maze{Grid: grid, Style: nativeStyle, Native: l.separator == " " || cols == 1, source: l}
	marks := sync.OnceValue(m.walls().Blank)
	var irregular, marked atomic.Bool
	bitgrid.InBands(rows, func(first, end int) {
		batch := max(1, 1<<16/lineBytes)
		buffer := make([]byte, batch*lineBytes)
		for row := first; row < end && !irregular.Load() && ctx.Err() == nil; row += batch {
			lines := min(batch, end-row)
			n, _ := in.ReadAt(buffer[:lines*lineBytes], int64(row)*int64(lineBytes))
			if n < lines*lineBytes-len(l.lineEnd) {
				irregular.Store(true) // the general reader meets the error again, and reports it
				return
			}
			for i := range lines {
				line := buffer[i*lineBytes : min((i+1)*lineBytes, n)]
				cells, ending := line[:l.rowBytes(cols)], line[l.rowBytes(cols):]
				ok := strings.HasPrefix(l.lineEnd, string(ending))
				if ok && !l.parseRow(cells, m.walls().Row(row+i)) {
					ok = l.parseSlowly(cells, 0, m.walls().Row(row+i), marks().Row(row+i))
					marked.Store(true)
				}
				if !ok {
					irregular.Store(true)
				}
			}
		}
	})
	if irregular.Load() {
		return nil, nil
	}
	if marked.Load() {
		m.Marks = (*solver.CellSet)(marks())
	}
	walls, path := m.walls().Count(), m.Marks.Len()
	m.Symbols = byFrequency([]Symbol{{"0", rows*cols - walls - path, RoleOpen}, {"1", walls, RoleWall}, {"P", path, RolePath}})
	return m, nil
}

// sniffLayout reads the layout from the first line.
func sniffLayout(in input) (l layout, cols int, ok bool) {
	head := make([]byte, min(in.Size(), 2*solver.MaxSide+8))
	n, _ := in.ReadAt(head, 0)
	line, _, found := bytes.Cut(head[:n], []byte("\n"))
	cells := bytes.TrimRight(line, "\r ,;\t")
	if !found || len(cells) == 0 {
		return l, 0, false
	}
	l.lineEnd = string(line[len(cells):]) + "\n"
	if len(cells) > 1 && strings.IndexByte(" ,;\t", cells[1]) >= 0 {
		l.separator = string(cells[1:2])
	}
	cols = (len(cells) + len(l.separator)) / (1 + len(l.separator))
	scratch := make([]uint64, cols/64+1)
	if l.rowBytes(cols) != len(cells) || !l.parseSlowly(cells, 0, scratch, scratch) {
		return l, 0, false
	}
	// A size line such as "10" or "11 11" can pass for a row, but not the next line too.
	second := head[min(n, len(line)+1):n]
	if end := bytes.IndexByte(second, '\n'); end >= 0 && end != len(line) {
		return l, 0, false
	}
	return l, cols, true
}

// parseRow packs a row of 0 and 1 into words, and reports whether it held nothing
// else. It takes eight bytes at a time: XOR with the text of open cells leaves a 1
// for each wall, and a multiplication gathers those into the top byte.
func (l layout) parseRow(text []byte, walls []uint64) bool {
	whole, stray := 0, uint64(0)
	if l.separator == "" {
		const ones, gather = 0x0101010101010101, 0x0102040810204080
		for rest := text; len(rest) >= 64; rest, whole = rest[64:], whole+1 {
			var word uint64
			for i := 56; i >= 0; i -= 8 {
				bits := load(rest[i:i+8]) ^ ones*'0'
				word, stray = word<<8|bits*gather>>56, stray|bits&^ones
			}
			walls[whole] = word
		}
	} else {
		const ones, gather = 0x0001000100010001, 0x0100020004000800
		open := ones * ('0' | uint64(l.separator[0])<<8)
		for rest := text; len(rest) >= 128; rest, whole = rest[128:], whole+1 {
			var word uint64
			for i := 112; i >= 0; i -= 16 {
				low, high := load(rest[i:i+8])^open, load(rest[i+8:i+16])^open
				word, stray = word<<8|(low|high<<4)*gather>>56, stray|(low|high)&^ones
			}
			walls[whole] = word
		}
	}
	if stray != 0 {
		clear(walls)
		return false
	}
	return l.parseSlowly(text, 64*whole, walls, nil)
}

func load(eight []byte) uint64 { return binary.LittleEndian.Uint64(eight) }

// parseSlowly reads a row from a column on, and reports whether it was regular.
// Without words to put marks in, a P is not.
func (l layout) parseSlowly(text []byte, col int, walls, marks []uint64) bool {
	step := 1 + len(l.separator)
	for at := col * step; at < len(text); at, col = at+step, col+1 {
		switch symbol := text[at]; {
		case step == 2 && at+1 < len(text) && text[at+1] != l.separator[0]:
			return false
		case symbol&^1 == '0':
			walls[col/64] |= uint64(symbol&1) << (col % 64)
		case symbol == 'P' && marks != nil:
			marks[col/64] |= 1 << (col % 64)
		default:
			return false
		}
	}
	return true
}
