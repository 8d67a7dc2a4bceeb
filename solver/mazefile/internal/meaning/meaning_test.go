package meaning

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// censusOf has a slash between rows. Their cells are characters, unless commas part them.
func censusOf(t *testing.T, rows string) *layout.Census {
	table := &layout.Table{Cut: cells.Packed}
	if strings.Contains(rows, ",") {
		table.Cut = cells.Fields[","]
	}
	for row := range strings.SplitSeq(rows, "/") {
		table.Lines = append(table.Lines, layout.Line{Text: row})
	}
	return table.Count(t.Context())
}

func TestLegends(t *testing.T) {
	// Each room has the same walls, with its letters in place of a, b and c.
	room := func(a, b, c string) string {
		return strings.NewReplacer("a", a, "b", b, "c", c).Replace("#######/#a  # #/# #  c#/#   #b#/#######")
	}
	for _, test := range []struct{ name, rows, walls, ends, offer string }{
		{"départ and arrivée", room("d", "a", " "), "#", "d a", ""},
		{"inicio and fin", room("i", "f", " "), "#", "i f", ""},
		{"entrance and exit", room("E", "X", " "), "#", "E X", ""},
		{"entrance and finish", room("E", "F", "C"), "#", "E F", ""},
		{"mouse and cheese", room("M", "C", " "), "#", "M C", ""},
		{"a player", room("P", "E", " "), "#", "P E", ""},
		{"X and Y", room("X", "Y", " "), "#", "X Y", ""},
		{"entrada and salida", "#######/E   # #/# #   #/#   # S/#######", "#", "S E", `From "E" to "S"`},
		{"départ and sortie", room("D", "S", "F"), "#", "S F", `From "D" to "F"`},
		{"two goals", room("S", "E", "G"), "#", "S E", `From "S" to "G"`},
		{"an arrow or an initial", room("m", "v", " "), "#", "m v", `From "v" to "m"`},
		{"a start and a stranger", room("S", "q", " "), "#", "S q", ""},
		{"a start and two strangers", room("S", "q", "u"), "#", "S u", `From "S" to "q"`},
		{"a slip", room("S", "E", "q"), "#", "S E", `"q" is wall`},
		{"coins", "#######/#Sq # #/# #  q#/#   #E#/#######", "#", "S E", ""},
		{"two doors", "#X#####/#   # #/# #   #/#   # #/#####X#", "#", " X", ""},
		{"Pacman", "%%%%%/%...%/%.%.%/%.P.%/%%%%%", "%", "P .", ""},
		{"a lone 4", "11111/00001/10101/10004/11111", "1", " 4", ""},
		{"a lone -1", "-1,0,1/0,0,0/1,1,0", "1", "-1 ", ""},
		{"infinity", "0,inf,0/0,0,0/inf,inf,0", "inf", " ", ""},
		{"E as empty", "EDEEE/EWWWE/EWEEE/EWEAE/EEEEE", "W", "D A", ""},
		{"a field", "P++++/+++++/+++++/++++G", "", "P G", ""},
		{"a wall in both cases", "XXxXX/XA..X/X.X.X/X..BX/XXXXX", "X x", "A B", ""},
		{"monsters", "*******/*S  % */* *   */*   *E*/*******", "*", "S E", ""},
		{"outside", "****   /*S.*   /*..****/*....E*/*......*/********", " *", "S E", "blank is floor"},
		{"only the stars join the ends", "S*-*-/-*-**/-***-/--*-*/-***E", "-", "S E", "Swap wall and open"},
		{"the floor that joins the ends", "Dcccccc/mmmmccc/ccccccm/cmmmmcc/ccccccA", "m", "D A", ""},
		{"a monster in a usual wall's letter", "P++ZZZ/ZZ+++Z/W+ZZ+Z/+++Z+Z/ZZ+++G", "Z", "P G", `"W" is wall`},
		{"a usual wall in one cell", "XXXXXX/X*OXOX/OXOOO#/XOOXXX/OXXOXO", "X", "* #", `From "#" to "*"`},
		{"a shade as wall", "░░░░░░░/░  ░ ß░/░  ░  ░/█     ░/░░░░░░░", "░", "█ ß", `From "ß" to "█"`},
		{"no way through", "#.###/#.#.#/#.#.#/###.#", "#", " ", ""},
		{"numbers in any meaning", "000000/022220/020010/021220/000000", "0", " ", `"1" is wall`},
		{"zeros on a blank floor", "#######/#S 0 0#/#  0  #/#    E#/#######", "#", "S E", `"0" is wall`},
		{"several of a number", "11111/10201/10101/12003/11111", "1", "3 2", `"2" is floor`},
		{"a player and one dot", room("P", ".", " "), "#", "P .", ""},
		{"a short path and one dot", "#####/#SPE#/#.###/#####", "#", "S E", ""},
		{"a lone player", room("P", " ", " "), "#", "P ", ""},
		{"a player among digits", "11111/1P001/10101/100E1/11111", "1", "P E", ""},
		{"two strangers far apart", room("q", "u", " "), "#", "q u", `From "u" to "q"`},
		{"a start and two doors", "#X#####/#S  # #/# #   #/#   # #/#####X#", "#", "S X", ""},
		{"a goal and two of a plain goal", room("E", "E", "G"), "#", "G E", ""},
		{"a stranger and many goals", "############/#q         #/" + strings.Repeat("#u  #   #  #/#          #/", 8) + "############", "#", "q u", `"u" is floor`},
		{"a wall in two common cases", "XxXxXxX/xA...xX/X.xX.Xx/x...BxX/XxXxXxX", "X x", "A B", ""},
		{"blanks among digits", "11111 /10001 /10101 /10001 /11111 /1111  ", "1", " ", `blank is wall`},
		{"blanks among dots", "#######/#S. . #/#.#...#/#...#E#/#######", "#", "S E", ""},
		{"a number and a letter", "#######/#7 7# #/# # q #/#q  # #/#######", "#", " ", `"7" is wall`},
		{"a letter and a number", "#######/#q q# #/# # 7 #/#7  # #/#######", "#", " ", `"q" is wall`},
		{"one blank among dots", "#####/#S..#/#. .#/#####", "#", "S ", ""},
		{"a player on dots", "#####/#P..#/#.#.#/#..E#/#####", "#", "P E", ""},
		{"a player with no food", "%%%%%/%P  %/% % %/%  E%/%%%%%", "%", "P E", ""},
		{"a player among coins", "#######/#S P# #/# #  P#/#   #E#/#######", "#", "S E", ""},
		{"two starts", room("S", "E", "S"), "#", "S E", ""},
		{"the lower number starts", "11111/17051/10101/10001/11111", "1", "5 7", `From "7" to "5"`},
		{"a lone stranger", room("q", " ", " "), "#", "q ", ""},
		{"a lone letter that is often wall", room("w", " ", " "), "#", " ", `"w" is wall`},
		{"things with no ends", room("q", "q", "q"), "#", " ", `"q" is wall`},
		{"a stranger in the outer wall", "##q####/#S  # #/# #   q/#   #E#/#######", "#", "S E", `"q" is wall`},
		{"an empty ring", "ooooo/o...o/o.o.o/o...o/ooooo", "o", " ", ""},
		{"a stranger and the way out", room("O", "S", " "), "#", "S O", `From "O" to "S"`},
	} {
		legend := Choose(censusOf(t, test.rows), reading.Options{})
		with := func(role reading.Role) string {
			all := slices.Sorted(maps.Keys(legend.Roles))
			return strings.Join(slices.DeleteFunc(all, func(symbol string) bool { return legend.Roles[symbol] != role }), " ")
		}
		offer := ""
		if len(legend.Doubts) > 0 {
			offer = legend.Doubts[0].Remedy
		}
		ends := with(reading.Start) + " " + with(reading.Goal)
		if strings.TrimSpace(with(reading.Wall)) != strings.TrimSpace(test.walls) || ends != test.ends || offer != test.offer {
			t.Errorf("%s: got walls %q and ends %q, with the offer %q", test.name, with(reading.Wall), ends, offer)
		}
	}
}

