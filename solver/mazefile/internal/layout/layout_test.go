package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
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
		{"letters", "WOW\nSOE\nWWW\n", "WOW/SOE/WWW", "one even grid"},
		{"a row of digits", "S0101\n10001\n1110E\n", "S0101/10001/1110E", "one even grid"},
		{"a size as wide as the rows", "9 9\n010\n000\n", "010/000", guessed},
		{"numbers as wide as spaced rows", "7 8 9\n# . #\n# . .\nThe end\n", "#.#/#..", guessed},
		{"titles as wide as the rows", "Maze 1\n#....#\n#.##.#\nMaze 2\n#..#.#\n#....#\n", "#....#/#.##.# + #..#.#/#....#", guessed},
		{"a size of 0s and 1s", "1\n0000\n", "0000", guessed},
		{"a short row of digits", "0000\n01\n1101\n", "0000/01/1101", "rows of 0 and 1"},
		{"two narrow columns", "01\n00\n", "01/00", "rows of 0 and 1"},
		{"a size that gives back lost blanks", "3 5\n\nS #\n#\n # E\n", "S #/#/ # E", "under their sizes"},
		{"a size over only the first maze", "3 3\n#.#\n...\n#..\nNext\n#..#\n..#.\n#...\n", "#.#/.../#.. + #..#/..#./#...", guessed},
		{"a size on two lines", "4\n3\nS #\n   \n#  \n  E\n", "S #//#/  E", "under their sizes"},
		{"packed rows under their count", "2\n01\n00\n11\n10\n", "01/00/11/10", guessed},
		{"mazes to a line, and an ending", "2 2 0 1 0 0\n2 2 0 0 1 0\n0 0\n", "01/00 + 00/10", "followed by"},
		{"a row far below", "#..#\n#.##\n\nIn short\n\n#..#\n", "#..#/#.##", guessed},
		{"gaps that come and go", "#####\n\n#...#\n\n#.#.#\n#...#\n#####\n", "#####/#...#/#.#.#/#...#/#####", guessed},
		{"two mazes with no border", "S  #\n #  \n#  E\n\nS  #\n    \n#  E\n", "S  #/ #/#  E + S  #//#  E", guessed},
		{"one maze with no border", "S  #\n####\n\n#  #\n#  E\n", "S  #/####//#  #/#  E", guessed},
		{"the same upside down", "S  #\n#  #\n\n####\n#  E\n", "S  #/#  #//####/#  E", guessed},
		{"titles between open mazes", "Left\n#  # \n  #  \nRight\n#   #\n # # \n", "#  #/  # + #   #/ # #", guessed},
		{"a sheet with two cells to each row", "S,X,,\n,x,,x\n,,X,G\n", "SX/ x x/  XG", "one even grid"},
		{"a sheet with a short first row", "S,X\n,X,,X\n,,,X\nX,,,G\n", "SX/ X X/   X/X  G", guessed},
		{"an empty line in a sheet", "X,X,X\nS,,X\n\nX,,X\nX,,G\n", "XXX/S X/X X/X G", guessed},
		{"a remark under a sheet's first rows", ",,\nS,X,\nnote\n,X,\n,,G\n\n,,\n", "/SX/note/ X/  G/", guessed},
		{"blank rows at the edge", ",,\nX,,X\n,X,\n,,\n", "/X X/ X/", "one even grid"},
		{"a margin round a walled maze", "   \n###\n# #\n# #\n# #\n###\n   \n", "###/# #/# #/# #/###", "one even grid"},
		{"a blank row over an open side", "   \n ##\n  #\n# #\n  #\n ##\n", "/ ##/  #/# #/  #/ ##", "one even grid"},
		{"a narrow maze with stray blanks", "Maze\n***** \n* * *\n* * *  \n* * *\n*   * \n*****\n", "*****/* * */* * */* * */*   */*****", guessed},
		{"thick walls between blanks", "xxx x\nx x x\nx + x\nx + x\nx xxx\n", "xxx x/x x x/x + x/x + x/x xxx", "one even grid"},
		{"indented by tabs", "\t#.#\n\t\t#..\n\t###\n", "#.#/#../###", "one even grid"},
		{"costs that count", "1 2 3 4\n5 6 7 8\n9 1 2 3\n", "1234/5678/9123", "one even grid"},
		{"costs that count down the side", "1 5 9\n2 6 7\n3 8 5\n4 9 6\n", "159/267/385/496", "one even grid"},
		{"numbered rows", "1 # .\n2 . .\n3 # .\n4 . #\n", "#./../#./.#", "one even grid"},
		{"labels over costs", "y,0,1,2,3\n0,5,6,7,8\n1,9,5,3,7\n", "5678/9537", "one even grid"},
		{"names with a number", "col0,col1,col2\n0,1,0\n0,0,0\n", "010/000", guessed},
		{"a list in a comment", "m = [[0, 1, 0],  // not [1, 1]\n[0, 0, 0]]", "010/000", "a list of rows"},
		{"rows that are all letters", "SOWW\nWOEX\nXWOW\n", "SOWW/WOEX/XWOW", "one even grid"},
		{"a long row far below", "#..#..#..#\n#.##.##.##\n\nIn short\n\n#..#..#..#\n", "#..#..#..#/#.##.##.##", guessed},
		{"a size as wide as a tiny grid", "Maze\n9 9\n#.#\n...\n#..\n", "#.#/.../#..", guessed},
		{"a second maze with a blank row", "Maze A:\nS  # #\n #   #\n#  # E\nMaze B:\nS  #\n    \n    \n    \n#  E\n", "S  # #/ #   #/#  # E + S  #////#  E", guessed},
		{"two mazes on dots", "#..#\n..#.\n....\n\n....\n#..#\n.#..\n", "#..#/..#./.... + ..../#..#/.#..", guessed},
		{"a key on each side of an empty row", "S k#\n#  #\n\n# k#\n#  E\n", "S k#/#  #//# k#/#  E", guessed},
		{"spaced cells round an empty row", "S   #\n#   #\n\n# # E\n#   #\n", "S #/# #//##E/# #", guessed},
		{"aligned numbers with a short row", "1  10 2  2\n2  1  1\n2  2  10 1\n1  2  1  1\n", "11022/211/22101/1211", guessed},
		{"wide gaps inside a frame", "+-----+\n| ##  |\n| S#E |\n+-----+\n", "+-----+/| ##  |/| S#E |/+-----+", "one even grid"},
		{"one row that ends in a goal", "S..$", "S..$", "one even grid"},
		{"names over markers", "0 1 2\n1 0 0\n0 0 3\n", "100/003", "one even grid"},
		{"letters over costs", "a b c\n5 6 7\n9 8 4\n", "567/984", "one even grid"},
		{"a size apart from its ends", "2 3\n\n0 0 1 2\n#..\n..#\n", "#../..#", "under their sizes"},
		{"blanks under a sized grid", "2 4\nS  #\n## E\n    \n", "S  #/## E", "under their sizes"},
		{"commas under a field", "0,0\n0,0\n,\n", "00/00", "one even grid"},
		{"apostrophes and a stray bracket", "Tom's maze :)\nit's [#.#]\n#..#\n#.##\n....\nEd'", "#..#/#.##/....", guessed},
		{"a list of steps beside the grid", "STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n#....#\n#.##.#\n#....#\n######\n", "#....#/#.##.#/#....#/######", guessed},
		{"a column with more than two gaps", " #  #\n #\n\n #\n   #\n #\n #\n  #\n #\n #\n #\n", " #  #/ #// #/   #/ #/ #/  #/ #/ #/ #", guessed},
		{"a short column with two gaps", " #  #\n   #\n ##\n  #\n #\n", " #  #/   #/ ##/  #/ #", guessed},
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
		{"(2, 3)\n\n(0, 1)\n(1, 0)\n" + grid, "2x3 [0 1 1 0]"},
		{"0 2\n1 2\n" + grid + grid, "0x0 [0 2 1 2]"},
		{"2 3 4\n" + grid + "0 1 1 0 1 1\n", "2x3 [0 1 1 0]"},
		{"2 3\n0 0\n" + grid, "2x3 [0 0]"},
		{"2 3\n0 0 40 50\n" + grid, "2x3 [] unused"},
		{"2\n0 1\n1 0\n" + grid + grid, "2x0 [] unused"},
		{"0 1 1 0\nThe maze\n" + grid, "0x0 []"},
		{"7\n2 3 0 1 1 0\n" + grid, "2x3 [0 1 1 0]"},
		{"9 9\n0 1 1 0\n" + grid, "9x9 [0 1 1 0] unused"},
		{grid + "(0,0) (0,1) (1,1) (1,0) (0,0)\n", "0x0 []"},
		{"2 3\n0 -1 1 0\n" + grid, "2x3 [] unused"},
		{"width = 3\n" + grid, "0x0 []"},
		{"height = 2\n" + grid, "0x0 []"},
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

