package text

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/mazefile/reading"
)

type options = reading.Options

// spelled returns a text's rows with blanks between them, and then its style and what is offered or noted. For
// a refusal it returns the message.
func spelled(t *testing.T, text string, o options) string {
	r, err := Read(t.Context(), text, o)
	if err != nil {
		return err.Error()
	}
	said := strings.TrimSpace(strings.NewReplacer(" ", "", "\n", " ").Replace(r.Grid.String())) + ", " + r.Style
	for _, doubt := range r.Doubts {
		said += ": " + cmp.Or(doubt.Remedy, doubt.Text)
	}
	return said + "."
}

func roles(role reading.Role, symbols ...string) options {
	o := options{Roles: map[string]reading.Role{}}
	for _, symbol := range symbols {
		o.Roles[symbol] = role
	}
	return o
}

func TestWhatTheUserSaysIsFollowed(t *testing.T) {
	const (
		hex     = "953\nED6\n"
		tables  = "0 0 1\n1 0 1\n0 1 1\n\n0 1 0\n0 0 0\n1 1 1\n"
		edges   = "0 1\n1 2\n2 3\n3 4\n2 5\n"
		amidst  = "A note\non a maze\nof one row:\n#..#\n"
		letters = "qqu\nuqu\n"
	)
	for i, test := range []struct {
		options    options
		text, want string
	}{
		{options{Separator: reading.Comma}, "#,.,\n.,#,\n", "100 010, "},
		{options{Separator: reading.Comma}, "0 1\n0 0\n", "that separator does not part"},
		{options{Separator: reading.Comma}, "2 2\n0 1\n0 0\n", "that separator does not part"},
		{options{Separator: reading.None}, "|.|.|\n|.|#|\n", "10101 10101, "},
		{options{Separator: reading.None}, "[##]\n[..]\n", "0110 0000, "},
		{options{Separator: reading.None}, "+--+\n|  |\n+--+\n", "1111 1001 1111, "},
		{options{Separator: reading.None}, "#,,#\n#,##\n#,##\n", "1001 1011 1011, "},
		{options{LastLine: 2}, "010\n000\n111\n", "010 000, 0/1 text."},
		{options{LastLine: 2}, "#.#\n...\n=.=\n", `101 000, text with "#" walls.`},
		{options{FirstLine: 2}, "[[1,1],[1,1]]\n[[0,1],[0,0]]\n", "01 00, list of rows."},
		{options{FirstLine: 2, LastLine: 2}, "010\n\n000\n000\n", "no maze was found"},
		{options{FirstLine: 1, LastLine: 5}, "\n#S#\n# #\n  \n\n", "101 101 000, "},
		{options{FirstLine: 1, LastLine: 4}, "\n  \n#S#\n# #\n   \n", "000 101 101, "},
		{options{FirstLine: 1}, "#S#\n# #\n  \n", "101 101, "},
		{options{FirstLine: 5}, "010\n000\n", "there are no lines from 5 to 2"},
		{options{}, amidst, "no maze was found"},
		{options{FirstLine: 4}, amidst, "1001, "},
		{options{Lenient: true}, amidst, "1001, "},
		{options{}, letters, "no clear wall and floor"},
		{options{Lenient: true}, letters, "text with"},
		{roles(reading.Wall, "u"), letters, `001 101, text with "u" walls.`},
		{roles(reading.Wall, "0"), "010\n011\n", `101 100, text with "0" walls.`},
		{roles(reading.Wall, "x"), "█x█\n.x.\n█x█\n", `010 010 010, text with "x" walls.`},
		{roles(reading.Wall, "@"), "type octile\nheight 1\nwidth 3\nmap\n@T.\n", "100, Moving AI map."},
		{roles(reading.Wall, "0"), "000\n010\n000\n", `111 101 111, text with "0" walls.`},
		{roles(reading.Wall, "#"), "#██\n...\n#..\n", `100 000 100, text with "#" walls.`},
		{roles(reading.Open, "."), "#####\n#q.q#\n#.q.#\n#####\n", `"q" is wall`},
		{options{Separator: reading.None}, "[[0,1],\n [0,0]]", "6 different symbols"},
		{options{Numbers: reading.AsCosts}, "k m n q r\nf h i j 4\n6 7 8 9 2\n", "in a table of numbers"},
		{options{}, "costs:\nP,4\nP,P\n", "hide what its cells cost"},
		{options{}, "costs:\n4P,-1\n2P,3P\n", "01 00, table of costs."},
		{options{}, edges, "look like a list"},
		{options{Lenient: true}, edges, "10 00 00 00 00, table of costs"},
		{options{Numbers: reading.AsCosts}, edges, "10 00 00 00 00, table of costs"},
		{options{Numbers: reading.AsCosts}, "9 5 3\n14 13 6\n", "000 000, table of costs."},
		{options{Numbers: reading.AsCosts}, "1 1 #\n5 5 1\n1 # 1\n", "001 000 010, table of costs."},
		{options{Numbers: reading.AsSymbols}, "1 1 #\n5 5 1\n1 # #\n", "text with"},
		{roles(reading.Open, "0"), "1234\n5670\n8912\n", "0000 0000 0000, table of costs."},
		{options{}, "costs:\n9 5 3\n14 13 6\n", "000 000, table of costs."},
		{options{}, "costs:\n0,1\n1,#\n", "00 01, table of costs."},
		{roles(reading.Wall, "9"), "9 5 3\n14 13 6\n", "100 000, "},
		{options{Costs: map[string]uint16{"9": 2}}, hex, "has no symbols to give a cost"},
		{options{}, tables, "two tables of walls: The first alone."},
		{options{}, "3 3\n" + tables, "two tables of walls."},
		{options{Maze: 1}, tables, "001 101 011, 0/1 text."},
		{roles(reading.Wall, "1"), tables, "001 101 011, 0/1 text."},
	} {
		if got := spelled(t, test.text, test.options); !strings.Contains(got, test.want) {
			t.Errorf("%q in case %d: got %q, want %q", test.text, i, got, test.want)
		}
	}
}

