package text

import "strings"

// roomLists proposes a table with a line for each room, as pyamaze saves: a
// heading such as cell,E,W,N,S, and then a position and four truths to a line.
func roomLists(d *document) []maze {
	const positionFields, longestLine = 2, 200
	fields := func(text string) []string {
		return strings.FieldsFunc(clip(text, longestLine), func(r rune) bool { return isSeparator(r) || strings.ContainsRune("()[]", r) })
	}
	var order []sides
	var placed []placedRoom
	columnFirst := false
	for l := range eachLine(d.text[d.from:d.to]) {
		values := fields(l.text)
		if len(values) == 0 && l.number < mostLines {
			continue
		}
		if order == nil {
			order = sidesInHeading(values)
			if order == nil {
				return nil
			}
			columnFirst = saysColumn().MatchString(values[0])
			continue
		}
		if len(values) != positionFields+len(order) || d.ctx.Err() != nil {
			break
		}
		room := placedRoom{row: int32(wholeNumber(values[0])), col: int32(wholeNumber(values[1]))}
		if columnFirst {
			room.row, room.col = room.col, room.row
		}
		for i, side := range order {
			if value, _ := truthOf(values[positionFields+i]); value {
				room.named |= side
			}
		}
		placed = append(placed, room)
	}
	r := arrange(placed, allSides, "a line for each room")
	if r == nil {
		return nil
	}
	return r.proposeNamed(d.to - d.from)
}

// sidesInHeading returns the four sides that end a heading, or nil.
func sidesInHeading(names []string) (order []sides) {
	const four = 4
	if len(names) <= four {
		return nil
	}
	var all sides
	for _, name := range names[len(names)-four:] {
		order, all = append(order, sideNamed(name)), all|sideNamed(name)
	}
	if all != allSides {
		return nil
	}
	return order
}
