// Package symbols is the table of what symbols usually mean in the mazes that people write.
// It holds data and no decisions: the reader and the checker weigh it against the file in hand.
package symbols

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Blank is the symbol of a space or an empty field.
const Blank = " "

// Lean is how strongly a symbol suggests a wall, if it is positive, or floor.
type Lean int

// The leans.
const (
	SureFloor  Lean = -3
	UsualFloor Lean = -2
	OftenFloor Lean = -1
	OftenWall  Lean = 1
	UsualWall  Lean = 2
	SureWall   Lean = 3
)

// leans lists the symbols of each lean, with blanks between them.
var leans = map[Lean]string{
	SureWall:   "# █ ▓ ■ ▇ ▉ ▊ ◼ ⏹ ⬛ 🧱 🟫 🟥 🟦 % wall inf",
	UsualWall:  "X x W w @ | ▒ -1",
	OftenWall:  "* + = 1 B M H 8 true",
	OftenFloor: "- _ ~ ░ E false",
	UsualFloor: ". · 0 O o □ ◻ ⬜",
	SureFloor:  "open path floor empty free none null",
}

var leanOf = func() map[string]Lean {
	table := map[string]Lean{Blank: SureFloor}
	for lean, list := range leans {
		for symbol := range strings.FieldsSeq(list) {
			table[symbol] = lean
		}
	}
	for stroke := '─'; stroke <= '╿'; stroke++ {
		table[string(stroke)] = UsualWall
	}
	return table
}()

// LeanOf returns 0 for a symbol that is neither usually wall nor usually floor.
func LeanOf(symbol string) Lean {
	if utf8.RuneCountInString(symbol) > 1 {
		symbol = strings.ToLower(symbol)
	}
	return leanOf[symbol]
}

// Pair is a usual way to mark the ends. Letters count in either case.
type Pair struct{ Start, Goal string }

// CommonPairs is how many of Pairs, from the first, are far commoner than the rest.
const CommonPairs = 9

// Pairs are in the order in which they are believed, if a maze has more than one.
var Pairs = []Pair{
	{"S", "E"}, {"S", "G"}, {"S", "F"}, {"A", "B"}, {"2", "3"},
	{"start", "end"}, {"start", "goal"}, {"start", "exit"}, {"start", "finish"},

	{"P", "E"},                         // a player and the exit
	{"S", "T"}, {"S", "D"}, {"S", "X"}, // target, destination
	{"S", "Z"}, {"S", "K"}, {"S", "M"}, {"S", "C"}, // Ziel, koniec, meta, cíl
	{"P", "G"}, {"P", "X"}, {"P", "K"}, {"P", "F"}, // a player, or początek
	{"M", "E"}, {"M", "C"}, {"M", "G"}, {"R", "E"}, {"R", "C"}, {"R", "Q"}, // a mouse or a rat, and cheese or queijo
	{"I", "F"}, {"I", "X"}, {"I", "M"}, {"I", "O"}, {"I", "G"}, // inicio and fin or meta; in and out
	{"A", "E"}, {"A", "X"}, {"A", "Z"}, {"A", "G"},
	{"D", "A"}, {"D", "F"}, // départ, and arrivée or fin
	{"R", "J"}, {"C", "T"}, // Romeo and Juliet; chasseur and trésor
	{"B", "E"}, {"B", "F"}, // begin
	{"E", "X"}, {"E", "F"}, // entrance, and exit or finish
	{"E", "S"}, {"D", "S"}, {"I", "S"}, // entrada, départ or inicio, and salida or sortie
	{"green", "red"}, // as the cells of a workbook are filled
	{"O", "X"}, {"O", "*"}, {"@", "$"}, {"#", "$"}, {"+", "-"}, {"x", "X"}, {"X", "Y"},
	{"2", "9"}, {"8", "9"}, {"8", "3"}, {"1", "2"}, {"3", "2"},
}

// Class is a set of symbols, with blanks between them.
type Class string

// Has reports whether a symbol is in the class.
func (c Class) Has(symbol string) bool { return slices.Contains(c.Symbols(), symbol) }

// Symbols returns the members of the class.
func (c Class) Symbols() []string { return strings.Fields(string(c)) }

// The classes.
const (
	// Starts and Goals mean that with any partner, or with none.
	Starts Class = "S s A P p @ I i start Start START > < ^ v → ← ↑ ↓ ▶ ◀ ▲ ▼"
	Goals  Class = "G g E e F f B D T Z X $ * end End END goal Goal GOAL exit Exit EXIT"
	// PlainEnds are believed even if there are several, and WeakEnds are as often the initial of something else.
	PlainEnds Class = "S s G E e F"
	WeakEnds  Class = "v I i B D T Z $ *"
	// TwinEnds mark both ends alike, in a maze that has no other marker.
	TwinEnds Class = "X E e"
	// LoneEnds are an end when they stand alone in a grid of 0 and 1. Where they lie tells which.
	LoneEnds Class = "2 3 4 5 9 -1"
	// Items lie on the floor: coins, keys, treasure, pellets, and what a game's creatures start as.
	Items Class = "C c K k $ . · o O G g T P p E e S s F f A a ? !"
	// Trails are what programs draw a path with.
	Trails Class = "P * + o O . x X ~ · • @"
	// Zeros and Ones are what a scan or a typist gives for the digits. Two of the zeros are Cyrillic.
	Zeros Class = "0 O o О о"
	Ones  Class = "1 l"
	// RowEnds close each row in some files, and are then no cells.
	RowEnds Class = "| $ ; \\"
	// SecondWalls are as often a further kind of wall as a thing on the floor.
	SecondWalls Class = "X x W w + - | _"
	// Strokes draw thin walls, and are all wall where one of them is.
	Strokes Class = "+ - | _"
)

// IsUsual reports whether mazes often have a symbol, in any role.
func IsUsual(symbol string) bool { return LeanOf(symbol) != 0 || IsEnd(symbol) }

// IsEnd reports whether a symbol often marks the start or the goal.
func IsEnd(symbol string) bool { return Starts.Has(symbol) || Goals.Has(symbol) }