func TestAStatedWidthGivesBackOnlyLostBlanks(t *testing.T) {
	for text, want := range map[string]int{
		"3 6\nS  #\n##\n ## E\n":           6,
		"3 5\nS  #   \n##     \n ## E  \n": 5,
		"2 7\nS  #\n## E\n":                4,
		"3 40\nS  #\n##\n ## E\n":          5,
		"3 4\nS  #\n##\n ## E\n":           5,
	} {
		if got := find(t, text).Tables[0].Count(t.Context()).Cols; got != want {
			t.Errorf("%q has %d columns, want %d", text, got, want)
		}
	}
}

// Long rows are coded without their cells, if their characters allow it.
func TestLongRowsHaveTheCodesOfTheirCells(t *testing.T) {
	for _, unit := range []string{"#. ", "█ ", "█▓ ", "█é", "#\t.", "#\u00A0", "0 1 ", "10 1,", "'#' . "} {
		for _, cut := range []*cells.Cut{cells.Packed, cells.Loose} {
			row := Line{Text: strings.Repeat(unit, 200)}
			for _, table := range []*Table{{Cut: cut}, {Cut: cut, Cols: 399}, (&Table{Cut: cut, Lines: []Line{row}}).Halved()} {
				table.Lines = []Line{row}
				census := table.Count(t.Context())
				census.EachRow(t.Context(), func(_ int, codes []Code) {
					want := mapped(table.Cells(0, nil), func(cell cells.Cell) Code { return census.Find(cell.Symbol).Code })
					if !slices.Equal(codes, want) {
						t.Errorf("%q with %s: got %v, want %v", unit, cut.Name, codes, want)
					}
				})
			}
		}
	}
}

func TestAGuessShowsItsScoreSheet(t *testing.T) {
	why := strings.Join(find(t, "My maze\n#.#\n#..\n###\n").Why, "\n")
	if !strings.Contains(why, "bits: lines 2 to 4, a cell for each character") || !strings.HasSuffix(why, "all as text") {
		t.Errorf("got %s", why)
	}
}

func TestCellsOneToALineKeepTheirLineNumbers(t *testing.T) {
	if table := find(t, "2\n2\n0\n1\n0\n0\n").Tables[0]; table.FirstLine() != 3 || table.LastLine() != 5 {
		t.Errorf("the rows begin on lines %d and %d", table.FirstLine(), table.LastLine())
	}
}
