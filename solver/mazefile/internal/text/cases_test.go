package text

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// Each of these is read otherwise if one condition or weight of the reader is left out.
func TestSmallFilesThatTurnOnOneRule(t *testing.T) {
	for _, test := range []struct {
		name, text, rows, ends string
		notes                  int
	}{
		{"a row with a new number", "Maze\n , ,E\n1, ,1\n1, , \n , ,1\n ,4,1\n", "000 101 100 001 001", "4,1 0,2", 0},
		{"two mazes parted by empty fields", "0,1,0\n0,0,0\n1,1,0\n,,\n0,0,0\n0,1,1\n0,0,0\n", "010 000 110 000 011 000", "0,0 5,2", 1},
		{"a blank last row before another maze", "A note\n ;1; \nS; ; \n1;E; \n ; ; \n\n\n ;S;1\n ;1;1\n1; ;E\n", "010 000 100 000", "1,0 2,1", 0},
		{"empty fields above the last row", "0,1,0\n0,0,0\n,,\n1,1,0\n", "010 000 110", "0,0 2,2", 1},
		{"a drawing with a field for each stroke", "+,-,+,-,+\n ,S,|,E,|\n+, ,+, ,+\n|, , , ,|\n+,-,+,-,+\n", "11111 00101 10101 10001 11111", "1,1 1,3", 0},
		{"a way round in brackets", "[S][x][E]\n[ ][x][ ]\n[ ][ ][ ]\n", "010 010 000", "0,0 0,2", 0},
		{"a way round between bars", "|S|x|E|\n| |x| |\n| | | |\n", "010 010 000", "0,0 0,2", 0},
		{"bonuses that begin like a size", "2\n1 1 -3\n2 2 -5\n.#\n..\n..\n#.\n..\n.#\n", "01 00 00 10 00 01", "0,0 5,0", 0},
		{"packed rows after their numbers", "0 011\n1 001\n2 100\n3 110\n4 100\n5 101\n", "011 001 100 110 100 101", "0,0 5,1", 0},
		{"column names over one row", "Maze\n0 1 2 3 4 5\n\n0 1 0 0 0 1\n0 0 0 1 0 0\n", "010001 000100", "0,0 1,5", 0},
		{"a blank row past the size", "3 3\nS# \n # \n  E\n   \n", "010 010 000", "0,0 2,2", 0},
		{"rows that begin with zeros", "S0E\n101\n000\nMaze 2\n010\n110\n001\n", "000 101 000", "0,0 0,2", 0},
		{"named ends as wide as the rows", "start: 0, 0\ngoal: 2, 2\n0, 1, 0\n0, 0, 1\n1, 0, 0\n", "010 001 100", "0,0 2,2", 0},
		{"markers that are no floor", "2,6\nq +       u\n+       +  \n", "010000 100010", "0,0 0,5", 1},
		{"a dash among costs", "4,1,7\n2,-,9\n1,5,-2\n", "000 000 001", "0,0 2,1", 1},
		{"a player, one dot and a stranger", "#######\n#q  # #\n# #  P#\n#   #.#\n#######\n", "1111111 1000101 1010001 1000101 1111111", "2,5 3,5", 1},
		{"a player on dots with no goal", "#####\n#P..#\n#.#.#\n#...#\n#####\n", "11111 10001 10101 10001 11111", "1,1 3,3", 0},
		{"a player and a stranger among digits", "0 1 0 P\n0 0 0 1\nq 1 0 0\n", "0100 0001 0100", "0,3 2,0", 0},
		{"a lone initial", "#####\n#.B.#\n#.#.#\n#...#\n#####\n", "11111 10001 10101 10001 11111", "1,1 1,2", 0},
		{"a stranger and two others", "#######\n#q  # #\n# # u #\n#u  # #\n#######\n", "1111111 1000101 1010001 1000101 1111111", "1,1 3,1", 1},
		{"a goal and a start in the border", "XXXXX\nP.XXX\nX...E\nXXXXX\n", "11111 00111 10000 11111", "1,0 2,4", 0},
		{"players on a floor of symbols", "#######\n#S.P..#\n#.#..P#\n#...#E#\n#######\n", "1111111 1000001 1010001 1000101 1111111", "1,1 3,5", 0},
		{"things on the border with stated ends", "3 4\n0 0\n2 3\n.#.q\n....\nq#..\n", "0100 0000 0100", "0,0 2,3", 1},
		{"three things on the border", "#q###\n#...q\n#.#.#\n#.q.#\n#####\n", "10111 10000 10101 10001 11111", "0,1 1,4", 1},
		{"a rule under a stated size", "3 4\nS...\n.##.\n...E\n----\n", "0000 0110 0000", "0,0 2,3", 0},
		{"a title over a maze with no path", "My maze\n\nS##  \n  #  \n  # E\nBy a pupil\n", "01100 00100 00100", "0,0 2,4", 0},
		{"blanks over a maze with its own floor", "     \nS.#..\n..#..\n..#.E\n", "00100 00100 00100", "0,0 2,4", 0},
		{"stated ends past the last row", "-, 1, -, 1, -, -\n-, -, 1, 1, 1, -\n1 1\n2 2\n", "010100 001110", "0,0 1,1", 0},
		{"a maze and two stray lines", "A note\n#.#.#\n#...#\n###.#\n\nand\nxy\nyx\n", "10101 10001 11101", "0,1 2,3", 0},
	} {
		r, err := Read(t.Context(), test.text, options{})
		if err != nil {
			t.Errorf("%s: %v", test.name, err)
			continue
		}
		ends := r.Ends(t.Context())
		rows := strings.TrimSpace(strings.NewReplacer(" ", "", "\n", " ").Replace(r.Grid.String()))
		at := fmt.Sprintf("%d,%d %d,%d", ends.Start.Row, ends.Start.Col, ends.Goal.Row, ends.Goal.Col)
		if doubts := slices.Concat(r.Doubts, ends.Doubts); rows != test.rows || at != test.ends || len(doubts) != test.notes {
			t.Errorf("%s: got %s from and to %s, with the doubts %v", test.name, rows, at, doubts)
		}
	}
}
