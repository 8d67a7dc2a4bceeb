package mazefile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"mazesolver/solver"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/mazefile/reading"
)

func at(row, col int) solver.Point { return solver.Point{Row: row, Col: col} }

func read(t testing.TB, text string) *mazefile.Maze {
	t.Helper()
	maze, err := mazefile.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v, reading\n%s", err, text)
	}
	return maze
}

func asUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

// expected is a text and how it must be read. Ends are "start goal", or "" for any.
// The notes must contain note, and there must be none if it is "".
type expected struct{ name, text, grid, ends, note string }

const (
	small  = "010 000 110"
	walled = "11111 10001 10101 10001 11111"
	rooms  = "11111 00001 11101 10000 11111"
)

var nativeReadings = []expected{
	{"spaces", "0 1 0\n0 0 0\n1 1 0\n", small, "0,0 2,2", ""},
	{"tabs", "0\t1\t0\n0\t0\t0\n1\t1\t0\n", small, "", ""},
	{"commas", "0, 1, 0\n0, 0, 0\n1, 1, 0\n", small, "", ""},
	{"semicolons and trailing ones", "0;1;0;\n0;0;0;\n1;1;0;", small, "", ""},
	{"packed", "010\n000\n110", small, "", ""},
	{"packed and indented", "  010 \n  000\n  110\n", small, "", ""},
	{"uneven blanks", " 0  1 0  \n0 0\t0\n1 1 0 \n", small, "", ""},
	{"quoted", "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\"\n\"1\",\"1\",\"0\"\n", small, "", ""},
	{"CRLF", "0 1 0\r\n0 0 0\r\n1 1 0", small, "", ""},
	{"CR", "0 1 0\r0 0 0\r1 1 0\r", small, "", ""},
	{"CR CR LF", "0 1 0\r\r\n0 0 0\r\r\n1 1 0\r\r\n", small, "", ""},
	{"empty lines round it", "\n\n0 1 0\n0 0 0\n1 1 0\n\n \n", small, "", ""},
	{"double spaced", "0 1 0\n\n0 0 0\n\n1 1 0\n", small, "", ""},
	{"an empty line within", "0 1 0\n0 0 0\n\n1 1 0\n", small, "", "Line 3 is empty"},
	{"title", "Maze 1\n0 1 0\n0 0 0\n1 1 0\n", small, "", ""},
	{"title of three words", "My first maze\n0 1 0\n0 0 0\n1 1 0\n", small, "", ""},
	{"title, rule and remark", "# week 10\n-----\n0 1 0\n0 0 0\n1 1 0\n\nGood luck!\n", small, "", ""},
	{"spreadsheet title", "Maze,,\n,,\n0,1,0\n0,0,0\n1,1,0\n,,\n", small, "", ""},
	{"byte-order mark", "\uFEFF0 1 0\n0 0 0\n1 1 0\n", small, "", ""},
	{"UTF-16", asUTF16("\uFEFF0 1 0\r\n0 0 0\r\n1 1 0\r\n", false), small, "", ""},
	{"Latin-1 title", "Labyrinthe d'\xe9t\xe9\n0 1 0\n0 0 0\n1 1 0\n", small, "", ""},
	{"scanned letters", "O l 0\no О о\n1 1 0\n", small, "", `The letter "l" was read as 1`},
	{"a row of scanned letters", "OlO\n000\n110\n", small, "", `"O" was read as 0`},
	{"one cell", "0", "0", "0,0 0,0", ""},
	{"one row", "0 0 1", "001", "0,0 0,1", ""},
	{"one row and a title", "Maze\n0 0 1", "001", "", ""},
	{"one column", "0\n1\n0\n", "0 1 0", "0,0 2,0", ""},
	{"one column with a blank line", "1\n0\n0\n\n", "1 0 0", "", ""},
	{"two columns", "1 1\n1 0\n\n", "11 10", "", ""},
	{"no walls", "0 0\n0 0 \n", "00 00", "", ""},
	{"only walls", "1 1\n1 1 \n", "11 11", "", "no open cell"},
	{"two openings", "1 1 1 1\n1 0 0 0\n0 0 0 1\n1 1 1 1\n", "1111 1000 0001 1111", "1,3 2,0", ""},
	{"column names", "a,b,c\n0,1,0\n0,0,0\n1,1,0\n", small, "", ""},
	{"bars", "|0|1|0|\n|0|0|0|\n|1|1|0|\n", small, "", ""},
	{"data frame", ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,1,0,0\n3,1,0,0,0\n", "0100 0001 1100 1000", "", ""},
}

var otherReadings = []expected{
	{"hash and space", "#####\n#S  #\n# # #\n#  E#\n#####\n", walled, "1,1 3,3", ""},
	{"indented", "  #####\n  #S  #\n  # # #\n  #  E#\n  #####\n", walled, "1,1 3,3", ""},
	{"quoted rows", "\"#####\"\n\"#S  #\"\n\"# # #\"\n\"#  E#\"\n\"#####\"\n", walled, "1,1 3,3", ""},
	{"lower case markers", "@@@@@\n@g..@\n@.@.@\n@..s@\n@@@@@\n", walled, "3,3 1,1", ""},
	{"blocks", "█████\n█B  █\n█ █ █\n█  A█\n█████\n", walled, "3,3 1,1", ""},
	{"X and O", "X X X X X\nX S O O X\nX O X O X\nX O O F X\nX X X X X\n", walled, "1,1 3,3", ""},
	{"X and O, packed", "XXXXX\nXSOOX\nXOXOX\nXOOFX\nXXXXX\n", walled, "1,1 3,3", ""},
	{"hash and zero", "#####\n#000#\n#0#0#\n#000#\n#####\n", walled, "", ""},
	{"stars and dashes", "*****\n*---*\n*-*-*\n*---*\n*****\n", walled, "", ""},
	{"ones and spaces", "11111\n1   1\n1 1 1\n1   1\n11111\n", walled, "", ""},
	{"spaced, with blank floor", "# # # # #\n# S     #\n#   #   #\n#     G #\n# # # # #\n", walled, "1,1 3,3", ""},
	{"Pacman", "%%%%%\n%.  %\n% % %\n%  P%\n%%%%%\n", walled, "3,3 1,1", ""},
	{"two and three", "1,1,1,1,1\n1,0,0,3,1\n1,0,1,0,1\n1,0,0,2,1\n1,1,1,1,1\n", walled, "3,3 1,3", ""},
	{"three before two", "1,1,1,1,1\n1,3,0,0,1\n1,0,1,0,1\n1,0,0,2,1\n1,1,1,1,1\n", walled, "3,3 1,1", `"2" as the start`},
	{"any two markers", "11111\n1m001\n10101\n100c1\n11111\n", walled, "1,1 3,3", ""},
	{"several goals", "#####\n#G  #\n# #G#\n#  S#\n#####\n", walled, "3,3 2,3", ""},
	{"one marker for both ends", "#####\n#..X#\n#.#.#\n#X..#\n#####\n", walled, "1,3 3,1", ""},
	{"a marker and an opening", "#####\n#..G#\n#.###\n....#\n#####\n", "11111 10001 10111 00001 11111", "3,0 1,3", ""},
	{"empty fields", "#,#,#,#,#\n#,S,,,#\n#,,#,\" \",#\n#,,,E,#\n#,#,#,#,#\n", walled, "1,1 3,3", ""},
	{"ones and empty fields", "1;1;1;1;1\n1;;;;1\n1;;1;;1\n1;;;;1\n1;1;1;1;1\n", walled, "", ""},
	{"trimmed ends", "#####\n    #\n### #\n#\n#####\n", rooms, "1,0 3,4", ""},
	{"a line of spaces", "####\n    \n####\n", "1111 0000 1111", "1,0 1,3", ""},
	{"a row with no wall", "....\n.##.\n....\n", "0000 0110 0000", "", ""},
	{"a wall above open rows", "####\nS...\n...G\n....\n", "1111 0000 0000 0000", "", ""},
	{"a drawn path", "#####\n#S**#\n# #*#\n#  E#\n#####\n", walled, "1,1 3,3", ""},
	{"unknown tiles", "#####\n#Sk #\n# #d#\n#k E#\n#####\n", walled, "1,1 3,3", ""},
	{"banners and prose", "=== Level one ===\n=========\n#####\n#S..#\n#.#.#\n#..E#\n#####\n=========\nFind the way (if you can).\n", walled, "1,1 3,3", ""},
	{"a list of moves after it", "#####\n#S..#\n#.#.#\n#..E#\n#####\npath: [(1,1), (1,2), (1,3)]\n", walled, "1,1 3,3", ""},
	{"a second maze", "Maze:\n###\n#.#\n###\nSolved:\n###\n#.#\n###\n", "111 101 111", "", "first of 2 mazes"},

	{"size, rows first", "2 3\n0 1 0\n0 0 0\n", "010 000", "", ""},
	{"a size that makes the blanks cells", "3 3\n* *\n* *\n* *\n", "101 101 101", "0,1 2,1", ""},
	{"a marker alone outside the wall", "O\n# # #\n#   #\n### #\n   S\n", "00000 10101 10001 11101 00000", "0,0 4,3", `"O" as the start`},
	{"a hall drawn in strokes", "+----------+\n|S         |\n|          |\n|   ----   |\n|          |\n|         E|\n+----------+\n",
		"111111111111 100000000001 100000000001 100011110001 100000000001 100000000001 111111111111", "1,1 5,10", ""},
	{"two numbers and their markers", "8 8 8 8 8 8\n8 2 1 1 1 8\n8 8 8 8 1 8\n8 3 1 1 1 8\n8 8 8 8 8 8\n", "111111 100001 111101 100001 111111", "1,1 3,1", ""},
	{"size of 0s and 1s", "1 10\n0 0 0 0 0 0 0 0 0 1\n", "0000000001", "", ""},
	{"size on two lines", "2\n3\n010\n000\n", "010 000", "", ""},
	{"columns first", "3 2\n2 0\n0 1\n0 1 0\n0 0 0\n", "010 000", "0,2 1,0", ""},
	{"ends after the grid", "2 3\n0 1 0\n0 0 0\n1 1 0 2\n", "010 000", "1,1 0,2", ""},
	{"ends as wide as a row", "2 4\n0 0 1 3\n0 1 0 0\n0 0 0 0\n", "0100 0000", "0,0 1,3", ""},
	{"ends from 1", "3 3\n1 1\n3 3\n0 1 0\n0 0 0\n1 1 0\n", small, "0,0 2,2", ""},
	{"ends that fit both ways", "3 3\n1 2\n0 0\n000\n000\n001\n", "000 000 001", "1,2 0,0", "read as row, column"},
	{"labelled ends", "start: 1, 0\nend: (0, 2)\n010\n000\n", "010 000", "1,0 0,2", ""},
	{"size and ends on four lines", "3\n3\n0 0\n2 2\n010\n000\n110\n", small, "0,0 2,2", ""},
	{"ends with no size", "0 1 0\n0 0 0\n\n0 0\n1 2\n", "010 000", "0,0 1,2", ""},
	{"a wrong size", "7 3\n0 1 0\n0 0 0\n", "010 000", "", "claims 7 rows × 3 columns"},
	{"numbers that are no size", "70 30\n0 1 0\n0 0 0\n", "010 000", "", "not the size"},
	{"other numbers above markers", "70 30\nS 1 0\n0 0 E\n", "010 000", "", ""},
	{"a size with the line endings", "2 4\n0 1 0\n0 0 0\n", "010 000", "", ""},
	{"a square in one column", strings.Repeat("0\n", 49), strings.Repeat("0 ", 48) + "0", "", "7 rows × 7 columns"},
	{"a long row", strings.Repeat("0", 50), strings.Repeat("0", 50), "", ""},

	{"Python", "import sys\nmaze = [  # 1's a wall\n  [0, 1, 0],\n  [0, 0, 0],  # [middle]\n  [1, 1, 0],\n]\nstart = (1, 0)\ngoal = (0, 2)\nprint(maze[0][1])\n", small, "1,0 0,2", ""},
	{"one line", "maze = [[0, 1], [0, 0]]", "01 00", "", ""},
	{"tuples", "((0,1,0),(0,0,0),(1,1,0))", small, "", ""},
	{"JSON", `{"name": "a", "grid": [[0,1,0],[0,0,0],[1,1,0]], "start": [2, 2], "end": [0, 0]}`, small, "2,2 0,0", ""},
	{"Java", "class A {\n int[][] m = new int[][] { /* it */\n new int[] {0,1,0}, // top\n new int[] {0,0,0},\n new int[] {1,1,0} };\n}\n", small, "", ""},
	{"C", "#include <stdio.h>\n#define N 3\nint m[N][N] = {{0,1,0},{0,0,0},{1,1,0}};\nint main() { return 0; }\n", small, "", ""},
	{"flat C", "int m[9] = {\n0,1,0,\n0,0,0,\n1,1,0\n};\n", small, "", ""},
	{"MATLAB", "m = [0 1 0; 0 0 0; 1 1 0];", small, "", ""},
	{"printed rows", "[0, 1, 0]\n[0, 0, 0]\n[1, 1, 0]\n", small, "", ""},
	{"NumPy", "[[0. 1. 0.]\n [0. 0. 0.]\n [1. 1. 0.]]\n", small, "", ""},
	{"NumPy, wrapped", "array([[0, 1,\n  0],\n [0, 0,\n  0],\n [1, 1,\n  0]], dtype=uint8)\n", small, "", ""},
	{"savetxt", "0.000000e+00 1.000000e+00\n0.000000e+00 0.000000e+00\n", "01 00", "", ""},
	{"exponents", "0E+00,1E+00\n0E+00,0E+00\n", "01 00", "", ""},
	{"booleans", "[[False, True], [False, False], [True, False]]", "01 00 10", "", ""},
	{"strings", "maze = [\n \"#####\",\n \"#S  #\",\n \"# # #\",\n \"#  E#\",\n \"#####\",\n]\n", walled, "1,1 3,3", ""},
	{"characters", "[['#','S'],[' ',' '],['E','#']]", "10 00 01", "0,1 2,0", ""},
	{"printed characters", "[#, S]\n[., .]\n[E, #]\n", "10 00 01", "0,1 2,0", ""},
	{"a triple-quoted string", "MAZE = \"\"\"\n#####\n#S  #\n# # #\n#  E#\n#####\n\"\"\"\nsolve(MAZE, (1, 1))\n", walled, "1,1 3,3", ""},

	{"thin walls", "+--+--+\n      |\n+--+  +\n|\n+--+--+\n", rooms, "1,0 3,4", ""},
	{"narrow thin walls", "Level 2\n+-+-+\n    |\n+-+ +\n|    \n+-+-+\n", rooms, "1,0 3,4", ""},
	{"micromouse", "o---o---o\n| G     |\no   o   o\n|     S |\no---o---o\n", walled, "3,3 1,1", ""},
	{"box drawing", "┌───┬───┐\n│       │\n├   ┼   ┤\n│       │\n└───┴───┘\n", walled, "", ""},
	{"underscores", " _ _\n _  |\n|_ _ \n", rooms, "", ""},
	{"prose after Moving AI", "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\nThanks to the authors.\n", "010 000", "", ""},

	{"a spreadsheet with no border", "S,,,,\nX,X,,X,X\n,,,,\nX,,X,X,X\n,,,,G\n", "00000 11011 00000 10111 00000", "0,0 4,4", ""},
	{"blank floor with no border", "S    \n ### \n   # \n## # \n    E\n", "00000 01110 00010 11010 00000", "0,0 4,4", ""},
	{"a row that looks like a size", "111 111\n1   1 1\n1 1   1\n1 11111\n", "1110111 1000101 1010001 1011111", "", ""},
	{"star as floor", "--------\n-a***-*-\n-*--*-*-\n-*-****-\n-*-*--b-\n--------\n", "11111111 10000101 10110101 10100001 10101101 11111111", "1,1 4,6", `"-" was read as wall`},
	{"bars as passages", "#######\n#S-O-O#\n#|###|#\n#O-O#O#\n###|#|#\n#O-O#E#\n#######\n", "1111111 1000001 1011101 1000101 1110101 1000101 1111111", "1,1 5,5", "read as floor"},
	{"tiles of two digits", "03 03 03 03 03\n03 00 00 00 03\n03 00 03 00 03\n03 00 00 00 03\n03 03 03 03 03\n", walled, "", ""},
	{"eight as wall", "88888\n80008\n80808\n80008\n88888\n", walled, "", ""},
	{"true as open", `{"m": [[true,false,false],[true,true,true],[true,false,true],[true,false,true]], "start": [0,0], "end": [2,2]}`, "011 000 010 010", "0,0 2,2", ""},
	{"items among digits", "11111\n1S0K1\n10101\n100E1\n11111\n", walled, "1,1 3,3", ""},
	{"nine as the goal", "0 1 0\n0 0 9\n1 1 0\n", small, "0,0 1,2", ""},
	{"an arrow and a gap", "#####\n# v #\n# # #\n#    \n#####\n", "11111 10001 10101 10000 11111", "1,2 3,4", ""},
	{"one start, goals of any symbol", "1 1 1 1 1\n1 4 0 7 1\n1 0 1 0 1\n1 7 0 7 1\n1 1 1 1 1\n", walled, "1,1 3,1", `"4" as the start`},
	{"G as an item", "#####\n#SGT#\n# #L#\n#  E#\n#####\n", walled, "1,1 3,3", `and "E" as the goal`},
	{"pointers in the margin", "         #####\nSTART-->     #\n         ### #\n         #     <--END\n         #####\n", rooms, "1,0 3,4", ""},
	{"a start pointed to below the goal", "     #####\n     #    <--END\n     # ###\nIN-->  ###\n     #####\n", "11111 10000 10111 00111 11111", "3,0 1,4", ""},
	{"bracketed cells", "[ ][x][ ]\n[S][ ][ ]\n[x][x][E]\n", small, "1,0 2,2", ""},
	{"row labels", " 0: 0, 1, 0,\n 1: 0, 0, 0,\n 2: 1, 1, 0,\n", small, "", ""},
	{"a ruler and row labels", "  01234\n0 #####\n1 #   #\n2 # # #\n3 #   #\n4 #####\n", walled, "", ""},
	{"Markdown", "| | a | b | c |\n|---|---|---|---|\n| 1 | S | 1 | 0 |\n| 2 | 0 | 0 | 0 |\n| 3 | 1 | 1 | G |\n", small, "0,0 2,2", ""},
	{"Markdown with blanks", "|   |   |   |\n|:-:|:-:|:-:|\n| S | # |   |\n|   |   |   |\n| # | # | G |\n", small, "0,0 2,2", ""},
	{"a ruled table", "+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+\n| 0 | 0 | 0 |\n+---+---+---+\n| 1 | 1 | 0 |\n+---+---+---+\n", small, "", ""},
	{"rows assigned", "g = grid(3, 3)\ng[0] = [0, 1, 0]\ng[1] = [0, 0, 0]\ng[2] = [1, 1, 0]\n", small, "", ""},
	{"rows appended", "m = []\nm.append([0, 1, 0])\nm.append([0, 0, 0])\nm.append([1, 1, 0])\n", small, "", ""},
	{"strings assigned", "m[0] = \".#.\";\nm[1] = \"...\";\nm[2] = \"##.\";\n", small, "", ""},
	{"a size in brackets", "(3,3)\n[0, 1, 0]\n[0, 0, 0]\n[1, 1, 0]\n", small, "", ""},
	{"among other keys", `{"path": [[0,0],[1,0],[1,1],[1,2],[2,2]], "maze": [[0,1,0],[0,0,0],[1,1,0]], "skills": [[8,4],[2,0]]}`, small, "", ""},
	{"x and y", `{"start": {"x": 2, "y": 0}, "goal": {"x": 0, "y": 1}, "maze": [[0,0,0],[0,0,0],[0,1,0]]}`, "000 000 010", "0,2 1,0", ""},
	{"decimal commas", "0,0;1,0;0,0\n0,0;0,0;0,0\n1,0;1,0;0,0\n", small, "", ""},
	{"a row in other letters", "q,,q,q,q\nX,,,,X\nX,,X,,X\nX,,X,,X\nX,,,,X\nX,X,X,,X\n", "00000 10001 10101 10101 10001 11101", "", `"q" (4 cells) is unknown`},
	{"a miscounted row", "########\n#S....#\n#.####.#\n#.....E#\n########\n", "11111111 10000011 10111101 10000001 11111111", "", "Line 2 has 7 cells"},
	{"Moving AI", "type octile\nheight 2\nwidth 4\nmap\n.T.S\nG.@W\n", "0100 0011", "0,0 1,1", ""},
}

func TestReadings(t *testing.T) {
	for _, test := range append(nativeReadings, otherReadings...) {
		t.Run(test.name, func(t *testing.T) {
			m := read(t, test.text)
			if want := mazetest.Grid(test.grid); m.Grid.String() != want.String() {
				t.Fatalf("got\n%vwant\n%v", m.Grid, want)
			}
			if ends := fmt.Sprintf("%d,%d %d,%d", m.Start.Row, m.Start.Col, m.Goal.Row, m.Goal.Col); test.ends != "" && ends != test.ends {
				t.Errorf("the ends are %s, want %s", ends, test.ends)
			}
			if notes := strings.Join(m.Notes, " "); !strings.Contains(notes, test.note) || test.note == "" && notes != "" {
				t.Errorf("the notes are %q, want %q", notes, test.note)
			}
		})
	}
}

var refusals = []struct{ name, text, want string }{
	{"empty", "", "the file is empty"},
	{"blank", " \n\t\n", "the file is empty"},
	{"binary", "\x7fELF\x02\x01\x01\x00\x00", "binary file"},
	{"zip", "PK\x03\x04 and so on", "zip archive"},
	{"XML", "<?xml version=\"1.0\"?>\n<maze><room id=\"1\"/></maze>\n", `XML, with the elements "maze" and "room"`},
	{"JSON with no grid", `{"nodes": ["a", "b"], "edges": 7}`, `JSON with the keys "nodes" and "edges"`},
	{"named edges", "A -> B\nA -> C\nB -> D\nC -> D\nD -> F\nF -> H\n", "list of edges"},
	{"rectangles of wall", "[4,6]\n(0,2)\n(5,0) | (5,3)\n(3,0,1,3)\n(1,1,1,2)\n(4,2,2,1)\n", "list of edges, walls"},
	{"a list with a short first row", "[[0,1],\n[0,0,0,1],\n[1,1,0,0]]", "line 1 has 2 cells"},
	{"short row", "0 1 0\n0 0\n1 1 0\n", "line 2 has 2 cells, but the other rows have 3"},
	{"long row", "010\r\n0000\r\n110\r\n", "line 2 has 4 cells"},
	{"short first row", "1 1\n0 0 0\n1 1 0\n", "line 1 has 2 cells"},
	{"short last row", "Title\n0 1 0 1\n0 0 0 0\n1 1", "line 4 has 2 cells"},
	{"short packed first row", "10\n000\n110\n", "line 1 has 2 cells"},
	{"short row of zeros", "000\n00\n000\n", "line 2 has 2 cells"},
	{"missing field", "0,1,0,1\n0,,0,0\n1,1,0,0\n", "line 2, column 3 has the stray symbol blank"},
	{"joined cells", "0 1 0 0\n0 00 0\n1 1 0 0\n", "line 2 has 3 cells"},
	{"stray symbol", "0 1 0\n0 x 0\n1 1 0\n", `line 2, column 3 has the stray symbol "x"`},
	{"stray digit", "010\n000\n170\n", `line 3, column 2 has the stray symbol "7"`},
	{"stray in the first row", "0 ? 0\n0 0 0\n1 1 0\n", "line 1, column 3"},
	{"word in the first row", "0 oops 0 1\n0 0 0 1\n1 1 0 1\n", "line 1, column 3"},
	{"word after the last row", "0 1 0\n0 0 0\n1 1 0 oops\n", "line 3 has 4 cells"},
	{"garbled last row", "0 1 0 0\n0 0 0 0\n0 1 1 0\n? % ! 0\n", "line 4"},
	{"words between rows", "0 1 0\n0 0 0\nand then some\n1 1 0\n", "line 3"},
	{"ragged list", "[[0,1,0],\n[0,0],\n[1,1,0]]", "line 2 has 2 cells"},
	{"shortened NumPy", "[[0 1 0 ... 0 0 1]\n [0 1 0 ... 0 0 1]\n ...\n [0 1 0 ... 0 0 1]]", `"..."`},
	{"prose", "It was a dark night.\nNobody came.\n\n---\n\nThe end (really).\n", "no maze was found"},
	{"edge list", "0 1\n0 2\n1 3\n2 3\n3 4\n4 5\n2 5\n", "lines 1 to 7 look like a list of edges"},
	{"measurements", "t,v\n0.1,3.5\n0.2,3.9\n0.3,4.4\n", "a table of numbers"},
	{"uneven costs", "1 5 2 8\n3 4 2\n4 1 9 6\n5 5 3 2\n", "line 2 has 3 cells"},
	{"whole measurements", "12 40 7 3 88\n15 42 9.5 4 71\n19 40 11 6 90\n", `line 2, column 7 has "9.5" in a table of numbers, but a cost is a whole number`},
	{"too wide", strings.Repeat("0", 100_001) + "\n", "limit of 100,000 a side"},
	{"too tall", strings.Repeat("0\n", 100_001), "limit of 100,000 a side"},
	{"huge header", "90000 90000\n0 1 0\n0 0 0\n", "the header: a maze of 90,000 rows × 90,000 columns is past the limit"},
	{"huge map", "type octile\nheight 900000\nwidth 2\nmap\n..\n", "limit of 100,000 a side"},
}

func TestRefusals(t *testing.T) {
	for _, test := range refusals {
		if m, err := mazefile.Read(strings.NewReader(test.text)); err == nil {
			t.Errorf("%s: opened as\n%v%q", test.name, m.Grid, m.Notes)
		} else if !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %q, want %q", test.name, err, test.want)
		}
	}
	if _, err := mazefile.Open(t.TempDir()); err == nil || !strings.Contains(err.Error(), "this is a folder") {
		t.Errorf("opening a folder gave %v", err)
	}
}

