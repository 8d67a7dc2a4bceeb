package text

import (
	"math/bits"
	"slices"
	"strings"
)

// roomObjects proposes JSON, or the like, with an object for each room. An object
// has a truth for each side, or lists some sides under a key such as "walls".
func roomObjects(d *document) []maze {
	text := d.text[:d.to]
	if strings.IndexByte(text[d.from:], '{') < 0 || strings.IndexByte(text[d.from:], ':') < 0 {
		return nil
	}
	const tokensBetweenLooks = 1 << 12
	p := objectParser{scanner: scanner{text: text, at: d.from}}
	for n := 0; p.at < len(text) && !p.done; n++ {
		if n%tokensBetweenLooks == 0 && d.ctx.Err() != nil {
			return nil
		}
		p.take(p.next())
	}
	if len(p.rooms) == 0 {
		return nil
	}
	h := d.labelsAround(p.from, p.to)
	if p.positioned < len(p.rooms) && p.line <= 1 && h.cols > 0 { // one flat list
		for i := range p.rooms {
			p.rooms[i].row, p.rooms[i].col = int32(i/h.cols), int32(i%h.cols)
		}
	}
	r := p.bestArranged()
	if r == nil {
		return nil
	}
	r.header = h
	return r.proposeNamed(d.to - d.from)
}

type objectParser struct {
	scanner
	open []byte // the brackets that are
	key  string

	room     placedRoom // being read
	roomFrom int
	isRoom   bool
	place    int // the parts of its position that it has given
	truths   int // in a list of four

	rooms      []placedRoom
	told       sides
	positioned int
	line       int32 // of rooms, as the lists nest
	inLine     int32
	from, to   int
	done       bool
}

var sideListKeys = []string{"walls", "wall", "move", "moves", "open", "openings", "exits", "doors", "directions", "passages", "links"}

func (p *objectParser) take(t token) {
	switch text := p.text[t.from:t.to]; t.kind {
	case opening:
		if text == "{" && p.isInList() {
			p.room, p.roomFrom, p.isRoom, p.place, p.truths = placedRoom{row: p.line, col: p.inLine}, t.from, false, 0, 0
		}
		p.open = append(p.open, text[0])
		p.done = len(p.open) > deepestNesting
	case closing:
		p.open = p.open[:max(0, len(p.open)-1)]
		p.close(text, t.to)
	case quoted:
		if strings.HasPrefix(strings.TrimLeft(clip(p.text[p.at:], longestLabel), " "), ":") {
			p.setKey(text)
		} else {
			p.setValue(text)
		}
	case word:
		key, value, hasKey := strings.Cut(text, ":")
		if !hasKey {
			value = key
		} else if key != "" {
			p.setKey(key)
		}
		p.setValue(value)
	default:
	}
}

func (p *objectParser) isInList() bool { return len(p.open) > 0 && p.open[len(p.open)-1] == '[' }

func (p *objectParser) close(bracket string, at int) {
	switch {
	case bracket == "}" && p.isInList() && p.isRoom:
		if len(p.rooms) == 0 {
			p.from = p.roomFrom
		}
		p.rooms, p.to, p.inLine, p.isRoom = append(p.rooms, p.room), at, p.inLine+1, false
		p.positioned += int(points(p.place == 2))
	case bracket == "]" && !p.isRoom && p.inLine > 0:
		p.line, p.inLine = p.line+1, 0
	}
}

func (p *objectParser) setKey(key string) {
	p.key = strings.ToLower(clip(key, longestLabel))
	p.isRoom = p.isRoom || len(p.open) > 1 && slices.Contains(sideListKeys, p.key)
}

func (p *objectParser) setValue(value string) {
	truth, isTruth := truthOf(value)
	switch side := sideNamed(p.key); {
	case value == "":
	case p.key == "row" || p.key == "y":
		p.room.row, p.place = int32(wholeNumber(value)), p.place+1
	case p.key == "col" || p.key == "column" || p.key == "x":
		p.room.col, p.place = int32(wholeNumber(value)), p.place+1
	case side != 0 && isTruth:
		p.name(side, truth)
	case !slices.Contains(sideListKeys, p.key):
	case isTruth && p.isInList(): // clockwise from the top, as in CSS
		p.name([4]sides{north, east, south, west}[p.truths%4], truth)
		p.truths++
	case !isTruth:
		p.nameListed(clip(value, 2*longestLabel))
	}
}

func (p *objectParser) name(side sides, named bool) {
	p.isRoom, p.told = true, p.told|side
	if named {
		p.room.named |= side
	}
}

// nameListed reads "north", "e,s" or "NES".
func (p *objectParser) nameListed(list string) {
	p.told = allSides
	for word := range strings.FieldsFuncSeq(list, isSeparator) {
		side := sideNamed(word)
		if side == 0 {
			for _, letter := range word {
				side |= sideNamed(string(letter))
			}
		}
		p.room.named |= side
	}
}

// bestArranged also tries the lists as columns, as a grid[x][y] has them.
func (p *objectParser) bestArranged() *rooms {
	const style = "an object for each room"
	if bits.OnesCount8(uint8(p.told)) < 2 {
		return nil
	}
	r := arrange(p.rooms, p.told, style)
	if r == nil {
		return nil
	}
	for i, room := range p.rooms {
		p.rooms[i].row, p.rooms[i].col = room.col, room.row
	}
	turned := arrange(p.rooms, p.told, style)
	fit := func(r *rooms) float64 {
		return max(r.agreementOf(wallsOrWays[0]).sum(), r.agreementOf(wallsOrWays[1]).sum())
	}
	if fit(turned) > fit(r) {
		return turned
	}
	return r
}