func TestCostsAndListsAreToldFromSymbols(t *testing.T) {
	for rows, want := range map[string]string{
		"0,1,0/2,0,3/1,1,0": "symbols",
		"4,1,7/2,9,3/1,5,2": "costs",
		"1,3,1/3,1,#/1,1,3": "maybe costs",
		"5555555555/" + strings.Repeat("4000000002/4071130702/", 4) + "3333333333": "symbols",
		"7,7,7,7,7,7,7/" + strings.Repeat("7,5,5,7,5,5,7/", 5) + "7,7,7,7,7,5,7":   "symbols",
		strings.Repeat("1,1,5,#,1,1/", 4) + "1,2,5,#,1,9":                          "costs",
		strings.Repeat("1,1,5,1,1,1/", 4) + "1,1,5,5,1,1":                          "maybe costs",
		"7,7,7,7,7,7,7/" + strings.Repeat("7,5,4,7,5,4,7/", 5) + "7,7,7,7,7,5,7":   "costs",
		"7,7,7,7/7,5,5,7/7,5,7,7":                                                  "costs",
		strings.Repeat("7,7,7,7,7,7,5/7,5,5,7,5,5,7/", 5) + "7,7,7,7,7,5,7":        "costs",
		"#######/#2...3#/#.4.5.#/#######":                                          "symbols",
		"0,0,1,0,0/0,2,1,3,0/0,1,0,4,0/0,0,0,1,0":                                  "symbols",
		"4,2,3,4/3,0,0,2/2,0,0,4/4,3,2,3":                                          "costs",
		"5555555555/" + strings.Repeat("4371131702/", 8) + "3333333333":            "costs",
		"5050555555/" + strings.Repeat("4000000002/4071130702/", 4) + "3303333333": "costs",
		"12/23/34/45/25":           "costs",
		"9,0,9/5,0,8/9,0,9":        "symbols",
		"1,3,3/2,1,2/3,2,1":        "costs",
		"0,3,3/2,0,2/3,2,0":        "symbols",
		"4P,1,7/2P,9P,3/1,5P,2P":   "costs",
		"1,-1,7/2,9,-1/-1,-1,2":    "costs",
		"1,.5,0.5/1,0.5,0/1,0.5,1": "maybe costs",
		"0,1,0,0/2,0,1,0/0,1,0,3/0,0,1,0/0,1,0,0/0,0,1,0/0,1,0,0/0,0,0,0":   "symbols",
		"1,5,2,8/2,3,7,1/2,9,4,4/3,1,6,2/5,8,2,3/6,2,9,1/8,4,3,5":           "list",
		"9,5,2,8/2,3,7,1/2,9,4,4/3,1,6,2/5,8,2,3/6,2,9,1/8,4,3,5":           "costs",
		strings.Repeat("1,5,2,8,3,9,4/1,2,9,4,5,3,8/", 4) + "1,5,2,8,3,9,4": "costs",
		"0,1/1,2/2,3/3,4/2,5":                                     "list",
		"1,2,,/2,3,1,/3,,2,4/4,3,,":                               "list",
		"0,0,0,3/5,1,5,4/2,2,6,2/1,4,1,7/3,3,3,8/0,6,4,6/7,2,7,5": "list",
		strings.Repeat("0,1,N,E/1,0,N,E/", 4) + "1,1,N,E":         "list",
	} {
		census := censusOf(t, rows)
		got := []string{"symbols", "maybe costs", "costs"}[CostlinessOf(census)]
		if IsList(census) {
			got = "list"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", rows, got, want)
		}
	}
}
