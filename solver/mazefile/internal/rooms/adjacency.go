package rooms

import (
	"mazesolver/solver/internal/bitgrid"
	"mazesolver/solver/mazefile/reading"
)

// DoubtAboutAdjacency is for a square of 0 and 1 that has a row and a column for each room, and a 1 where two
// are joined. Like any 0/1 text, it opens as a grid.
func DoubtAboutAdjacency(ones *bitgrid.Plane) []reading.Doubt {
	const fewestRooms = 9 // Fewer fit by chance.
	rooms := ones.Rows()
	if rooms != ones.Cols() || rooms < fewestRooms {
		return nil
	}
	total := ones.Count()
	for cols := 2; 2*cols <= rooms; cols++ {
		if rooms%cols != 0 {
			continue
		}
		// Each join is in the matrix twice, and some programs also join each room to itself.
		own, across, down := joinsOf(ones, cols)
		isMaze := across > 0 && down > 0 && 2*(across+down) >= rooms
		if isMaze && own+2*(across+down) == total {
			const text = "The lines were read as rows, but seem to be an adjacency matrix, which says which rooms are joined. " +
				"Such a matrix is not read: the maze must be rows of cells."
			return []reading.Doubt{{Text: text}}
		}
	}
	return nil
}

// joinsOf counts the rooms that are joined to themselves, to the next in their row and to the one below, if
// they are set out in rows of some width.
func joinsOf(ones *bitgrid.Plane, cols int) (own, across, down int) {
	areJoined := func(a, b int) bool { return ones.At(a, b) && ones.At(b, a) }
	for room := range ones.Rows() {
		if areJoined(room, room) {
			own++
		}
		if endsRow := (room+1)%cols == 0; !endsRow && areJoined(room, room+1) {
			across++
		}
		if areJoined(room, room+cols) {
			down++
		}
	}
	return own, across, down
}
