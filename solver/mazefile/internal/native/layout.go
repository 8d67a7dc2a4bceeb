// Package native reads and writes regular text, of 0 and 1 or of costs: every line alike, and nothing
// else in the file. It is the fast way, and holds nothing in memory but the grid.
package native

import (
	"bytes"
	"strings"
)

// Style names such text.
const Style = "0/1 text"

// Layout is the shape of regular 0/1 text.
type Layout struct {
	separator string // one byte, or none
	lineEnd   string // with any trailing separator
	inverted  bool   // 0 is wall
}

// Plain is the layout of an export.
var Plain = Layout{separator: " ", lineEnd: "\n"}

func (l Layout) cellBytes() int         { return 1 + len(l.separator) }
func (l Layout) rowBytes(cols int) int  { return cols*l.cellBytes() - len(l.separator) }
func (l Layout) lineBytes(cols int) int { return l.rowBytes(cols) + len(l.lineEnd) }

// sniff reads the layout from the first line.
func sniff(head []byte) (l Layout, cols int, ok bool) {
	line, rest, found := bytes.Cut(head, []byte("\n"))
	cells := bytes.TrimRight(line, "\r ,;\t")
	if !found || len(cells) == 0 {
		return l, 0, false
	}
	l.lineEnd = string(line[len(cells):]) + "\n"
	if len(cells) > 1 && strings.IndexByte(" ,;\t", cells[1]) >= 0 {
		l.separator = string(cells[1:2])
	}
	cols = (len(cells) + len(l.separator)) / l.cellBytes()
	scratch := make([]uint64, cols/64+1)
	if l.rowBytes(cols) != len(cells) || !l.parseSlowly(cells, 0, scratch, scratch) {
		return l, 0, false
	}
	// A size line such as "10" or "11 11" can pass for a row, but not the next line too.
	secondEnd := bytes.IndexByte(rest, '\n')
	return l, cols, secondEnd < 0 || secondEnd == len(line)
}
