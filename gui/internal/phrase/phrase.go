// Package phrase writes numbers and errors as the window shows them.
package phrase

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazesolver/solver"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Number writes n with commas between its thousands.
func Number(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// Count writes "1 move" or "6 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// LongestInFull is the most digits that fit a headline.
const LongestInFull = 15

// Big writes n in full if it is short, or else as "4.10 × 10^19", rounded down.
func Big(n *big.Int) string {
	digits := n.String()
	if len(digits) <= LongestInFull {
		return Number(int(n.Int64()))
	}
	return fmt.Sprintf("%s.%s × 10^%d", digits[:1], digits[1:3], len(digits)-1)
}

// Sentence gives text a full stop and, unless it begins with a file's name, a capital.
func Sentence(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if r, size := utf8.DecodeRuneInString(text); size > 0 && !strings.ContainsAny(first, `./\:`) {
		text = string(unicode.ToUpper(r)) + text[size:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

// Brief writes a number with at most one decimal, as there is room for in a cell.
func Brief(x float64) string { return strconv.FormatFloat(math.Round(10*x)/10, 'f', -1, 64) }

// Cost writes a whole cost in full, and any other with two decimals.
func Cost(c solver.Cost) string {
	if c.RootTwos == 0 {
		return Number(int(c.Whole))
	}
	hundredths := int(math.Round(100 * c.Float()))
	return fmt.Sprintf("%s.%02d", Number(hundredths/100), hundredths%100)
}

// Capital begins a text with a capital letter.
func Capital(text string) string { return strings.TrimSuffix(Sentence(text), ".") }
