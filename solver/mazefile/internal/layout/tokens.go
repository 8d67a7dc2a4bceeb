package layout

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
	"mazesolver/solver/mazefile/reading"
)

// tokens are the pieces that a cut makes of some lines.
type tokens struct {
	counts map[string]int
	widest int // the most in a line
}

func tokensOf(lines []Line, cut *cells.Cut) tokens {
	found := tokens{counts: map[string]int{}}
	var row []cells.Cell
	for _, l := range lines {
		row = cut.Split(l.head(), row[:0])
		found.widest = max(found.widest, len(row))
		for _, cell := range row {
			found.counts[cell.Symbol]++
		}
	}
	return found
}

// areSymbols reports whether the tokens are cells, and not stretches of a packed row.
func (t tokens) areSymbols() bool {
	const strayOneIn = 10
	total, strays := 0, 0
	for token, n := range t.counts {
		total += n
		isCharacter := utf8.RuneCountInString(strings.TrimSuffix(token, "\uFE0F")) == 1
		if !isCharacter && (t.widest == 1 || !longCell.MatchString(token)) {
			strays += n
		}
	}
	return strayOneIn*strays <= total
}

// longCell matches a number, which may have a mark after it, or a word. Many digits are a packed row.
var longCell = regexp.MustCompile(`^(-?(0\d?|[1-9]\d{0,4})(\.\d+)?\D?|\pL+)$`)

// haveFloor reports whether one of the tokens can be the floor, so that blanks need not be that.
func (t tokens) haveFloor() bool {
	common := 0
	for symbol, n := range t.counts {
		if symbols.LeanOf(symbol) <= symbols.UsualFloor {
			return true
		}
		if isCommon := n > 1 || cells.IsNumber(symbol); isCommon && !t.isRun(symbol) {
			common++
		}
	}
	return common > 1
}

// areDrawing reports whether some tokens are stretches of wall, which a cut at blanks makes of a drawing.
func (t tokens) areDrawing() bool {
	for token := range t.counts {
		if t.isRun(token) && len(token) > 2 {
			return true
		}
	}
	return false
}

// isRun reports whether a token is another one, repeated.
func (t tokens) isRun(token string) bool {
	_, size := utf8.DecodeRuneInString(token)
	return len(token) > size && strings.Trim(token, token[:size]) == "" && t.counts[token[:size]] > 0
}

// alphabet is a set of symbols.
type alphabet map[string]bool

func alphabetOf(lines []Line, cut *cells.Cut) alphabet {
	known := alphabet{}
	for symbol := range tokensOf(lines, cut).counts {
		known[symbol] = true
	}
	return known
}

// tally counts the cells of a line that are in an alphabet, and the others. Blanks are neither.
func tally(l Line, cut *cells.Cut, known alphabet) (native, strange int) {
	for _, cell := range cut.Split(l.head(), nil) {
		switch {
		case cell.Symbol == symbols.Blank:
		case known[cell.Symbol]:
			native++
		default:
			strange++
		}
	}
	return native, strange
}

// isForeign reports whether a line is words or numbers, and not a row in some symbols, whatever its width.
func isForeign(l Line, cut *cells.Cut, known alphabet) bool {
	native, strange := tally(l, cut, known)
	switch {
	case l.hasWords(known):
		return strange >= native || l.isSetting()
	case !hasNumbers(l):
		return false
	case cut.Separator != reading.None: // Each row of costs may have numbers of its own.
		return !slices.ContainsFunc(slices.Collect(maps.Keys(known)), cells.IsNumber)
	}
	hasOddBlank := !known[symbols.Blank] && strings.ContainsAny(l.trimmed().Text, " \t")
	return hasOddBlank || native == 0
}
