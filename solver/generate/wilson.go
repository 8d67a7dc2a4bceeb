package generate

// wilson joins each room by a random walk with its loops rubbed out, which makes
// every possible maze equally likely.
func wilson(s *site) {
	first := s.anyRoom()
	s.open(first, first)
	// Keeping only the last way out of each room is what rubs out the loops.
	exits := make([]uint8, s.rows*s.cols)
	exit := func(r room) *uint8 { return &exits[int(r.row)*s.cols+int(r.col)] }
	for i := range exits {
		from := room{int32(i / s.cols), int32(i % s.cols)}
		for at := from; !s.isOpen(at); {
			if s.stopped() {
				return
			}
			if way := s.roll(4); s.holds(at.beside(way)) {
				*exit(at) = uint8(way)
				at = at.beside(way)
			}
		}
		for at := from; !s.isOpen(at); {
			next := at.beside(int(*exit(at)))
			s.open(at, next)
			at = next
		}
	}
}
