package generate

// backtracker digs on at random until it is stuck, then backs up.
func backtracker(s *site) {
	at := s.anyRoom()
	s.open(at, at)
	var trail []uint8 // the ways taken
	for !s.stopped() {
		if way := s.pick(at, false); way >= 0 {
			s.open(at.beside(way), at)
			at, trail = at.beside(way), append(trail, uint8(way))
		} else if last := len(trail) - 1; last >= 0 {
			at, trail = at.beside(int(trail[last]^2)), trail[:last]
		} else {
			return
		}
	}
}
