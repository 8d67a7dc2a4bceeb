package text

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// alphabet is the characters that the rows of a file are mostly made of.
type alphabet string

func (a alphabet) has(r rune) bool { return strings.ContainsRune(string(a), r) }

// grade is how much a line looks like a row, before it is known how to cut it.
type grade uint8

const (
	emptyLine grade = iota
	proseLine
	oddLine // a row, a header or a banner: the judge will say
	rowLine
)

const (
	wordLength = 3 // letters in a run; a row's markers seldom stand so close
	// Prose has this many different letters; fewer, once those of the maze are known.
	proseLetters, foreignLetters = 4, 2
	// An alphabet's character is in at least one line in so many.
	commonOneIn = 4
)

var label = lazily(`^\s*\pL{3,}\s*[:=]`)

// wordy reports whether text has a word, and at least so many different letters,
// that are not in an alphabet.
func wordy(text string, known alphabet, different int) bool {
	letters := make([]rune, 0, proseLetters)
	run, hasWord := 0, false
	for _, r := range clip(text, headLength) {
		if !unicode.IsLetter(r) || known.has(r) {
			run = 0
			continue
		}
		run++
		hasWord = hasWord || run >= wordLength
		if len(letters) < different && !slices.Contains(letters, r) {
			letters = append(letters, r)
		}
	}
	return hasWord && len(letters) >= different
}

func isProse(l line) bool {
	return wordy(l.text, "", proseLetters) || isLabelled(l)
}

func isLabelled(l line) bool {
	head := l.head()
	return (strings.Contains(head, ":") || strings.Contains(head, "=")) && label().MatchString(head)
}

// learnAlphabet reads the longest stretch of lines without prose. It also returns
// the usual length of its lines.
func learnAlphabet(ctx context.Context, lines []line) (a alphabet, length int) {
	var longest []line
	most, first, rows, bytes := 0, 0, 0, 0
	for i, l := range lines {
		switch {
		case ctx.Err() != nil:
			return "", 0
		case l.empty():
		case isProse(l):
			first, rows, bytes = i+1, 0, 0
		default:
			rows, bytes = rows+1, bytes+len(l.head())
			if weight := rows*headLength + bytes; weight > most {
				longest, most = lines[first:i+1], weight
			}
		}
	}
	some := someOf(filled(longest))
	var lengths []int
	for _, l := range some {
		lengths = append(lengths, len(l.text))
	}
	return alphabetOf(some), commonest(lengths)
}

// alphabetOf returns the characters found in a good share of the lines. Lines of
// a single character may be banners, and lines of numbers a header, so they count
// only if there is little else.
func alphabetOf(lines []line) alphabet {
	var all, mixed [][]rune
	hasSymbols := slices.ContainsFunc(lines, func(l line) bool { return strings.Trim(l.trimmed().head(), "0123456789 ,;\t") != "" })
	for _, l := range lines {
		text := clip(strings.TrimSpace(clip(l.text, longestRow)), headLength)
		chars := slices.Compact(slices.Sorted(slices.Values([]rune(text))))
		isMixed := len(chars) > 1 && (len(numbersIn(text)) == 0 || strings.Trim(text, "01 ,;\t") == "")
		chars = slices.DeleteFunc(chars, isSeparator)
		if !hasSymbols || len(numbersIn(text)) == 0 {
			all = append(all, chars)
		}
		if isMixed {
			mixed = append(mixed, chars)
		}
	}
	if len(mixed) == 0 || len(mixed) == 1 && len(all) > 2 {
		mixed = all
	}
	enough := max(min(2, (len(mixed)+1)/2), (len(mixed)+1)/commonOneIn)
	inLines := map[rune]int{}
	var common []rune
	for _, r := range slices.Concat(mixed...) {
		inLines[r]++
		if inLines[r] == enough {
			common = append(common, r)
		}
	}
	if len(common) == 0 { // a single column, perhaps
		common = slices.Sorted(maps.Keys(inLines))
	}
	a := string(common)
	if (strings.ContainsAny(a, "01") || a == "P") && !strings.ContainsAny(a, sureWalls+"*") {
		a += "01Pl" + zeroLookalikes
	}
	return alphabet(a)
}

// tally counts the characters of text that are in the alphabet, and all of them.
func (a alphabet) tally(text string) (known, all int) {
	var ascii [utf8.RuneSelf]bool // spares most characters a search
	for _, r := range a {
		if r < utf8.RuneSelf {
			ascii[r] = true
		}
	}
	for _, r := range clip(text, headLength) {
		if r < utf8.RuneSelf && ascii[r] || r >= utf8.RuneSelf && a.has(r) {
			known, all = known+1, all+1
		} else if !isSeparator(r) {
			all++
		}
	}
	return known, all
}

// gradeOf is given the usual length of a row.
func (a alphabet) gradeOf(l line, length int) grade {
	if l.empty() {
		return emptyLine
	}
	text := l.trimmed().text
	known, all := a.tally(text)
	if mostly(known, all) && all-known < wordLength {
		return rowLine
	}
	hasWords := wordy(text, a, foreignLetters)
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	framed := len(l.text) == length && a.has(first) && a.has(last) && !unicode.IsLetter(first)
	switch {
	case 2*known > all && !hasWords, 4*known >= 3*all, framed, a.writesMostCells(text):
		return rowLine
	case len(l.text) == length && (known > 0 || strings.Trim(text, "SEGWX") == "") && !strings.Contains(text, " "):
		return oddLine
	case hasWords || isLabelled(l):
		return proseLine
	}
	return oddLine
}

func (a alphabet) writesMostCells(text string) bool {
	fields := strings.FieldsFunc(clip(text, headLength), isSeparator)
	return 2*count(fields, func(field string) bool { return oneOf(field, string(a)) }) > len(fields)
}
