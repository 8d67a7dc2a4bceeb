package text

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazesolver/solver"
)

const (
	// longestRow is the bytes of the widest maze's row, at NumPy's 25 a number.
	longestRow = 25 * solver.MaxSide
	// headLength is as much of a line as it takes to tell what kind it is.
	headLength = 96
	// sampleBytes of rows are enough to tell their style, and quick to cut in every way.
	sampleBytes = 32 << 10
)

// line is a line of a text file, without its ending.
type line struct {
	text   string
	number int // from 1
	offset int // of its first byte in the file's text
}

func (l line) end() int     { return l.offset + len(l.text) }
func (l line) head() string { return clip(l.text, headLength) }

// empty reports whether the line holds only separators.
func (l line) empty() bool { return strings.TrimLeftFunc(clip(l.text, longestRow), isSeparator) == "" }

// after returns the line without its first n bytes.
func (l line) after(n int) line { return line{l.text[n:], l.number, l.offset + n} }

func (l line) trimmed() line {
	l.text = clip(l.text, longestRow)
	l = l.after(len(l.text) - len(strings.TrimLeftFunc(l.text, isSeparator)))
	l.text = strings.TrimRightFunc(l.text, isSeparator)
	return l
}

// clip returns at most n bytes of text, in whole characters.
func clip(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n]
}

// eachLine ends a line at LF with any CRs before it, or at a lone CR.
func eachLine(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		nextLF := -1
		for at, number := 0, 1; at < len(text); number++ {
			if nextLF < at {
				nextLF = at + lengthBefore(text[at:], '\n')
			}
			end := at + lengthBefore(text[at:nextLF], '\r')
			if !yield(line{text[at:end], number, at}) {
				return
			}
			at = end + 1
			if nextLF-end <= len("\r\r") && strings.Trim(text[end:nextLF], "\r") == "" {
				at = nextLF + 1
			}
		}
	}
}

func lengthBefore(text string, stop byte) int {
	if at := strings.IndexByte(text, stop); at >= 0 {
		return at
	}
	return len(text)
}

func isSeparator(r rune) bool {
	if r < utf8.RuneSelf {
		const separators uint64 = 1<<' ' | 1<<',' | 1<<';' | 1<<'"' | 1<<'\t' | 1<<'\n' | 1<<'\v' | 1<<'\f' | 1<<'\r'
		return separators>>uint(r)&1 != 0
	}
	return r == '\u200B' || unicode.IsSpace(r)
}

// filled returns the lines that are not empty. It may be the same slice.
func filled(lines []line) []line {
	if !slices.ContainsFunc(lines, line.empty) {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), line.empty)
}

// someOf returns enough of the lines, evenly spread, to tell their style.
func someOf(lines []line) []line {
	if len(lines) == 0 {
		return nil
	}
	const fewest, most = 3, 200
	bytes := lines[len(lines)-1].end() - lines[0].offset
	n := max(fewest, min(most, len(lines)*sampleBytes/max(bytes, 1)))
	if len(lines) <= n {
		return lines
	}
	some := make([]line, n)
	for i := range some {
		some[i] = lines[i*(len(lines)-1)/(n-1)]
	}
	return some
}

// count returns how many of the items pass a test.
func count[T comparable](items []T, passes func(T) bool) (n int) {
	for _, item := range items {
		if passes(item) {
			n++
		}
	}
	return n
}

// commonest returns the width that holds the most cells; of equals, the first.
func commonest(widths []int) int {
	cells, best := map[int]int{}, 0
	for _, width := range widths {
		cells[width] += width
	}
	for _, width := range widths {
		if cells[width] > cells[best] {
			best = width
		}
	}
	return best
}

// mostly reports whether part is enough of a side of the maze to be its wall,
// with room for gaps and markers.
func mostly(part, whole int) bool { return 10*part >= 7*whole }

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// oneOf reports whether a symbol is one of some characters.
func oneOf(symbol, chars string) bool {
	return len(symbol) <= utf8.UTFMax && utf8.RuneCountInString(symbol) == 1 && strings.Contains(chars, symbol)
}

// holdsAny is [strings.ContainsAny], and far quicker for a few characters beyond ASCII.
func holdsAny(text, chars string) bool {
	for _, r := range chars {
		if strings.ContainsRune(text, r) {
			return true
		}
	}
	return false
}
