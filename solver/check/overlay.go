package check

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/internal/bitgrid"
)

const (
	// mostGridSymbols holds the step numbers of any path that someone would print so.
	mostGridSymbols = math.MaxUint16
	// leastFit of the cells must be wall where the maze has wall, and floor where it
	// has floor. Another maze on the same lattice has about three quarters.
	leastFit = 0.85
	// exactFit leaves room only for a path through a few walls.
	exactFit = 0.95
	// probeSide is the corner that is tried first, before a large grid is read whole.
	probeSide = 40
	// plainKinds of symbol are a wall, a floor, two ends, marks and some items; text has more.
	plainKinds = 16
	// mostLinesSearched for a grid in vain, before only the end of a long log is looked at.
	mostLinesSearched = 2000
)

// overlay is the maze laid over some lines of an answer.
type overlay struct {
	lines     span
	rows      int
	cols      int
	cells     []uint16 // indexes of symbols
	symbols   []gridSymbol
	fit       float64
	plainness float64 // the share of cells in usual symbols
	cropped   bool    // labels or a frame were left out
	lacking   int     // cells past the ends of lines, which were read as blanks
	bare      bool    // no walls are drawn: one symbol is the path, and the other all else
}

// gridSymbol is one symbol of an overlay.
type gridSymbol struct {
	text             string
	onWalls, onFloor int
	coloured         bool
	isWall           bool
}

func (o *overlay) at(cell solver.Point) gridSymbol {
	return o.symbols[o.cells[cell.Row*o.cols+cell.Col]]
}

// overlayer finds the overlays of one maze in one answer.
type overlayer struct {
	*Checker
	*answer
	step   int // 2 if the lines are double-spaced
	glyphs []glyph
	row    [][]glyph
}

// overlays returns each block of the answer that shows the maze, in order.
func (c *Checker) overlays(a *answer) (found []*overlay) {
	if a.laidBy == c {
		return a.laid
	}
	defer func() { a.laidBy, a.laid = c, found }()
	o := overlayer{Checker: c, answer: a}
	rows, misses := c.walls.Rows(), 0
	for first := 0; first+rows <= a.lines() && len(found) < mostClaims && a.ctx.Err() == nil; first++ {
		best := o.bestAt(first)
		if best == nil {
			if misses++; misses == mostLinesSearched {
				first = max(first, a.lines()-2*rows-mostLinesSearched)
			}
			continue
		}
		// A line further down may be the true top, if this one is a banner or a title.
		for next := first + 1; best.score() < 1 && next <= first+2 && next+rows <= a.lines(); next++ {
			if rival := o.bestAt(next); rival != nil && rival.score() > best.score() {
				best = rival
			}
		}
		found, first = append(found, best), best.lines.end-1
	}
	return found
}

// bestAt returns the overlay that fits best from a line on, or nil if none fits.
func (o *overlayer) bestAt(first int) (best *overlay) {
	rows, cols := o.walls.Rows(), o.walls.Cols()
	lastWall := -1
	for col := range bitgrid.Ones(o.walls.Row(0), 0, cols) {
		lastWall = col
	}
	o.step = 1
	if rows > 2 && first+2*rows-1 <= o.lines() && o.line(first+1) == "" && o.line(first+3) == "" && o.line(first) != "" && o.line(first+2*rows-3) == "" {
		o.step = 2
	}
	if len(o.line(first)) <= lastWall {
		return nil
	}
	for _, l := range layoutsFor(o.glyphsAt(first), cols, lastWall) {
		if max(rows, cols) > probeSide && !o.fits(o.lay(first, l, min(rows, probeSide), min(cols, probeSide))) {
			continue
		}
		laid := o.lay(first, l, rows, cols)
		if o.fits(laid) && (best == nil || laid.isBetterThan(best)) {
			best = laid
		}
		if best != nil && best.fit == 1 && !best.cropped && !best.bare && o.walls.Count() >= fewestTellingWalls {
			break
		}
	}
	return best
}

