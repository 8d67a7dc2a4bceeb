package generate

// division parts the area with a wall that has one door, and then each part.
func division(s *site) { s.divide(room{}, s.rows, s.cols) }

// divide works on solid ground: it opens the doors, and the walls are what is left.
func (s *site) divide(corner room, rows, cols int) {
	if s.stopped() {
		return
	}
	from := func(row, col int) room { return room{corner.row + int32(row), corner.col + int32(col)} }
	switch {
	case rows == 1 && cols == 1:
		s.open(corner, corner)
	case rows > cols || rows == cols && s.roll(2) == 0:
		above, door := 1+s.roll(rows-1), s.roll(cols)
		s.open(from(above, door), from(above-1, door))
		s.divide(corner, above, cols)
		s.divide(from(above, 0), rows-above, cols)
	default:
		left, door := 1+s.roll(cols-1), s.roll(rows)
		s.open(from(door, left), from(door, left-1))
		s.divide(corner, rows, left)
		s.divide(from(0, left), rows, cols-left)
	}
}
