// Package rooms reads mazes that are given room by room, or drawn with thin walls.
// R × C rooms become 2R+1 × 2C+1 cells, in which every post is a wall.
package rooms

import (
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/layout"
)

// sides is some of a room's four sides, with a bit for each [solver.Direction].
type sides uint8

const (
	north sides = 1 << solver.North
	west  sides = 1 << solver.West
	south sides = 1 << solver.South
	east  sides = 1 << solver.East

	allSides = north | west | south | east
)

func (s sides) when(holds bool) sides {
	if holds {
		return s
	}
	return 0
}

// Rooms is a maze that a file gives room by room.
type Rooms struct {
	Header layout.Header

	rows, cols int
	walls      []sides
	told       sides // that the file speaks of; the others are the neighbours' to give
	style      string
	note       string
}

// agreement is how well rooms hang together.
type agreement struct {
	inner  float64 // the share of inner walls on which both rooms agree
	border float64 // the share of the border that is wall
}

// Files that were typed have a slip or two, and two gaps.
const sureInner, sureBorder = 0.9, 0.7

func (a agreement) sum() float64 { return a.inner + a.border }

// agreementOf looks at the first rooms, with each one's sides passed through a change.
func (r *Rooms) agreementOf(change func(sides) sides) agreement {
	const roomsTried = 40 // a side
	var inner, disputed, border, walled float64
	for row := range min(r.rows, roomsTried) {
		for col := range min(r.cols, roomsTried) {
			for d := range solver.Direction(4) {
				side, opposite := sides(1)<<d, sides(1)<<(d^2)
				isWall := change(r.walls[row*r.cols+col])&side != 0
				next := solver.Point{Row: row, Col: col}.Step(d)
				isOutside := min(next.Row, next.Col) < 0 || next.Row == r.rows || next.Col == r.cols
				switch {
				case r.told&side == 0:
				case isOutside:
					if border++; isWall {
						walled++
					}
				case r.told&opposite != 0:
					if inner++; isWall != (change(r.walls[next.Row*r.cols+next.Col])&opposite != 0) {
						disputed++
					}
				}
			}
		}
	}
	return agreement{inner: 1 - disputed/max(inner, 1), border: walled / max(border, 1)}
}

// settle applies the change, of several, under which the rooms hang together best.
func (r *Rooms) settle(changes []func(sides) sides) (best agreement) {
	chosen := changes[0]
	for _, change := range changes {
		if a := r.agreementOf(change); a.sum() > best.sum() {
			best, chosen = a, change
		}
	}
	for i, room := range r.walls {
		r.walls[i] = chosen(room) & r.told
	}
	return best
}

// Naming a side can mean one of two things.
func asWalls(named sides) sides { return named }
func asWays(named sides) sides  { return ^named }

// settleNamed is for rooms whose sides the file names. The border tells whether as walls or as ways.
func (r *Rooms) settleNamed() agreement {
	a := r.settle([]func(sides) sides{asWalls, asWays})
	if a.inner < 1 {
		r.note = "Some rooms disagree about the wall between them. It was read as a wall."
	} else if a.border < sureBorder {
		r.note = "The rooms have no clear outer wall, so walls and openings may have been read the wrong way round."
	}
	return a
}

// Read returns the rooms as cells.
func (r *Rooms) Read() (decode.Reading, error) {
	result, err := decode.New(2*r.rows+1, 2*r.cols+1, r.style)
	if err != nil {
		return result, err
	}
	result.Clues = decode.Clues{Stated: r.Header.Ends, Axes: r.Header.Axes, CountsRooms: true, AreIndexes: true}
	result.WallsAreSure = true
	if r.note != "" {
		result.Note(r.note)
	}
	for row := range r.rows + 1 {
		for col := range r.cols + 1 {
			result.Grid.Set(solver.Point{Row: 2 * row, Col: 2 * col}, solver.Wall)
		}
	}
	for i, walls := range r.walls {
		room := solver.Point{Row: i/r.cols*2 + 1, Col: i%r.cols*2 + 1}
		for d := range solver.Direction(4) {
			side := room.Step(d)
			isUntoldBorder := r.told&(1<<d) == 0 && !result.Grid.Contains(side.Step(d))
			if walls&(1<<d) != 0 || isUntoldBorder {
				result.Grid.Set(side, solver.Wall)
			}
		}
	}
	return result, nil
}

// sideNamed returns the side that a word such as "north", "N" or "hasLeftWall" names, or 0.
func sideNamed(name string) sides {
	name = strings.ToLower(layout.Clip(name, 32))
	for _, extra := range []string{"has", "is", "can", "go", "wall", "open", "door"} {
		name = strings.Trim(strings.TrimSuffix(strings.TrimPrefix(name, extra), extra), "_- ")
	}
	return sideNames[name]
}

var sideNames = map[string]sides{
	"n": north, "north": north, "top": north, "up": north, "u": north, "t": north,
	"w": west, "west": west, "left": west, "l": west,
	"s": south, "south": south, "bottom": south, "down": south, "d": south, "b": south,
	"e": east, "east": east, "right": east, "r": east,
}

// placedRoom is a room that gives its own position.
type placedRoom struct {
	row, col int32
	named    sides
}

// arrange lays out rooms by their positions, from 0 or from 1. It returns nil
// unless they fill a rectangle.
func arrange(placed []placedRoom, told sides, style string) *Rooms {
	if len(placed) < 2 {
		return nil
	}
	top, left, bottom, right := placed[0].row, placed[0].col, placed[0].row, placed[0].col
	for _, p := range placed {
		top, left, bottom, right = min(top, p.row), min(left, p.col), max(bottom, p.row), max(right, p.col)
	}
	r := &Rooms{rows: int(bottom) - int(top) + 1, cols: int(right) - int(left) + 1, told: told, style: style}
	if r.rows > len(placed) || r.rows*r.cols != len(placed) {
		return nil
	}
	r.walls = make([]sides, len(placed))
	for _, p := range placed {
		r.walls[int(p.row-top)*r.cols+int(p.col-left)] = p.named
	}
	return r
}
