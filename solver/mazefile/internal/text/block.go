package text

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var errNoGrid = errors.New("no maze was found: there is no block of rows made of a few symbols")

var label = regexp.MustCompile(`^\s*\pL{3,}\s*[:=]`)

// block is the lines of a file that hold the maze, among titles, banners and prose.
type block struct {
	all        []line // the whole file
	first, end int    // the block's place in it
	alphabet   alphabet
	notes      []string
}

func (b block) lines() []line { return b.all[b.first:b.end] }

// alphabet is the characters that rows are mostly made of.
type alphabet string

func (a alphabet) has(r rune) bool          { return strings.ContainsRune(string(a), r) }
func (a alphabet) hasAny(chars string) bool { return strings.ContainsAny(string(a), chars) }

// findBlock learns the alphabet from the longest stretch without words, and then
// takes the longest stretch of lines written in it.
func findBlock(ctx context.Context, lines []line) (block, error) {
	seeds := stretches(ctx, lines, func(l line) bool { return !wordy(l.text, "", 4) && !label.MatchString(head(l.text)) })
	if len(seeds) == 0 {
		return block{}, errNoGrid
	}
	seed := longest(seeds)
	b := block{all: lines, alphabet: alphabetOf(sample(filled(lines[seed.first:seed.end])))}
	groups := stretches(ctx, lines, func(l line) bool { return b.alphabet.writes(l.text) })
	if len(groups) == 0 {
		return block{}, errNoGrid
	}
	best := longest(groups)
	b.first, b.end = best.first, best.end
	b.takeInDamagedRows(groups)
	return b, b.mindOthers(groups)
}

// stretch is a run of lines that pass a test, with any empty ones between them.
type stretch struct{ first, end, lines, bytes int }

func stretches(ctx context.Context, lines []line, passes func(line) bool) []stretch {
	var found []stretch
	open := false
	for i, l := range lines {
		switch {
		case l.empty():
		case ctx.Err() != nil || !passes(l):
			open = false
		case !open:
			found, open = append(found, stretch{i, i + 1, 1, len(l.text)}), true
		default:
			s := &found[len(found)-1]
			s.end, s.lines, s.bytes = i+1, s.lines+1, s.bytes+len(l.text)
		}
	}
	return found
}

func longest(stretches []stretch) stretch {
	best := stretches[0]
	for _, s := range stretches {
		if s.lines > best.lines || s.lines == best.lines && s.bytes > best.bytes {
			best = s
		}
	}
	return best
}

// head is as much of a line as it takes to tell what kind it is.
func head(text string) string { return text[:min(len(text), 2000)] }

// wordy reports whether text has a run of three letters, and at least so many
// different letters, that are not in an alphabet.
func wordy(text string, known alphabet, different int) bool {
	var letters []rune
	run, longestRun := 0, 0
	for _, r := range head(text) {
		if run++; !unicode.IsLetter(r) || known.has(r) {
			run = 0
		} else if !slices.Contains(letters, r) {
			letters = append(letters, r)
		}
		longestRun = max(longestRun, run)
	}
	return longestRun >= 3 && len(letters) >= different
}

// alphabetOf returns the characters found in a good share of the lines. Lines of
// a single character may be banners, so they count only if there is nothing else.
func alphabetOf(lines []line) alphabet {
	var plain, mixed [][]rune
	for _, l := range lines {
		text := strings.TrimSpace(head(l.text))
		chars := slices.Compact(slices.Sorted(slices.Values([]rune(text))))
		isMixed := len(chars) > 1
		chars = slices.DeleteFunc(chars, isSeparator)
		if plain = append(plain, chars); isMixed && (len(numbersIn(text)) == 0 || strings.Trim(text, "01 ,;\t") == "") {
			mixed = append(mixed, chars)
		}
	}
	if len(mixed) < 2 && len(mixed)*4 < len(plain) || len(mixed) == 0 {
		mixed = plain
	}
	inLines := map[rune]int{}
	var common []rune
	for _, chars := range mixed {
		for _, r := range chars {
			if inLines[r]++; inLines[r] == max(min(2, (len(mixed)+1)/2), (len(mixed)+1)/4) {
				common = append(common, r)
			}
		}
	}
	if len(common) == 0 { // a single column, perhaps
		common = slices.Sorted(maps.Keys(inLines))
	}
	a := alphabet(common)
	if (a.hasAny("01") || a == "P") && !a.hasAny("#█%*") {
		a += "01P" + zeroLookalikes + "l"
	}
	return a
}

