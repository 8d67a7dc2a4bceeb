package text

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/internal/charset"
	"mazesolver/solver/internal/words"
)

var otherKinds = []struct{ magic, advice string }{
	{"PK\x03\x04", "this is a zip archive or an office document: unpack it, or save the maze as text or CSV"},
	{"{\\rtf", "this is a rich-text document: save it as plain text"},
}

var (
	xmlStart   = regexp.MustCompile(`^\s*(<\?xml|<!DOCTYPE|<[A-Za-z]{3,}[\s>])`)
	xmlElement = regexp.MustCompile(`<([A-Za-z][\w:.-]*)`)
	jsonKey    = regexp.MustCompile(`"([^"\n]{1,24})"\s*:`)
	edgeLine   = regexp.MustCompile(`^\W*\w{1,8}(\W{1,6}\w{1,8}){1,3}\W*$`)
)

// namesShown are enough to recognise a file by.
const namesShown = 4

// refuseOtherKinds returns an error if a file does not begin as the text of a maze does.
func refuseOtherKinds(head string) error {
	for _, kind := range otherKinds {
		if strings.HasPrefix(head, kind.magic) {
			return errors.New(kind.advice)
		}
	}
	if err := charset.CheckIsText(head); err != nil {
		return fmt.Errorf("this is a binary file, not text or a picture: %w", err)
	}
	if head = strings.TrimPrefix(clip(head, labelReach), "\uFEFF"); xmlStart.MatchString(head) {
		return fmt.Errorf("this is XML, with the elements %s. XML is not read: save the maze as rows of text, or as a picture", namesIn(head, xmlElement))
	}
	return nil
}

// namesIn lists the first few different names that a pattern finds.
func namesIn(text string, pattern *regexp.Regexp) string {
	var names []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		if name := strconv.Quote(match[1]); len(names) < namesShown && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return words.List(names, "and")
}

// refusal says what was seen in a file that no proposer could make a grid of.
func (d *document) refusal() error {
	head := clip(d.text[d.from:d.to], labelReach)
	switch {
	case d.lines == nil:
		return fmt.Errorf("line %s is past the limit of %s rows", words.Number(mostLines), words.Number(solver.MaxSide))
	case d.options.Separator != "":
		return errors.New("that separator does not part most of these lines")
	case strings.IndexAny(strings.TrimSpace(head), "{[") == 0 && jsonKey.MatchString(head):
		return fmt.Errorf("no maze was found: this is JSON with the keys %s, and none holds rows of cells or of rooms", namesIn(head, jsonKey))
	}
	lines := filled(d.chosen)
	if len(lines) == 0 {
		return errors.New("no maze was found: the lines hold nothing but separators")
	}
	return fmt.Errorf("no maze was found in %s of text, which begins %q: no block of lines is made of a few symbols",
		words.Count(len(lines), "line"), clip(strings.TrimSpace(lines[0].text), 2*longestLabel))
}

// unclear says what was seen in a table that has no clear wall and floor.
func (d *document) unclear(t *table, sc *scan) error {
	first, last := d.lineAt(t.from()), d.lineAt(t.to())
	some := someOf(filled(d.chosen))
	if len(some) == 0 {
		return d.refusal()
	}
	example := strconv.Quote(clip(strings.TrimSpace(t.line(t.rows/2).text), 2*longestLabel))
	numbers := count(sc.symbols, func(s *tally) bool {
		_, err := strconv.ParseFloat(s.text, 64)
		return err == nil
	})
	kinds := words.Count(len(sc.symbols), "different symbol")
	if sc.overflows() {
		kinds = fmt.Sprintf("over %d different symbols", mostSymbols)
	}
	head := clip(d.text, labelReach)
	isEdges := len(some) > 2 && len(sc.symbols) > 2 && mostly(count(some, func(l line) bool { return edgeLine.MatchString(l.head()) && !strings.Contains(l.head(), ".") }), len(some))
	switch {
	case jsonKey.MatchString(head) && strings.IndexAny(strings.TrimSpace(head), "{[") == 0 || t.rows <= 2 && len(d.chosen) > 2*t.rows:
		return d.refusal()
	case isEdges:
		return fmt.Errorf("lines %d to %d look like a list of edges or of coordinates, such as %q. Such a list is not read: the maze must be rows of cells",
			some[0].number, some[len(some)-1].number, strings.TrimSpace(some[len(some)/2].head()))
	case 2*numbers > len(sc.symbols):
		return fmt.Errorf("lines %d to %d are a table of numbers, such as %s, with %s and no clear wall and floor among them. If they are costs, say so (--costs, or Read as…)", first, last, example, kinds)
	}
	return fmt.Errorf("lines %d to %d, such as %s, hold %s, with no clear wall and floor among them", first, last, example, kinds)
}
