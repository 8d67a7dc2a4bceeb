package rooms

import (
	"cmp"
	"strings"
	"testing"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/reading"
)

// hook is two rooms by three, whose one corridor runs up, right, down, and one room back.
const hook = "1111111 1000001 1011101 1010001 1111111"

func TestEachFormGivesTheSameRooms(t *testing.T) {
	ctx := t.Context()
	linesOf := func(text string) []layout.Line {
		lines, _ := layout.Lines(ctx, text)
		return lines
	}
	table := func(text string) *layout.Table {
		return layout.Find(ctx, text, linesOf(text), reading.Options{}).Tables[0]
	}
	const hex, binary = "953\nED6\n", "1001 0101 0011\n1110 1101 0110\n"
	for name, r := range map[string]*Rooms{
		"hex":     FromHex(ctx, hex, linesOf(hex)),
		"numbers": FromNumbers(ctx, table("9 5 3\n14 13 6\n")),
		"placed": FromObjects(ctx, `[{"posX":0,"posY":0,"open":"ES"},{"posX":1,"posY":0,"open":"EW"},{"posX":2,"posY":0,"open":"WS"},
			{"posX":0,"posY":1,"open":"N"},{"posX":1,"posY":1,"open":"E"},{"posX":2,"posY":1,"open":"NW"}]`),
		"flat":    FromObjects(ctx, `{"cols":3,"rows":2,"cells":[{"open":"ES"},{"open":"EW"},{"open":"WS"},{"open":"N"},{"open":"E"},{"open":"NW"}]}`),
		"columns": FromObjects(ctx, `[[{"open":"ES"},{"open":"N"}],[{"open":"EW"},{"open":"E"}],[{"open":"WS"},{"open":"NW"}]]`),
		"binary":  FromHex(ctx, binary, linesOf(binary)),
		"rows among others": FromObjects(ctx, `{"cols":9,"rows":9,"by":[{"name":"x","tags":["n"]}],"cells":[
			{"row":1,"col":0,"open":"north"},{"row":1,"col":1,"open":"east"},{"row":1,"col":2,"open":"n,west"},
			{"row":0,"col":0,"open":["east","south"]},{"row":0,"col":1,"open":"EW"},{"row":0,"col":2,"open":"WS"}]}`),
		"x and y": FromList(ctx, "x,y,E,W,N,S\n0,0,1,0,0,1\n1,0,1,1,0,0\n2,0,0,1,0,1\n\n0,1,0,0,1,0\n1,1,1,0,0,0\n2,1,0,1,1,0\n"),
		"lines": FromList(ctx, "cell,E,W,N,S\n(1,1),1,0,0,1\n(1,2),1,1,0,0\n(1,3),0,1,0,1\n"+
			"(2,1),0,0,1,0\n(2,2),1,0,0,0\n(2,3),0,1,1,0\n"),
		"objects": FromObjects(ctx, `[[{"open":"ES"},{"open":"EW"},{"open":"WS"}],[{"open":"N"},{"open":"E"},{"open":"NW"}]]`),
		"null and none": FromObjects(ctx, `[[{"open":["E","S",null]},{"open":["E","W","None"]},{"open":"WS"}],
			[{"open":["N",""]},{"open":["E","-"]},{"open":"NW"}]]`),
		"positions": FromObjects(ctx, `{"cells":{"(0, 0)":{"neighbors":[0,1,1,0]},"(0, 1)":{"neighbors":[0,1,0,1]},
			"(0, 2)":{"neighbors":[0,0,1,1]},"(1, 0)":{"neighbors":[1,0,0,0]},"(1, 1)":{"neighbors":[0,1,0,0]},
			"(1, 2)":{"neighbors":[1,0,0,1]}}}`),
	} {
		if r == nil {
			t.Errorf("%s: no rooms were found", name)
		} else if got, err := r.Read(); err != nil || got.Grid.String() != mazetest.Grid(hook).String() || len(got.Doubts) > 0 {
			t.Errorf("%s: got %v, %v, %v", name, got.Grid, got.Doubts, err)
		}
	}
	for _, text := range []string{"0 1 0\n2 0 3\n1 1 0\n", "4 1 7\n2 9 3\n1 5 2\n", "9 5 3\n14 13 60\n"} {
		if r := FromNumbers(ctx, table(text)); r != nil {
			t.Errorf("%q was taken for rooms", text)
		}
	}
}

func TestADrawingBecomesCellsAtAnyPitch(t *testing.T) {
	for _, text := range []string{
		"+-+-+-+\n|     |\n+ +-+ +\n| |   |\n+-+-+-+\n",
		"+---+---+---+\n|           |\n+   +---+   +\n|   |       |\n+---+---+---+\n",
		"_______\n|  _  |\n|_|___|\n",
		"+---+---+---+\n| o   o   o |\n+   +---+   +\n| o | o     |\n+---+---+---+\n",
		"o---o---o---o\n| o   o     |\no   o---o   o\n|   |       |\no---o---o---o\n",
		" _ _ _\n|  _  |\n|_|_ _|\n",
		"┌─────┐\n│     │\n│ ┌─╴ │\n│ │   │\n└─┴───┘\n",
	} {
		lines, _ := layout.Lines(t.Context(), text)
		drawn := FromDrawing(t.Context(), &layout.Table{Lines: lines, Cut: cells.Packed})
		if drawn == nil {
			t.Errorf("%s is no drawing", text)
			continue
		}
		var rows []string
		for row := range drawn.Lines {
			digits := ""
			for _, cell := range drawn.Cells(row, nil) {
				digits += map[bool]string{true: "1", false: "0"}[cell.Symbol == thinWall]
			}
			rows = append(rows, digits)
		}
		if got := strings.Join(rows, " "); got != hook {
			t.Errorf("%s gave %s", text, got)
		}
	}
}

