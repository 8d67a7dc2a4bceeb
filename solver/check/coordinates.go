package check

import (
	"bytes"
	"context"
	"regexp"
	"strconv"

	"mazesolver/solver"
)

var (
	pathLabel     = regexp.MustCompile(`(?i)\bpath\W{0,3}[:=]`)
	bracketedPair = regexp.MustCompile(`[(\[{]\s*(-?\d{1,9})\s*[,; ]\s*(-?\d{1,9})\s*[)\]}]`)
	// A bare pair is "0,1" before any separator, or "0 1" alone on its line.
	barePair = regexp.MustCompile(`^\s*(?:(-?\d{1,9})[ \t]*,[ \t]*(-?\d{1,9})(?:\s*(?:->|→|;|\|)|\s|$)|(-?\d{1,9})[ \t;]+(-?\d{1,9})[ \t]*(?:[\r\n]|$))`)
)

// window is how far ahead each pair is looked for, which keeps a huge file that
// is no list from being searched to its end.
const window = 4096

func ahead(text []byte) []byte { return text[:min(len(text), window)] }

// plainText is enough of a decoding for digits and plain words, even from UTF-16.
func plainText(answer []byte) []byte {
	for _, mark := range []string{"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"} {
		answer = bytes.TrimPrefix(answer, []byte(mark))
	}
	if bytes.IndexByte(ahead(answer), 0) < 0 {
		return answer
	}
	return bytes.ReplaceAll(answer, []byte{0}, nil)
}

// coordinates returns the cells of a list such as (0,0),(0,1), or of one made of
// nothing but bare pairs. For other text it returns nil.
func coordinates(ctx context.Context, answer []byte) (cells []solver.Point) {
	text := plainText(answer)
	if labels := pathLabel.FindAllIndex(ahead(text), -1); labels != nil {
		text = text[labels[len(labels)-1][1]:] // what comes before may name the ends
	}
	pair := barePair
	if bracketedPair.Match(ahead(text)) {
		pair = bracketedPair
	}
	for ctx.Err() == nil {
		match := pair.FindSubmatchIndex(ahead(text))
		if match == nil {
			break
		}
		at := match[2:]
		if at[0] < 0 {
			at = match[6:]
		}
		row, _ := strconv.Atoi(string(text[at[0]:at[1]])) // at most nine digits
		col, _ := strconv.Atoi(string(text[at[2]:at[3]]))
		cells, text = append(cells, solver.Point{Row: row, Col: col}), text[match[1]:]
	}
	if pair == barePair && len(bytes.TrimSpace(text)) > 0 {
		return nil
	}
	return cells
}