func TestRandomGridsSurviveEverySeparator(t *testing.T) {
	rng := mazetest.Rand(7)
	for i := range 1500 {
		grid := mazetest.Random(rng, 6, []int{3, 12, 200}[i%3]).Grid
		separator := []string{" ", "", ",", "\t", "; "}[rng.IntN(5)]
		ending := []string{"\n", "\r\n", "\r", " \n"}[rng.IntN(4)]
		text := strings.NewReplacer(" ", separator, "\n", ending).Replace(grid.String()) + []string{"", "\n"}[rng.IntN(2)]
		if m := read(t, text); m.Grid.String() != grid.String() {
			t.Fatalf("%q was read as\n%v", text, m.Grid)
		}
	}
}

func TestOptions(t *testing.T) {
	with := func(o mazefile.Options, text string) string {
		m, err := o.Read(t.Context(), strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return m.Grid.String()
	}
	walls := func(symbols ...string) (o mazefile.Options) {
		o.Roles = map[string]reading.Role{}
		for _, symbol := range symbols {
			o.Roles[symbol] = reading.Wall
		}
		return o
	}
	for _, test := range [][2]string{
		{with(mazefile.Options{Invert: true}, "1 0\n1 1\n"), "0 1\n0 0\n"},
		{with(mazefile.Options{Invert: true}, "210\n013\n"), "0 0 1\n1 0 0\n"},
		{with(walls("0", "4"), "4 4 4\n1 0 1\n1 1 1\n"), "1 1 1\n0 1 0\n0 0 0\n"},
		{with(walls("."), "#.#\n###\n#.#\n"), "0 1 0\n0 0 0\n0 1 0\n"},
	} {
		if test[0] != test[1] {
			t.Errorf("got\n%swant\n%s", test[0], test[1])
		}
	}

	const stray = "0 1 0\n0 x 0\n"
	_, err := mazefile.Read(strings.NewReader(stray))
	symbolErr, ok := errors.AsType[*reading.SymbolError](err)
	if !ok || with(walls("1", symbolErr.Symbol.Text), stray) != "0 1 0\n0 1 0\n" {
		t.Errorf("naming the stray symbol of %v did not open the file", err)
	}
}

func TestAnInvertedMazeOpensAsWrittenWithANote(t *testing.T) {
	grid := mazetest.Grid("0000000 0111110 0000010 0111110 0100000 0111110 0000000")
	if m := read(t, grid.String()); len(m.Doubts) != 1 || !m.Doubts[0].Other.Invert || m.Grid.String() != grid.String() {
		t.Errorf("the notes are %q", m.Notes)
	}
}

func TestOnlyBareSpacedDigitsAreNative(t *testing.T) {
	for text, want := range map[string]bool{
		"0 1\n0 0\n": true, "0 1\r\n0 0 \r\n\r\n": true, "0\n0": true,
		"01\n00\n": false, "0,1\n0,0\n": false, "Title\n0 1\n0 0\n": false, "S 1\n0 G\n": false, "[[0, 1], [0, 0]]": false,
		"1 0 1\n2 0 0\n3 1 0\n4 0 0\n": false,
		"\n0\n1\n":                     true, "1\n0 1 0 0\n0 0 0 1\n": false,
	} {
		if got := read(t, text).Rewritable; got != want {
			t.Errorf("%q: native is %v", text, got)
		}
	}
}
