package rooms

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// The strokes of a drawing with thin walls.
const (
	acrossStrokes = "-_─━═"
	downStrokes   = "|│┃║"
	cornerStrokes = "+┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╴╵╶╷"
	// thinWall is the symbol that all of them become.
	thinWall = "wall line"
)

// drawing is a maze of rooms with lines between them, such as +--+ or o---o.
type drawing struct {
	lines         []layout.Line
	left, right   int // the columns of the first and the last wall
	width, height int // of a room with one wall, in characters and in lines
}

// FromDrawing returns the cells of a table's lines, if those are rooms drawn with thin walls
// at an even pitch. Otherwise it returns nil, as it does for a sheet, whose fields are cells already.
func FromDrawing(ctx context.Context, t *layout.Table) *layout.Table {
	has := func(strokes string) bool {
		isDrawn := func(l layout.Line) bool { return strings.ContainsAny(layout.Clip(l.Text, 256), strokes) }
		return slices.ContainsFunc(t.Lines, isDrawn)
	}
	d := drawing{lines: t.Lines}
	isBounded := isAcross(d.lines[0]) && isAcross(d.lines[len(d.lines)-1])
	isSheet := slices.Contains([]reading.Separator{reading.Comma, reading.Semicolon, reading.Tab}, t.Cut.Separator)
	if !isBounded || isSheet || !has(downStrokes) || has("#█%") {
		return nil
	}
	d.measure(ctx)
	const widest, tallest = 8, 4         // A larger room is a hall of cells.
	isFlat := d.height == 1 && !has("_") // Only an underscore is a room and its wall in one line.
	isTooSmall, isTooLarge := d.width < 2 || d.height < 1, d.width > widest || d.height > tallest
	if isTooSmall || isTooLarge || isFlat {
		return nil
	}
	drawn := &layout.Table{
		Cut: cells.Packed, Cols: 2*(d.right-d.left)/d.width + 1, Derive: d.row, Style: "thin-wall drawing",
		Roles: map[string]reading.Role{thinWall: reading.Wall, symbols.Blank: reading.Open, ".": reading.Open},
	}
	for row := range 2*(len(d.lines)-1)/d.height + 1 {
		drawn.Lines = append(drawn.Lines, d.lineOf(row))
	}
	return drawn
}

func isAcross(l layout.Line) bool { return strings.ContainsAny(l.Text, acrossStrokes) }

// measure finds the size of a room from the columns and the lines that walls stand in.
func (d *drawing) measure(ctx context.Context) {
	post, _ := utf8.DecodeRuneInString(strings.TrimSpace(d.lines[0].Text)) // A letter or a dot can be one too.
	first := -1
	wallAt := func(col int) {
		if first < 0 {
			first, d.left = col, col
		}
		d.width = gcd(d.width, max(col-first, first-col))
		d.left, d.right = min(d.left, col), max(d.right, col)
	}
	for i := 0; i < len(d.lines) && ctx.Err() == nil; i++ {
		text := d.lines[i].Text
		hasOnlyPosts := !strings.ContainsAny(text, downStrokes) && strings.Count(text, string(post)) > 1
		if isAcross(d.lines[i]) || strings.ContainsAny(text, cornerStrokes) || hasOnlyPosts {
			d.height = gcd(d.height, i)
		}
		chars := []rune(text + " ")
		for col, r := range chars {
			standsAlone := r != ' ' && col > 0 && string([]rune{chars[col-1], chars[col+1]}) == "  "
			isPost := strings.ContainsRune(downStrokes+cornerStrokes, r) || r == post && i == 0
			switch isStroke := strings.ContainsRune(acrossStrokes, r); {
			case isStroke && i == 0 && standsAlone:
				wallAt(col - 1) // The stroke is between posts that are not drawn.
				wallAt(col + 1)
			case !isStroke && isPost:
				wallAt(col)
			}
		}
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// lineOf returns the line that shows a row: its walls, or the middle of its rooms.
func (d drawing) lineOf(row int) layout.Line {
	return d.lines[row/2*d.height+row%2*max(1, d.height/2)]
}

func (d drawing) row(row int, into []cells.Cell) []cells.Cell {
	text := d.lineOf(row).Text
	chars := cells.Packed.Split(text, nil)
	at := func(i int) cells.Cell {
		if i < len(chars) {
			return chars[i]
		}
		return cells.Cell{Symbol: symbols.Blank, From: len(text) + i - len(chars), To: len(text) + i - len(chars) + 1}
	}
	for col := range 2*(d.right-d.left)/d.width + 1 {
		isWallRow, isWallCol := row%2 == 0, col%2 == 0
		first, span := d.left+col/2*d.width+col%2, 1+col%2*(d.width-2)
		cell := at(first + (span-1)/2)
		cell.Symbol = symbols.Blank
		for i := first; i < first+span && cell.Symbol == symbols.Blank; i++ {
			char := at(i)
			runsAcross := isWallRow && strings.Contains(acrossStrokes, char.Symbol)
			runsDown := isWallCol && strings.Contains(downStrokes, char.Symbol)
			switch {
			case isWallRow && isWallCol, runsAcross, runsDown:
				cell.Symbol = thinWall
			case char.Symbol == symbols.Blank || char.Symbol == "_":
			case !isWallRow || d.height > 1:
				cell = char
			}
		}
		into = append(into, cell)
	}
	return into
}
