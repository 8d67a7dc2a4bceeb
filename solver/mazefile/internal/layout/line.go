package layout

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/reading"
)

const (
	// mostLines hold the tallest maze double-spaced, with room for prose.
	mostLines = 2*solver.MaxSide + 1000
	// headBytes of a line are enough to tell what it is.
	headBytes = 256
)

// Line is a line of a file, or the part of one that may be a row.
type Line struct {
	Number int // from 1
	Offset int // of Text in the file
	Text   string

	// Left and Right are the ends that words in the margin point to, as START--> does.
	Left, Right reading.Role
}

// Lines cuts a text at any kind of line ending.
func Lines(ctx context.Context, text string) ([]Line, error) {
	ending := "\n"
	if !strings.Contains(strings.TrimRight(text, "\r\n"), ending) {
		ending = "\r"
	}
	var lines []Line
	offset := 0
	for whole := range strings.SplitAfterSeq(text, ending) {
		if len(lines) == mostLines {
			const format = "line %s is past the limit of %s a side"
			return nil, fmt.Errorf(format, words.Number(mostLines), words.Number(solver.MaxSide))
		}
		if whole != "" {
			lines = append(lines, Line{Number: len(lines) + 1, Offset: offset, Text: strings.TrimRight(whole, "\r\n\x1A")})
		}
		offset += len(whole)
	}
	return lines, ctx.Err()
}

// End returns the offset just past the line's text.
func (l Line) End() int { return l.Offset + len(l.Text) }

// Clip returns at most so many bytes of a text, without half a character.
func Clip(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	for bytes > 0 && !utf8.RuneStart(text[bytes]) {
		bytes--
	}
	return text[:bytes]
}

func (l Line) head() string { return Clip(l.Text, headBytes) }

// isLong reports whether the line has more than its head.
func (l Line) isLong() bool { return len(l.Text) > headBytes }

// IsEmpty reports whether the line has nothing but separators.
func (l Line) IsEmpty() bool { return strings.TrimLeftFunc(l.Text, cells.IsSeparator) == "" }

// after returns the line without its first bytes.
func (l Line) after(bytes int) Line {
	bytes = min(bytes, len(l.Text))
	l.Offset, l.Text = l.Offset+bytes, l.Text[bytes:]
	return l
}

func (l Line) indent() int { return len(l.Text) - len(strings.TrimLeft(l.Text, " \t")) }

func (l Line) trimmed() Line {
	l.Text = strings.TrimRightFunc(l.Text, unicode.IsSpace)
	return l.after(l.indent())
}

// numbers returns those of a line that has a few whole ones and nothing else but
// punctuation, as a size or coordinates have. For any other line it returns nil.
func (l Line) numbers() (numbers []int) {
	const longest = 8
	text := strings.TrimRightFunc(l.Text, cells.IsSeparator)
	if len(text) > headBytes {
		return nil
	}
	if size := sizeBeforeLegend.FindString(text); size != "" {
		text = size[:len(size)-1]
	}
	isPunctuation := func(r rune) bool { return cells.IsSeparator(r) || strings.ContainsRune(`()[]|:"`, r) }
	for field := range strings.FieldsFuncSeq(timesSign.ReplaceAllString(text, "$1 $2"), isPunctuation) {
		number, err := strconv.ParseInt(field, 10, 32)
		if err != nil || !cells.IsNumber(field) || len(numbers) == longest {
			return nil
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

func hasNumbers(l Line) bool { return l.numbers() != nil }

var (
	timesSign = regexp.MustCompile(`^\s*([1-9]\d*) ?[xX×] ?([1-9]\d*)$`)
	// sizeBeforeLegend is the 10x10 of a line such as "10x10* o12".
	sizeBeforeLegend = regexp.MustCompile(`^[1-9]\d*x[1-9]\d*[^\dx]`)
)

// hasWords reports whether the line has a word whose letters are mostly not among some symbols.
func (l Line) hasWords(known alphabet) bool {
	const fewestLetters = 3
	for word := range strings.FieldsFuncSeq(l.head(), func(r rune) bool { return !unicode.IsLetter(r) }) {
		var unknown []rune
		for _, letter := range word {
			if !known[string(letter)] && !slices.Contains(unknown, letter) {
				unknown = append(unknown, letter)
			}
		}
		if len(unknown) >= fewestLetters {
			return true
		}
	}
	return false
}

var setting = regexp.MustCompile(`^\s*\pL{3,}[\pL_ ]* ?[:=] *[(\d]`)

// isSetting reports whether a line gives a name its numbers, as "start: 0, 0" does.
func (l Line) isSetting() bool { return setting.MatchString(Clip(l.Text, 32)) }

var (
	startPointer = regexp.MustCompile(`(?i)^\s*(start|entrance|entry|in) ?-+>`)
	goalPointer  = regexp.MustCompile(`(?i)<-+ ?(end|exit|finish|goal|out)\s*$`)
)

// withPointersBlanked returns the line with blanks for any words in its margins that point to an end.
func (l Line) withPointersBlanked() Line {
	if l.isLong() || !strings.Contains(l.Text, "-") {
		return l
	}
	if pointer := startPointer.FindString(l.Text); pointer != "" {
		l.Text, l.Left = strings.Repeat(" ", len(pointer))+l.Text[len(pointer):], reading.Start
	}
	if pointer := goalPointer.FindString(l.Text); pointer != "" {
		l.Text, l.Right = strings.TrimSuffix(l.Text, pointer), reading.Goal
	}
	return l
}

func trimmed(lines []Line) []Line { return mapped(lines, Line.trimmed) }

// filled returns the lines that are not empty.
func filled(lines []Line) []Line { return slices.DeleteFunc(slices.Clone(lines), Line.IsEmpty) }

// sampleOf returns a few lines from all over a tall block, the first and the last among them.
func sampleOf(lines []Line) []Line {
	const sampled = 64
	if len(lines) <= sampled {
		return lines
	}
	sample := make([]Line, sampled)
	for i := range sample {
		sample[i] = lines[i*(len(lines)-1)/(sampled-1)]
	}
	return sample
}
