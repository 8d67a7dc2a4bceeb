package generate

// A walk takes the square of the longer side to cross a maze. Up to longestWilson that
// is about a second, and at thinnestWilson it is no more than the rest of the work.
const longestWilson, thinnestWilson = 15_001, 100

// wilson joins each room by a random walk with its loops rubbed out, which makes
// every possible maze equally likely.
func wilson(b *builder) {
	first := b.anyRoom()
	b.open(first, first)
	// Keeping only the last way out of each room is what rubs out the loops.
	exits := make([]uint8, b.rows*b.cols)
	exit := func(r room) *uint8 { return &exits[int(r.row)*b.cols+int(r.col)] }
	for i := range exits {
		from := room{int32(i / b.cols), int32(i % b.cols)}
		for at := from; !b.isOpen(at); {
			if b.stopped() {
				return
			}
			if way := b.below(4); b.holds(at.beside(way)) {
				*exit(at) = uint8(way)
				at = at.beside(way)
			}
		}
		for at := from; !b.isOpen(at); {
			next := at.beside(int(*exit(at)))
			b.open(at, next)
			at = next
		}
	}
}