// share counts the characters of text that are in the alphabet, and all of them.
func (a alphabet) share(text string) (known, all int) {
	for _, r := range head(text) {
		if !isSeparator(r) {
			all++
			if a.has(r) {
				known++
			}
		}
	}
	return known, all
}

// writes reports whether text is mostly in the alphabet, by characters or by cells.
func (a alphabet) writes(text string) bool {
	known, all := a.share(text)
	if 4*known >= 3*all || 2*known > all && !wordy(text, a, 2) {
		return true
	}
	fields, cells := strings.FieldsFunc(head(text), isSeparator), 0
	for _, field := range fields {
		if r, size := utf8.DecodeRuneInString(field); size == len(field) && a.has(r) {
			cells++
		}
	}
	return 2*cells > len(fields)
}

// takeInDamagedRows widens the block over neighbouring lines that are shaped like
// its rows, whatever is in them, so that none is dropped as if it were a title.
func (b *block) takeInDamagedRows(groups []stretch) {
	rows := filled(b.lines())
	model := rows[len(rows)/2].text
	for grew := true; grew; {
		grew = false
		if b.first > 0 && b.shapedLike(model, b.all[b.first-1]) {
			b.first, grew = b.first-1, true
		}
		if b.end < len(b.all) && b.shapedLike(model, b.all[b.end]) {
			b.end, grew = b.end+1, true
		}
		for _, group := range groups {
			if group.end == b.first || group.first == b.end {
				b.first, b.end, grew = min(b.first, group.first), max(b.end, group.end), true
			}
		}
	}
}

func (b *block) shapedLike(model string, l line) bool {
	if l.empty() {
		return false
	}
	known, all := b.alphabet.share(l.text)
	fields, modelFields := strings.FieldsFunc(l.text, isSeparator), strings.FieldsFunc(model, isSeparator)
	sameLength := utf8.RuneCountInString(strings.TrimRight(l.text, " ")) == utf8.RuneCountInString(strings.TrimRight(model, " "))
	switch {
	case wordy(l.text, b.alphabet, 2) && !strings.ContainsAny(l.text, "#█%"):
		return 3*known >= all && sameLength && len(fields) == len(modelFields) && !unicode.IsLetter([]rune(fields[0])[0])
	case known == 0 && strings.Trim(l.text, "-=~_ ") == "":
		return false // a rule under a title
	case b.alphabet.has('1') && b.alphabet.has('0'):
		columnNames := known == 0 && len(slices.Compact(slices.Sorted(slices.Values(fields)))) == len(fields)
		return len(fields) == len(modelFields) && (len(fields) > 1 || sameLength) && !columnNames
	}
	foreign := slices.DeleteFunc([]rune(head(l.text)), func(r rune) bool { return isSeparator(r) || b.alphabet.has(r) })
	slices.Sort(foreign)
	return len(slices.Compact(foreign)) <= 3 && (sameLength || known > 0 && len(numbersIn(l.text)) == 0)
}

// mindOthers speaks up if rows lie outside the block too.
func (b *block) mindOthers(groups []stretch) error {
	rows := filled(b.lines())
	length := len(rows[len(rows)/2].text)
	for _, group := range groups {
		inside := group.first >= b.first && group.end <= b.end
		if inside || group.bytes != group.lines*length && (group.lines < 3 || 2*group.bytes < group.lines*length) {
			continue
		}
		between := filled(b.all[min(b.end, group.end):max(b.first, group.first)])
		if len(between) == 0 {
			continue
		}
		if group.lines <= 3 && len(numbersIn(between[0].text)) > 0 {
			continue // all of it is a header
		}
		if len(between) == 1 && group.lines != len(rows) {
			return fmt.Errorf("line %d is not a row of the maze, but has rows above and below it", between[0].number)
		}
		b.notes = append(b.notes, fmt.Sprintf("Lines %d to %d were read. What looks like more of a maze, from line %d, was left out.",
			rows[0].number, rows[len(rows)-1].number, b.all[group.first].number))
		break
	}
	return nil
}