func TestTwoTablesAreOneMazeOnlyIfTheyCloseIt(t *testing.T) {
	const beside, below, walled = "0 0 1\n1 0 1\n0 1 1\n", "0 1 0\n0 0 0\n1 1 1\n", "1 0 1 1\n1 0 0 1\n1 1 0 1\n1 1 1 1\n"
	for text, want := range map[string]string{
		beside + "\n" + below:                                                        "1111111 1000001 1011101 1010001 1010101 1000101 1111111",
		"#.#\n...\n#..\n\n#.#\n...\n#..\n":                                           "",
		beside + "\n0 1 0 0\n0 0 0 0\n1 1 1 1\n":                                     "",
		"0 0 0\n1 0 1\n0 1 1\n\n" + below:                                            "",
		"3 3\n0 0 0\n1 0 1\n0 1 1\n3 3\n" + below:                                    "",
		"0 1 0 1\n0 0 0 1\n0 0 0 1\n0 0 0 1\n\n1 0 0 0\n0 0 0 0\n1 0 0 0\n1 1 1 1\n": "111111111 100010001 111010101 100000001 101010101 100000001 111010101 100000001 111111111",
		below + "\n" + beside:                                                        "",
		walled + "\n" + walled:                                                       "",
		beside + "\n" + below + "1 1 1\n":                                            "",
		beside + "\n0 2 0\n0 0 0\n1 1 1\n":                                           "",
		beside + "\n0 1 0\n0 0\n1 1 1\n":                                             "",
		"0 1\n0 1\n\n0 0\n1 1\n":                                                     "",
		"2 2\n0 1\n0 1\n2 2\n0 0\n1 1\n":                                             "",
	} {
		lines, _ := layout.Lines(t.Context(), text)
		tables := layout.Find(t.Context(), text, lines, reading.Options{}).Tables
		r := FromMatrices(tables[0], tables[1])
		if (r == nil) != (want == "") {
			t.Errorf("%q gave %v", text, r)
		} else if r != nil {
			if got, err := r.Read(); err != nil || got.Grid.String() != mazetest.Grid(want).String() {
				t.Errorf("%q gave %v, %v", text, got.Grid, err)
			}
		}
	}
}

func TestRoomsThatDisagreeHaveANote(t *testing.T) {
	got, err := FromObjects(t.Context(), `[[{"open":"ES"},{"open":"E"},{"open":"WS"}],[{"open":"N"},{"open":"E"},{"open":"NW"}]]`).Read()
	if err != nil || len(got.Doubts) != 1 {
		t.Errorf("got the doubts %v, %v", got.Doubts, err)
	}
}

func TestWhatIsNoRooms(t *testing.T) {
	for _, text := range []string{
		`[{"open":"ES"}]`,
		`[{"up":true},{"up":false}]`,
		`[{"up":"stairs","left":"hall"},{"up":"attic","left":"den"}]`,
		`[[{"open":"ES"},{"open":"W"}],[{"open":"N"}]]`,
		`[{"x":0,"y":0,"open":"E"},{"x":2000000000,"y":2000000000,"open":"W"}]`,
		`[{"a":` + strings.Repeat("[", 50),
		`[{"open":["E",`,
		`[[{"moves":"XY"},{"moves":"x"}],[{"moves":"Xy"},{"moves":"x"}]]`,
		`[[{"walls":9},{"walls":7}],[{"walls":12},{"walls":7}]]`,
		"cell,E,W,N,S\n(1,1),1,0,0,1\n(1,2),1\n",
	} {
		if r := cmp.Or(FromObjects(t.Context(), text), FromList(t.Context(), text)); r != nil {
			t.Errorf("%q was taken for rooms", text)
		}
	}
	for _, text := range []string{
		"+-+-+\n|#  |\n+-+-+\n", "--|-\n|| |\n----\n", "+-+-+\n+ | +\n+-+-+\n", "+-+-+\n+   +\n", "|-|-|\n",
		"+--+\n" + strings.Repeat("|  |\n", 5) + "+--+\n", "S . .\n| _ |\n", "+-+-+\n|   |\n+-+ +\n|   |\n", "+-+-+\n     \n+-+-+\n",
	} {
		lines, _ := layout.Lines(t.Context(), text)
		if FromDrawing(t.Context(), &layout.Table{Lines: lines, Cut: cells.Packed}) != nil {
			t.Errorf("%q was taken for a drawing", text)
		}
	}
}

func TestManyRoomsMayHaveASlipButNeedAnOuterWall(t *testing.T) {
	hall := "9111113\n" + strings.Repeat("8000002\n", 5) + "C444446\n"
	for text, want := range map[string]bool{
		hall: true,
		strings.Replace(hall, "8000002", "8001002", 1):     true,
		strings.ReplaceAll(hall, "8000002", "8137B52"):     false,
		"9113\n8102\nC446\n":                               false,
		"0280\n4400\n1380\n0280\n0000\n":                   false,
		"9113\n8002\nC446\n" + strings.Repeat("FFFF\n", 4): false,
	} {
		lines, _ := layout.Lines(t.Context(), text)
		if got := FromHex(t.Context(), text, lines) != nil; got != want {
			t.Errorf("%q: read as rooms is %v", text, got)
		}
	}
}
