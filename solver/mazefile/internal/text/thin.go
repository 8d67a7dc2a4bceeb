package text

import (
	"fmt"
	"slices"
	"strings"

	"mazesolver/solver/mazefile/internal/reading"
)

// The strokes of a thin-wall drawing.
const (
	acrossStrokes = "-_─━═"
	downStrokes   = "|│┃║"
	cornerStrokes = "+┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╴╵╶╷"
	thinWall      = "wall line"
)

// drawing is a maze of rooms with lines between them, such as +--+ or o---o.
type drawing struct {
	lines         []line
	left          int // the column of the first wall
	width, height int // of a room with one wall, in characters and lines
	cols          int // of the grid
}

// thinTable reads R × C rooms as 2R+1 × 2C+1 cells in which every post is a wall.
// It returns nil for other text.
func thinTable(text string, lines []line) *table {
	d, ok := findDrawing(lines)
	if !ok {
		return nil
	}
	t := lineTable(text, d.lines, nil)
	t.rows, t.cols = 2*(len(d.lines)-1)/d.height+1, d.cols
	t.row, t.offset = d.row, func(row int) int { return d.lineOf(row).offset }
	t.filler = blank
	t.style, t.roles = "thin-wall drawing", map[string]reading.Role{thinWall: reading.Wall, blank: reading.Open, ".": reading.Open}
	for _, l := range d.lines {
		if before := []rune(l.text); strings.TrimSpace(string(before[:min(d.left, len(before))])) != "" {
			t.header.notes = []string{fmt.Sprintf("Text beside the drawing, on line %d, was left out.", l.number)}
		}
	}
	return t
}

func findDrawing(lines []line) (d drawing, ok bool) {
	strokes := alphabet(acrossStrokes + downStrokes + cornerStrokes + "o.:")
	var sides []int // lines with an upright stroke
	for i, l := range lines {
		if known, all := strokes.share(l.text); strings.ContainsAny(l.text, downStrokes) && (2*known >= all || !wordy(l.text, "", 4)) {
			if strings.ContainsAny(l.text, "#█%") {
				return d, false
			}
			sides = append(sides, i)
		}
	}
	if len(sides) == 0 {
		return d, false
	}
	isAcross := func(l line) bool {
		known, all := strokes.share(l.text)
		return strings.ContainsAny(l.text, acrossStrokes) && (2*known > all || strings.Contains(l.text, "_") && !wordy(l.text, "", 3))
	}
	// The top and bottom walls are the outermost strokes across, past any rooms
	// that are open at both sides, and short of any banner of another length.
	first, last := sides[0], sides[len(sides)-1]
	reach := func(from, step int) int {
		edge := from
		for i := from + step; i >= 0 && i < len(lines) && (i-edge)*step <= 4 && !wordy(lines[i].text, "", 4); i += step {
			if isAcross(lines[i]) && (edge == from || strings.ContainsAny(lines[i].text, cornerStrokes+"o")) {
				edge = i
			}
		}
		return edge
	}
	underscored := slices.ContainsFunc(sides, func(i int) bool { return strings.Contains(lines[i].text, "_") })
	if first = reach(first, -1); !underscored {
		last = reach(last, 1)
	}
	d.lines = lines[first : last+1]
	if !isAcross(d.lines[0]) || !isAcross(d.lines[len(d.lines)-1]) {
		return d, false
	}

	var columns []int
	post := []rune(trimLine(d.lines[0]).text)[0] // a letter or a dot can be one too
	for i, l := range d.lines {
		if isAcross(l) || strings.ContainsAny(l.text, cornerStrokes) || !strings.ContainsAny(l.text, downStrokes) && strings.Count(l.text, string(post)) > 1 {
			d.height = gcd(d.height, i)
		}
		chars := []rune(l.text + " ")
		for col, r := range chars {
			if i == 0 && col > 0 && chars[col-1] == ' ' && strings.ContainsRune(acrossStrokes, r) && chars[col+1] == ' ' {
				columns = append(columns, col-1, col+1) // a lone stroke between posts that are not drawn
			}
			if strings.ContainsRune(downStrokes+cornerStrokes, r) || r == post && i == 0 && !strings.ContainsRune(acrossStrokes, r) {
				columns = append(columns, col)
			}
		}
	}
	d.left = slices.Min(columns)
	for _, col := range columns {
		d.width = gcd(d.width, col-d.left)
	}
	if d.width < 2 || d.height < 1 || d.height == 1 && !underscored {
		return d, false
	}
	d.cols = 2*(slices.Max(columns)-d.left)/d.width + 1
	return d, true
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// lineOf returns the line that shows a row: its walls, or the middle of its rooms.
func (d drawing) lineOf(row int) line { return d.lines[row/2*d.height+row%2*max(1, d.height/2)] }

func (d drawing) row(row int, cells []cell) []cell {
	l := d.lineOf(row)
	chars := splitPacked(l, nil)
	at := func(i int) cell {
		if i < len(chars) {
			return chars[i]
		}
		end := l.offset + len(l.text)
		return cell{symbol: blank, from: end, to: end, gap: i - len(chars)}
	}
	for col := range d.cols {
		first, span := d.left+col/2*d.width+col%2, 1+col%2*(d.width-2)
		c := at(first + (span-1)/2)
		c.symbol = blank
		for i := first; i < first+span && c.symbol == blank; i++ {
			switch char := at(i); {
			case row%2 == 0 && col%2 == 0,
				row%2 == 0 && strings.Contains(acrossStrokes, char.symbol),
				col%2 == 0 && strings.Contains(downStrokes, char.symbol):
				c.symbol = thinWall
			case char.symbol != blank && char.symbol != "_" && (row%2 == 1 || d.height > 1):
				c = char
			}
		}
		cells = append(cells, c)
	}
	return cells
}