func (o *overlay) isBetterThan(other *overlay) bool {
	if o.bare != other.bare {
		return !o.bare && o.fit >= exactFit || o.bare && other.fit < exactFit && o.fit > other.fit
	}
	return o.score() > other.score()
}

// score settles ties in fit, which are common where a maze has few walls.
func (o *overlay) score() float64 {
	const tieBreak = 0.05
	return o.fit - tieBreak*(1-o.plainness+float64(points(o.cropped)))
}

func (o *overlayer) glyphsAt(line int) []glyph {
	o.glyphs = glyphsOf(o.line(line), o.glyphs[:0], widestCell*o.walls.Cols()+2*headLength)
	return o.glyphs
}

// lay reads so many rows and columns in a layout. It returns nil if a line is no such row.
func (o *overlayer) lay(first int, l layout, rows, cols int) *overlay {
	laid := &overlay{lines: span{first, first + (rows-1)*o.step + 1}, rows: rows, cols: cols}
	var ascii [utf8.RuneSelf]uint16 // indexes, plus one; these spare most cells the map
	others := map[string]uint16{}
	for row := range rows {
		var fits bool
		o.row, fits = l.cut(o.glyphsAt(first+row*o.step), o.walls.Cols(), o.row[:0])
		if !fits || o.ctx.Err() != nil {
			return nil
		}
		laid.cropped = laid.cropped || l.drops(o.glyphs, o.walls.Cols())
		laid.lacking += max(0, l.lacks(o.glyphs, o.walls.Cols())-(o.walls.Cols()-cols))
		if laid.cells == nil {
			laid.cells = make([]uint16, 0, min(rows*cols, probeSide*probeSide))
		}
		for col, cell := range o.row[:cols] {
			index := laid.indexOf(cell, &ascii, others)
			laid.cells = append(laid.cells, index)
			if o.walls.At(row, col) {
				laid.symbols[index].onWalls++
			} else {
				laid.symbols[index].onFloor++
			}
		}
		if row < probeSide && laid.kinds() > plainKinds {
			return nil
		}
	}
	return laid
}

func (o *overlay) indexOf(cell []glyph, ascii *[utf8.RuneSelf]uint16, others map[string]uint16) uint16 {
	// A symbol that is repeated to fill its cell is that symbol, but 11 is no 1.
	if len(cell) > 1 && !unicode.IsDigit(cell[0].char()) && !slices.ContainsFunc(cell, func(g glyph) bool { return g != cell[0] }) {
		cell = cell[:1]
	}
	if len(cell) == 0 {
		cell = []glyph{blankGlyph}
	}
	add := func() uint16 {
		var symbol gridSymbol
		for _, g := range cell[:min(len(cell), widestCell)] {
			symbol.text, symbol.coloured = symbol.text+string(g.char()), symbol.coloured || g>>colourShift != 0
		}
		symbol.text = strings.TrimSuffix(strings.TrimSuffix(symbol.text, ".0"), ".")
		symbol.text = cmp.Or(symbol.text, ".")
		if len(o.symbols) < mostGridSymbols {
			o.symbols = append(o.symbols, symbol)
		}
		return uint16(len(o.symbols))
	}
	if len(cell) == 1 && cell[0] < utf8.RuneSelf {
		if ascii[cell[0]] == 0 {
			ascii[cell[0]] = add()
		}
		return ascii[cell[0]] - 1
	}
	var key [4 * widestCell]byte
	for i, g := range cell[:min(len(cell), widestCell)] {
		binary.LittleEndian.PutUint32(key[4*i:], uint32(g))
	}
	if others[string(key[:])] == 0 {
		index := add()
		if index == mostGridSymbols {
			return index - 1
		}
		others[string(key[:])] = index
	}
	return others[string(key[:])] - 1
}

// fewestTellingWalls can be matched only by the maze itself. With fewer, an overlay
// must also be in symbols that a maze could have.
const fewestTellingWalls = 12

