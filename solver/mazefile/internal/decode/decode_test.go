package decode

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile/reading"
)

// drawn has blanks between its rows of 0 and 1. S and G are markers.
func drawn(rows string, clues Clues) Reading {
	r := Reading{Grid: mazetest.Grid(strings.NewReplacer("S", "0", "G", "0").Replace(rows)), Clues: clues}
	for row, cells := range strings.Fields(rows) {
		for col, cell := range cells {
			r.Put(solver.Point{Row: row, Col: col}, map[rune]reading.Role{'S': reading.Start, 'G': reading.Goal}[cell])
		}
	}
	return r
}

func stated(axes Axes, numbers ...int) Clues { return Clues{Stated: numbers, Axes: axes} }

func TestEnds(t *testing.T) {
	const field, posts = "0000 0000 0000 0000", "00000 01000 00000 00010 00000"
	for _, test := range []struct {
		name, rows string
		clues      Clues
		ends, note string
	}{
		{"a start in the last cell", "000 000 00S", Clues{}, "2,2 0,0", ""},
		{"a goal in the first cell", "G00 000 000", Clues{}, "2,2 0,0", ""},
		{"a goal in the middle", "000 0G0 000", Clues{}, "0,0 1,1", ""},
		{"a goal and one more cell", "1G0 111", Clues{}, "0,2 0,1", ""},
		{"two starts", "S0S 000 00G", Clues{}, "0,0 2,2", "Of 2 starts"},
		{"our own lines", "S0G 000 00G", Clues{AreExact: true, Goals: []solver.Point{{Row: 2, Col: 1}}}, "0,0 2,1", ""},
		{"our own start alone", "0S0 000", Clues{AreExact: true}, "0,1 1,2", ""},
		{"our own goal alone", "0G0 000", Clues{AreExact: true}, "0,0 0,1", ""},
		{"markers before a header", "S00 000 00G", stated(UnknownAxes, 9, 9, 9, 9), "0,0 2,2", ""},
		{"a start before a header's", "0S0 000 000", stated(RowFirst, 0, 0, 2, 1), "0,1 2,1", ""},
		{"a goal before a header's", "000 000 0G0", stated(RowFirst, 0, 1, 2, 2), "0,1 2,1", ""},
		{"a marker at the stated start", "0G0 000 000", stated(RowFirst, 0, 1, 2, 1), "0,1 2,1", ""},
		{"a start and one stated end", "S00 000 000", stated(RowFirst, 0, 2), "0,0 0,2", ""},
		{"a start that is also stated", "0S0 000 000", stated(RowFirst, 0, 1), "0,1 2,2", ""},
		{"outside", field, stated(UnknownAxes, 0, 0, 7, 7), "0,0 3,3", "outside the maze"},
		{"a start on a wall", "100 000 000", stated(RowFirst, 0, 0, 2, 1), "0,1 2,1", "row 0, column 0, is a wall"},
		{"a goal on a wall", "000 000 001", stated(RowFirst, 0, 1, 2, 2), "0,1 2,1", "row 2, column 2, is a wall"},
		{"the file's axes", field, stated(ColumnFirst, 0, 1, 3, 2), "1,0 2,3", ""},
		{"from 0 or from 1", field, stated(RowFirst, 1, 1, 2, 2), "1,1 2,2", "Count from 1"},
		{"other axes, or from 1", "00000 00000 00000 00000", stated(RowFirst, 2, 2, 4, 3), "1,1 3,2", "Column first, from 0"},
		{"a program's indexes", field, Clues{Stated: []int{1, 1, 2, 2}, AreIndexes: true}, "1,1 2,2", ""},
		{"indexes either way", field, Clues{Stated: []int{1, 2, 2, 2}, AreIndexes: true}, "1,2 2,2", "Column first"},
		{"only one way at the edge", field, stated(RowFirst, 3, 2, 2, 3), "3,2 2,3", ""},
		{"walls rule out from 0", posts, stated(RowFirst, 3, 3, 3, 4), "2,2 2,3", "one would be on a wall"},
		{"walls rule out all but the edge", posts, stated(RowFirst, 1, 1, 1, 3), "0,0 0,2", ""},
	} {
		ends := drawn(test.rows, test.clues).Ends(t.Context())
		got, note := fmt.Sprintf("%d,%d %d,%d", ends.Start.Row, ends.Start.Col, ends.Goal.Row, ends.Goal.Col), ""
		for _, doubt := range ends.Doubts {
			note += cmp.Or(doubt.Remedy, doubt.Text)
		}
		if got != test.ends || !strings.Contains(note, test.note) || test.note == "" && note != "" {
			t.Errorf("%s: got %s, with the note %q", test.name, got, note)
		}
	}
}

