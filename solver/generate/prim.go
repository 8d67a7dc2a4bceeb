package generate

// prim grows the maze outward, joining a random room on its edge each time.
func prim(s *site) {
	listed := s.walls.Blank()
	edge := []room{s.anyRoom()}
	listed.Set(s.index(edge[0]))
	for len(edge) > 0 && !s.stopped() {
		i, last := s.roll(len(edge)), len(edge)-1
		at := edge[i]
		edge[i], edge = edge[last], edge[:last]
		if way := s.pick(at, true); way >= 0 {
			s.open(at, at.beside(way))
		} else {
			s.open(at, at) // the first room
		}
		for way := range ways {
			if next := at.beside(way); s.holds(next) && !listed.Has(s.index(next)) {
				listed.Set(s.index(next))
				edge = append(edge, next)
			}
		}
	}
}