func TestWhatIsDoubtedOrRefused(t *testing.T) {
	var manySymbols strings.Builder
	for i := range 140 {
		fmt.Fprintf(&manySymbols, "#%c#\n", '一'+i)
	}
	for text, want := range map[string]string{
		"     \n#S##\n####\n#E##\n":            "It is a row",
		"#S##\n# ##\n#E##\n     \n":            `text with "#" walls.`,
		"A maze,,,\n,,,\nS,X,,\n,X,,X\n,,,G\n": `0100 0101 0000, text with "X" walls.`,
		"Maze\n    \nS#  \n # #\n   G\n":       `0000 0100 0101 0000, text with "#" walls.`,
		",,,\nS,X,G,\n,X,,X\n,,,\n":            "Leave out the blank rows",
		"S,X,,\n,X,,X\nX,G,,\n,,,\n":           `0100 0101 1000 0000, text with "X" walls.`,
		"S,,X,\nX,X,,\n,X,X,G\n":               `0010 1100 0110, text with "X" walls.`,
		",S,X,\n,X,X,\n,G,,X\n":                "may be only a margin",
		"3 4\n,S,X,\n,X,X,\n,G,,X\n":           `0010 0110 0001, text with "X" walls.`,
		"█████\n█S     █\n███  █\n E      █\n█████\n":                  `11111 10001 11101 00001 11111, text with "█" walls.`,
		"🧱  🧱🧱\n🧱      \n🧱🧱🧱🧱\n🧱    🧱\n":                               `1011 1000 1111 1001, `,
		"█████\n█  ██\n█\n█████\n":                                     `11111 10011 10000 11111, `,
		"   \nX,S,X,E\nX,,X,X\nX,X,X,X\n":                              `text with "X" walls.`,
		"2 30\n010\n000\n":                                             "is not the size",
		"20 4\n010\n000\n":                                             "is not the size",
		"70 30\nS10\n000\n":                                            "is not the size",
		"70 30\n010\n00E\n":                                            "is not the size",
		"2 3\n010\n000\n8 9\n":                                         `Line 4 ("8 9") is not the size`,
		"999999 12 7\n010\n000\n":                                      "is not the size",
		"S   #\n#####\n    E\n":                                        `text with "#" walls.`,
		"S....\n....E\n":                                               "text with no walls.",
		"..........\n..##..##..\n..##..##..\n......##..\n..........\n": `text with "#" walls.`,
		strings.Repeat("1 1 0 0 1 1 0 0 1 1\n", 5):                     "0/1 text.",
		"1,0,1\n0,0,0\n1,,S\n1,0,E\n":                                  "stray symbol blank",
		"0 1 0 7\n0 0 0 0\n7 1 0 0\n":                                  `stray symbol "7"`,
		"0 1 0 2\n0 0 0 0\n2 1 0 0\n":                                  "0100 0000 0100, ",
		"3 3\n0 0\n2 2\n0 1 0\n0 7 0\n1 0 0\n":                         `"7" is wall`,
		"\xDB\xDB\xDB\xDB\nS..E\n....\n":                               "line 1 has bytes that are not UTF-8",
		"S..E.\n.....\n\xDB\xDB\xDB\xDB\n":                             "line 3 has bytes that are not UTF-8",
		"S.#.\n....\n#..E\n\nBy\n\xC4\xC4\xC4\xC4\xC4\n":               "0010 0000 1000, ",
		"5 1\n0\n0\n1\n0\n0\n":                                         "0 0 1 0 0, 0/1 text.",
		"7 3\n" + strings.Repeat("1 5 9\n2 6 4\n", 3) + "3 4 8\n":      "table of costs.",
		"\n0 1 0\n0 0 0\n\n1 1 0\n\n":                                  "0/1 text: Only those above.",
		"01\n00\n\n7 7\n":                                              "is not the size",
		"+-+-+\n|q q|\n+ +-+\n|q  |\n+-+-+\n":                          `thin-wall drawing: "q" is wall.`,
		"****\n*S.*\n*..****\n*....E*\n*......*\n********\n":           "11111111 10011111 10011111 10000011 10000001 11111111",
		"import os\nimport re\n\n\nx = f(a,\n      b,\n      c)\n":     "no maze was found",
		"type octile\nheight 2\nwidth 3\nmap\n234\n567\n":              "Moving AI map",
		"2 2\n,\n,\n":                           "00, table of costs",
		",,\n,,\n":                              "nothing but separators",
		"type octile\nheight 1\nwidth 1\nmap .": "no clear wall",
		manySymbols.String():                    "no clear wall and floor",
		strings.Repeat("\n", 300_000) + "0":     "past the limit",
		"it's [a list)) that 'never ends\n" + "and more\n" + strings.Repeat("[", 100): "no maze was found",
		`{"a": {"a": 1}, "b": 1, "c": 1, "d": 1, "e": 1}`:                             `the keys "a", "b", "c" and "d", and`,
	} {
		if got := spelled(t, text, options{}); !strings.Contains(got, want) {
			t.Errorf("%.80q: got %q, want %q", text, got, want)
		}
	}
}

