package rooms

import (
	"context"
	"encoding/json"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/mazefile/internal/layout"
)

var (
	// objectInList matches where a list of objects begins, or one stands under its position.
	objectInList = regexp.MustCompile(`\[\s*\{|\d\)?"\s*:\s*\{`)
	positionKey  = regexp.MustCompile(`^\(?(\d+), ?(\d+)\)?$`)
)

// FromObjects parses JSON with an object for each room. An object has a truth for each side,
// or lists some sides under a key such as "walls". For any other text it returns nil.
func FromObjects(ctx context.Context, text string) *Rooms {
	const headBytes = 8192
	head := strings.TrimSpace(layout.Clip(text, headBytes))
	if strings.IndexAny(head, "{[") != 0 || !objectInList.MatchString(head) {
		return nil
	}
	p := objectParser{ctx: ctx, tokens: json.NewDecoder(strings.NewReader(text))}
	p.value("", 0, nil)
	// If no side is named, they are listed in a code of the file's own.
	hasNamedSide := slices.ContainsFunc(p.rooms, func(r placedRoom) bool { return r.named != 0 })
	if !hasNamedSide || bits.OnesCount8(uint8(p.told)) < 2 {
		return nil
	}
	header := layout.Header{}.WithNamed(text[:p.from], text[p.to:])
	if !p.hasPositions && p.line <= 1 && header.Cols > 0 { // They are one flat list.
		for i := range p.rooms {
			p.rooms[i].row, p.rooms[i].col = int32(i/header.Cols), int32(i%header.Cols)
		}
	}
	r := p.bestArranged()
	if r != nil {
		r.Header = header
	}
	return r
}

type objectParser struct {
	ctx    context.Context
	tokens *json.Decoder
	failed bool

	rooms        []placedRoom
	told         sides
	hasPositions bool
	line, inLine int32 // of the next room, as the lists nest
	from, to     int64 // the bytes that the rooms take
}

// object is an element of a list, which may turn out to be a room.
type object struct {
	placedRoom
	isRoom bool
	truths int // in a list of four
}

var sideListKeys = strings.Fields(`walls wall move moves open openings exits doors directions
	passages links neighbors neighbours`)

// value reads what stands under a key, within an object of a list or else nil.
func (p *objectParser) value(key string, depth int, within *object) {
	const deepest = 16
	from := p.tokens.InputOffset()
	token, err := p.tokens.Token()
	if p.failed = err != nil || depth > deepest || p.ctx.Err() != nil; p.failed {
		return
	}
	switch token {
	case json.Delim('['):
		p.list(key, depth, within)
	case json.Delim('{'):
		if position := positionKey.FindStringSubmatch(key); position != nil {
			p.hasPositions = true
			p.element(depth, from, &object{placedRoom: placedRoom{row: whole(position[1]), col: whole(position[2])}})
		} else if key == "" && depth > 0 {
			p.element(depth, from, &object{placedRoom: placedRoom{row: p.line, col: p.inLine}})
		} else {
			p.members(depth, within)
		}
	default:
		p.scalar(key, fmt.Sprint(token), within)
	}
}

func (p *objectParser) list(key string, depth int, within *object) {
	if within == nil || !slices.Contains(sideListKeys, key) {
		key, within = "", nil
	} else {
		within.isRoom = true
	}
	for !p.failed && p.tokens.More() {
		p.value(key, depth+1, within)
	}
	_, _ = p.tokens.Token() // An error shows again at the next token.
	if p.inLine > 0 {
		p.line, p.inLine = p.line+1, 0
	}
}

func (p *objectParser) members(depth int, within *object) {
	for !p.failed && p.tokens.More() {
		key, _ := p.tokens.Token() // An error shows again at the value.
		p.value(strings.ToLower(fmt.Sprint(key)), depth+1, within)
	}
	_, _ = p.tokens.Token()
}

func (p *objectParser) element(depth int, from int64, o *object) {
	line, inLine := p.line, p.inLine
	if p.members(depth, o); !o.isRoom {
		return
	}
	if len(p.rooms) == 0 {
		p.from = from
	}
	p.rooms, p.to = append(p.rooms, o.placedRoom), p.tokens.InputOffset()
	p.line, p.inLine = line, inLine+1
}

func (p *objectParser) scalar(key, value string, o *object) {
	name := func(side sides, isNamed bool) {
		o.isRoom, o.named, p.told = true, o.named|side.when(isNamed), p.told|side
	}
	switch key = strings.Trim(strings.ReplaceAll(key, "pos", ""), "_"); { // As in posX.
	case o == nil:
	case key == "row" || key == "y":
		o.row = whole(value)
	case isColumn(key):
		o.col, p.hasPositions = whole(value), true
	case sideNamed(key) != 0 && isTruth(value):
		name(sideNamed(key), isTrue(value))
	case !slices.Contains(sideListKeys, key):
	case isTruth(value): // They go clockwise from the top, as in CSS.
		name([4]sides{north, east, south, west}[o.truths%4], isTrue(value))
		o.truths++
	default:
		name(allSides, false)
		o.named |= sidesListed(value)
	}
}

// sidesListed reads "north", "e,s" or "NES".
func sidesListed(list string) (listed sides) {
	if isNull := list == fmt.Sprint(nil); isNull || strings.EqualFold(list, "none") {
		return 0
	}
	for word := range strings.FieldsFuncSeq(list, cells.IsSeparator) {
		listed |= sideNamed(word)
		for i := 0; i < len(word) && sideNamed(word) == 0; i++ {
			listed |= sideNamed(word[i : i+1])
		}
	}
	return listed
}

// bestArranged also tries the lists as columns, as a grid[x][y] has them.
func (p *objectParser) bestArranged() *Rooms {
	const style = "an object for each room"
	r := arrange(p.rooms, p.told, style)
	if r == nil {
		return nil
	}
	for i, room := range p.rooms {
		p.rooms[i].row, p.rooms[i].col = room.col, room.row
	}
	if turned := arrange(p.rooms, p.told, style); turned.settleNamed().sum() > r.settleNamed().sum() {
		return turned
	}
	return r
}