func TestWhatSeemsInverted(t *testing.T) {
	for _, test := range []struct {
		name, rows string
		clues      Clues
		want       bool
	}{
		{"ones from corner to corner", "1000 1101 0100 1111", Clues{}, true},
		{"too small to tell", "110 011", Clues{}, false},
		{"ones between the stated ends", "00110 01100 01011 11100", stated(RowFirst, 0, 3, 3, 0), true},
		{"the same with no ends", "00110 01100 01011 11100", Clues{}, false},
		{"zeros all round two rooms", "0000000 0110110 0110110 0110110 0000000", Clues{}, true},
		{"zeros round several doors", "00100000 01111110 11010011 01011010 01110110 00000100", Clues{}, true},
		{"zeros round many doors", "000100000010 011111111110 110100100011 010111101010 011101011110 010000010010 000000010000", Clues{}, true},
		{"stated ends outside", "0110 0111 0011 1000", stated(RowFirst, 9, 9, 9, 9), false},
		{"many walls that lead nowhere", "0110 0111 0011 1000", Clues{}, false},
		{"ones in pieces that join the corners", "1100110 0100011 0111000 1001101 1100111", Clues{}, true},
		{"the same with fewer", "1101001 0100010 0111000 1001100 1000111", Clues{}, false},
		{"markers shut into the corners", "S0111 10101 10101 10001 1111G", Clues{}, true},
		{"markers shut off within an outer wall", "1111111 1S01001 1001001 10010G1 1111111", Clues{}, false},
		{"the only path, among ones in pieces", "S1101011 0110111 1010011 111G010 1100111", Clues{}, true},
		{"the only path, among few ones", "S100100 1100001 0G10100 0100010 1001001", Clues{}, false},
		{"one corridor between the markers", "00000 0S010 01010 011G0 00000", Clues{}, true},
		{"the same with no markers", "00000 01010 01010 01110 00000", Clues{}, false},
		{"posts between the markers", "00000 0S010 00000 010G0 00000", Clues{}, false},
		{"one post between the markers", "0S0 010 0G0", Clues{}, false},
		{"mostly ones, and no path either way", "S0111 00011 11001 11100 1110G", Clues{}, false},
		{"doors in the sides of an outer wall", "1111111 S001001 1001001 100100G 1111111", Clues{}, false},
		{"doors in its top and its bottom", "1S11111 1001001 1001001 1001001 11111G1", Clues{}, false},
		{"a path either way", "S1111 01001 01011 01110 0000G", Clues{}, false},
	} {
		if got := drawn(test.rows, test.clues).SeemsInverted(t.Context()); got != test.want {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}

func TestInvertingKeepsMarkersAndMarksOpen(t *testing.T) {
	r := drawn("S01 010", Clues{})
	r.Put(solver.Point{Row: 1, Col: 0}, reading.Path)
	r.Symbols, r.Rewritable = []reading.Symbol{{Text: "1", Role: reading.Wall}}, true
	if text := r.InversionDoubt().Text; !strings.HasPrefix(text, "1 was read as wall") {
		t.Errorf("the doubt is %q", text)
	}
	other := r.InvertedIf(true)
	if other.Grid.String() != "0 1 0\n0 0 1\n" || other.Rewritable || other.Style != ", inverted" {
		t.Errorf("got %+v", other)
	}
	if r.Symbols[0].Role != reading.Wall || other.Symbols[0].Role != reading.Open {
		t.Errorf("the symbols are %v, and were %v", other.Symbols, r.Symbols)
	}
}

func TestAZeroAmongCostsIsAskedAboutUnlessItIsPlainlyTheWall(t *testing.T) {
	for _, test := range []struct {
		rows  string
		zeros int
		named reading.Role
		want  bool
	}{{"110 110 110", 6, "", false}, {"100 000 000", 1, "", true}, {"111 110 110", 6, "", true}, {"100 000 000", 1, reading.Wall, false}} {
		r := drawn(test.rows, Clues{})
		r.Symbols = []reading.Symbol{{Text: "0", Count: test.zeros, Role: reading.Wall}, {Text: "4"}, {Text: "7"}}
		o := reading.Options{}
		if test.named != "" {
			o.Roles = map[string]reading.Role{"0": test.named}
		}
		if doubts := r.DoubtAboutZero(o); test.want != (len(doubts) == 1 && doubts[0].Other.Roles["0"] == reading.Open) {
			t.Errorf("%+v: got %v", test, doubts)
		}
	}
}