func TestNamedEndsAndCostsKeepTheirMarkers(t *testing.T) {
	for _, test := range []struct {
		options     options
		text        string
		start, goal solver.Point
	}{
		{roles(reading.Start, "q"), "S.#u\n...q\n#..E\n", solver.Point{Row: 1, Col: 3}, solver.Point{Row: 2, Col: 3}},
		{roles(reading.Goal, "G"), "%%%%%\n%P.G%\n%. .%\n%%%%%\n", solver.Point{Row: 1, Col: 1}, solver.Point{Row: 1, Col: 3}},
		{options{Costs: map[string]uint16{"S": 5, "G": 2}}, ".S#\n.G.\n#..\n", solver.Point{Col: 1}, solver.Point{Row: 1, Col: 1}},
		{options{Costs: map[string]uint16{"S": 5, "G": 2}}, "4 S 7\n2 G 9\n3 8 5\n", solver.Point{Col: 1}, solver.Point{Row: 1, Col: 1}},
		{options{}, "0 0 2 2\n#..\n.q.\n#u.\n...\n", solver.Point{Col: 1}, solver.Point{Row: 2, Col: 2}},
	} {
		r, err := Read(t.Context(), test.text, test.options)
		if err != nil {
			t.Fatal(err)
		}
		if ends := r.Ends(t.Context()); ends.Start != test.start || ends.Goal != test.goal {
			t.Errorf("%q: from %v to %v", test.text, ends.Start, ends.Goal)
		}
	}
}
