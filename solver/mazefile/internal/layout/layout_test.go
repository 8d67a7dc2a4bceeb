package layout

import (
	"fmt"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/reading"
)

// rowsOf spells out a table, with a slash between its rows.
func rowsOf(t *Table) string {
	var rows []string
	for row := range t.Lines {
		text := ""
		for _, cell := range t.Cells(row, nil) {
			text += cell.Symbol
		}
		rows = append(rows, strings.TrimRight(text, " "))
	}
	return strings.Join(rows, "/")
}

func find(t *testing.T, text string) Layout {
	t.Helper()
	lines, err := Lines(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return Find(t.Context(), text, lines, reading.Options{})
}

const guessed = "No strict grammar"

func TestLayouts(t *testing.T) {
	for _, test := range []struct{ name, text, rows, why string }{
		{"a last row that counts", "0 0 0\n1 1 0\n0 0 0\n0 1 2\n", "000/110/000/012", "one even grid"},
		{"digits", "0 1\n1 1\n", "01/11", "rows of 0 and 1"},
		{"a size and ends", "2 3\n0 0\n1 2\n010\n000\n", "010/000", "under their sizes"},
		{"two sized mazes", "2\n2 2\n#.\n..\n2 3\n.#.\n...\n", "#./.. + .#./...", "under their sizes"},
		{"a ruler under a sized grid", "2 4\n#..#\n#.##\n1234\nsee above\n", "#..#/#.##", "under their sizes"},
		{"few walls above a remark", "S   \n# # \n # E\n\nFind the way.\n", "S/# #/ # E", guessed},
		{"a size that leaves out an empty line", "3 5\n# # #\n#    \n\n#####\n", "# # #/#/#####", guessed},
		{"blanks between a spreadsheet's rows", "S,,X\nX,,X\n  \n,,\nX,,G\n", "S X/X X//X G", guessed},
		{"a list", "m = [[0, 1],\n     [0, 0]]\n", "01/00", "a list of rows"},
		{"a maze to a line", "2 3 0 1 0 0 0 1\n2 2 0 0 1 0\n", "010/001 + 00/10", "followed by"},
		{"a line of cells under each size", "2\n0 1 0 0\n2 3\n0 1 0 0 0 1\n", "01/00 + 010/001", "followed by"},
		{"a cell to a line", "2\n3\n0\n1\n0\n0\n0\n1\n", "010/001", "followed by"},
		{"a count of rows that is their root", "2\n0 1 0 0\n1 1 0 0\n", "0100/1100", guessed},
		{"spaced cells in a box", "+-------+\n| S   X |\n| X   E |\n+-------+\n", "S X/X E", "one even grid"},
		{"emoji with their style", "⬛\uFE0F⬜\uFE0F\n⬜\uFE0F⬜\uFE0F\n", "⬛⬜/⬜⬜", "one even grid"},
		{"blocks as JSON spells them", `[["\u2588", "."], [".", "."]]`, "█./..", "a list of rows"},
		{"a title", "My maze\n#.#\n#..\n###\n", "#.#/#../###", guessed},
		{"labels", "  a b c\n1 # . #\n2 . . #\n", "#.#/..#", "one even grid"},
		{"a sign after each row", "0011|\n0101|\n0001|\n", "0011/0101/0001", "one even grid"},
		{"a table of bonuses", "2\n1 2 -15\n2 3 -20\nxxxxx\nxS  x\nx x\nxxxxx\n", "xxxxx/xS  x/x x/xxxxx", guessed},
		{"ends as wide as the rows", "start: 0, 0\ngoal: 2, 2\n0 0 0\n0 1 0\n0 0 0\n", "000/010/000", guessed},
		{"uneven gaps between rows", "#####\n\n\ns_#_e\n\n\n#___#\n\n#_#_#\n#####\n", "#####/s_#_e/#___#/#_#_#/#####", "one even grid"},
		{"walls with wide corridors", "#######  \n#  #  #  \n#  #  #  \n#     #  \n####  #\n", "#######/#  #  #/#  #  #/#     #/####  #", guessed},
		{"a corridor that has lost its blanks", "####\n####\n\n####\n####\n", "####/####//####/####", guessed},
		{"things in a room", "#########\n#A  C  ~#\n# ~  C  #\n#  C ~ B#\n#########\n", "#########/#A  C  ~#/# ~  C  #/#  C ~ B#/#########", "one even grid"},
	} {
		found := find(t, test.text)
		var tables []string
		for _, table := range found.Tables {
			tables = append(tables, rowsOf(table))
		}
		if got := strings.Join(tables, " + "); got != test.rows || !strings.Contains(found.Why[0], test.why) {
			t.Errorf("%s: got %q, because %q", test.name, got, found.Why)
		}
	}
}

func TestHeaders(t *testing.T) {
	const grid = "#..\n..#\n"
	for _, test := range []struct{ text, want string }{
		{"2 3\n" + grid, "2x3 []"},
		{"2x3# .SE\n" + grid, "2x3 []"},
		{"3 2\n0 1 1 0\n" + grid, "2x3 [0 1 1 0]"},
		{"2x3\n" + grid + "0,1\n1,0\n", "2x3 [0 1 1 0]"},
		{"2\n1 1 -5\n0 2 -9\n" + grid, "0x0 []"},
		{"2 3\n" + grid + "0 0\n", "2x3 []"},
		{"9 9\n" + grid, "9x9 [] unused"},
		{"entry = (0, 1)\nexits = [(1, 0), (0, 2)]\n" + grid, "0x0 [0 1 1 0 0 2]"},
	} {
		table := find(t, test.text).Tables[0]
		h := table.Header.WithNamed(test.text[:table.Lines[0].Offset], "")
		got := fmt.Sprintf("%dx%d %v", h.Rows, h.Cols, h.Ends)
		if h.Unused != nil {
			got += " unused"
		}
		if got != test.want {
			t.Errorf("%q: got %s, want %s", test.text, got, test.want)
		}
	}
}

func TestTheCensusCountsBlanksThatALineHasLost(t *testing.T) {
	c := find(t, "####\n#S\n# #E\n####\n").Tables[0].Count(t.Context())
	if c.Cols != 4 || c.Find(" ").Count != 3 || c.Symbols[0].Text != "#" || c.Find("E").First != (solver.Point{Row: 2, Col: 3}) {
		t.Errorf("got %d columns of %+v", c.Cols, c.Symbols)
	}
}