// fits measures an overlay, which may be nil, and reports whether it shows the maze.
func (o *overlayer) fits(laid *overlay) bool {
	if laid == nil {
		return false
	}
	var walls, floor, wallsShown, floorShown, unusual int
	var mainWall gridSymbol
	for i, s := range laid.symbols {
		// A wall may be the mark too, as + is in a drawing with thin walls.
		s.isWall = s.onWalls > s.onFloor && (s.onWalls > 1 || s.onFloor == 0) || s.text == o.symbols.wall && s.onWalls > 0 && s.onWalls >= s.onFloor
		laid.symbols[i] = s
		walls, floor = walls+s.onWalls, floor+s.onFloor
		if s.isWall {
			wallsShown += s.onWalls
		} else {
			floorShown += s.onFloor
		}
		if s.onWalls > mainWall.onWalls {
			mainWall = s
		}
		if !o.symbols.isUsual(s.text) {
			unusual += s.onWalls + s.onFloor
		}
	}
	laid.plainness = 1 - float64(unusual)/float64(len(laid.cells))
	hasWords := slices.ContainsFunc(laid.symbols, func(s gridSymbol) bool {
		return len(s.text) > 1 && s.text[0] < utf8.RuneSelf && !isNumeral(s.text) && !o.symbols.isUsual(s.text)
	})
	if laid.kinds() > plainKinds || laid.hasShortRows(o.symbols.floor) || walls < fewestTellingWalls && (2*unusual > len(laid.cells) || laid.cropped || hasWords) {
		return false
	}
	laid.fit = float64(wallsShown+floorShown) / float64(len(laid.cells))
	const mostEndMarkers = 2
	if mainWall.onFloor > 0 && isGround(mainWall.text) && len(laid.symbols) <= 2+mostEndMarkers && len(laid.symbols) > 1 {
		return o.fitsBare(laid, mainWall, walls)
	}
	// In a small maze one wrong cell is a large share.
	const slips = 2
	wrong := len(laid.cells) - wallsShown - floorShown
	return (laid.fit >= leastFit || wrong <= slips) && 2*wallsShown+slips >= walls && 2*floorShown >= floor && (floorShown > 0 || floor == 0)
}

// kinds counts the symbols, other than step numbers and the pieces of a drawn line.
func (o *overlay) kinds() (n int) {
	for _, s := range o.symbols {
		n += points(!isNumeral(s.text) && !oneOf(s.text, lineMarks))
	}
	return n
}

// hasShortRows reports whether lines end early, though floor is not blank.
func (o *overlay) hasShortRows(ownFloor string) bool {
	blanks, otherFloor := 0, false
	for _, s := range o.symbols {
		if s.text == " " {
			blanks += s.onFloor + s.onWalls
		} else if isGround(s.text) && s.onFloor > o.lacking || s.text == ownFloor {
			otherFloor = true
		}
	}
	return o.lacking > 0 && blanks == o.lacking && otherFloor
}

// fitsBare is for a matrix that shows nothing but the path. Its marks must keep off the walls, or nearly.
func (o *overlayer) fitsBare(laid *overlay, ground gridSymbol, walls int) bool {
	marks, onWalls := len(laid.cells)-ground.onWalls-ground.onFloor, walls-ground.onWalls
	start := o.maze.Start
	if start.Row >= laid.rows || start.Col >= laid.cols {
		return onWalls <= 1 // a corner of a large grid, far from the start
	}
	laid.bare, laid.fit = true, 1-float64(onWalls)/float64(marks)
	nearStart := slices.ContainsFunc([]solver.Point{start, start.Step(solver.North), start.Step(solver.West), start.Step(solver.South), start.Step(solver.East)}, func(p solver.Point) bool {
		return p.Row >= 0 && p.Col >= 0 && p.Row < laid.rows && p.Col < laid.cols && laid.at(p) != ground
	})
	return nearStart && !laid.cropped && laid.lacking == 0 && (laid.fit >= leastFit || onWalls == 1 && marks > 3)
}
