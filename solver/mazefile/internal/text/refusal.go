package text

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazesolver/solver"
	"mazesolver/solver/internal/charset"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/internal/rooms"
)

var otherKinds = []struct{ magic, advice string }{
	{"PK\x03\x04", "this is a zip archive or an office document: unpack it, or save the maze as text, CSV or .xlsx"},
	{"\xD0\xCF\x11\xE0", "this is an old office document, or one with a password: save the maze as .xlsx or CSV"},
	{"{\\rtf", "this is a rich-text document: save it as plain text"},
}

var (
	xmlStart   = regexp.MustCompile(`^\s*(<\?xml|<!DOCTYPE|<[A-Za-z]{3,}(\s+[\w:-]+\s*=|\s*/?>\s*<))`)
	xmlElement = regexp.MustCompile(`<([A-Za-z][\w:.-]*)`)
	jsonStart  = regexp.MustCompile(`^[\s\[]*\{\s*"[^"\n]+"\s*:`)
	jsonKey    = regexp.MustCompile(`"([^"\n]{1,24})"\s*:`)
)

const (
	// headBytes are enough to tell what kind of file a text is.
	headBytes = 4096
	// exampleBytes of a line are enough to recognise it by.
	exampleBytes = 48
	// encodingAdvice goes with any bytes that are not UTF-8.
	encodingAdvice = "choose its encoding in Read as… (on the console, --encoding)"
)

// refuseOtherKinds returns an error if a file does not begin as the text of a maze does.
func refuseOtherKinds(head string) error {
	for _, kind := range otherKinds {
		if strings.HasPrefix(head, kind.magic) {
			return errors.New(kind.advice)
		}
	}
	if err := charset.CheckIsText(head); err != nil {
		return fmt.Errorf("this is a binary file, not text or a picture: %w. If it is UTF-16, %s", err, encodingAdvice)
	}
	if head = layout.Clip(head, headBytes); xmlStart.MatchString(head) {
		const advice = "XML is not read: save the maze as rows of text, or as a picture"
		return fmt.Errorf("this is XML, with the elements %s. %s", namesIn(head, xmlElement), advice)
	}
	return nil
}

// namesIn lists the first few different names that a pattern finds.
func namesIn(text string, pattern *regexp.Regexp) string {
	const mostNames = 4
	var names []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		if name := strconv.Quote(match[1]); len(names) < mostNames && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return words.List(names, "and")
}

// checkSize refuses what is past the limits before its cells are counted.
func checkSize(t *layout.Table) error {
	h := t.Header
	isMeant := min(h.Rows, h.Cols) > 0 && (h.Unused == nil || max(h.Rows, h.Cols) <= solver.MaxSide)
	if err := solver.CheckSize(h.Rows, h.Cols); isMeant && err != nil {
		return fmt.Errorf("the header: %w", err)
	}
	return solver.CheckSize(len(t.Lines), max(1, t.Cols, len(t.Cells(0, nil))))
}

// checkDecoded refuses a grid with bytes that are not text, or that NumPy printed only in part.
func (d *document) checkDecoded(c *layout.Census) error {
	undecoded := func(line int) error {
		const format = "line %d has bytes that are not UTF-8: %s. Try DOS (cp437) for blocks, or GBK for Chinese"
		return fmt.Errorf(format, line, encodingAdvice)
	}
	for _, s := range c.Symbols {
		if !utf8.ValidString(s.Text) {
			return undecoded(c.Lines[s.First.Row].Number)
		}
		if s.Text == "..." {
			return errors.New(`the array was printed with "..." in place of some cells: print or save all of it`)
		}
	}
	for _, l := range d.lines {
		isBeside := l.Number == c.FirstLine()-1 || l.Number == c.LastLine()+1
		if isBeside && !utf8.ValidString(l.Text) && repeatsItself(l.Text) {
			return undecoded(l.Number)
		}
	}
	return nil
}

// repeatsItself tells a row of wall from a title, whatever its encoding.
func repeatsItself(text string) bool {
	const leastRepeats = 3
	bytes := []byte(text[:min(len(text), exampleBytes)])
	length := len(bytes)
	slices.Sort(bytes)
	return leastRepeats*len(slices.Compact(bytes)) <= length
}

// refusal says what was seen in a file that has no grid.
func (d *document) refusal() error {
	head := strings.TrimSpace(layout.Clip(d.text, headBytes))
	lines := d.filledLines()
	switch {
	case d.ctx.Err() != nil:
		return d.ctx.Err()
	case d.options.Separator != "":
		return errors.New("that separator does not part most of these lines")
	case isJSON(head):
		const format = "no maze was found: this is JSON with the keys %s, and none holds rows of cells or of rooms"
		return fmt.Errorf(format, namesIn(head, jsonKey))
	case len(lines) == 0:
		return errors.New("no maze was found: the lines hold nothing but separators")
	}
	return fmt.Errorf("no maze was found in %s of text, which begins %q: no block of lines is made of a few symbols",
		words.Count(len(lines), "line"), layout.Clip(strings.TrimSpace(lines[0].Text), exampleBytes))
}

// isJSON reports whether a text begins as an object does, alone or in a list.
func isJSON(text string) bool { return jsonStart.MatchString(layout.Clip(text, headBytes)) }

func exampleOf(t *layout.Table) string {
	return layout.Clip(strings.TrimSpace(t.Lines[len(t.Lines)/2].Text), exampleBytes)
}

func listError(t *layout.Table) error {
	const format = "lines %d to %d look like a list of edges, walls or coordinates, such as %q. Such a list is not " +
		"read: the maze must be rows of cells. If the numbers are what each cell costs, choose that in Read as… (on the console, --costs)"
	return fmt.Errorf(format, t.FirstLine(), t.LastLine(), exampleOf(t))
}

func flagsError(t *layout.Table) error {
	return fmt.Errorf("lines such as %q are the four walls of each room, and no grid. %s", exampleOf(t), rooms.FlagsAdvice)
}

// unclear says what was seen in a table that has no clear wall and floor.
func (d *document) unclear(c *layout.Census) error {
	if isMostlyProse := 2*c.Rows < len(d.lines); isMostlyProse || isJSON(d.text) {
		return d.refusal()
	}
	return fmt.Errorf("lines %d to %d, such as %q, hold %s, with no clear wall and floor among them",
		c.FirstLine(), c.LastLine(), exampleOf(c.Table), words.Count(len(c.Symbols), "different symbol"))
}

// isAside reports whether the cells are a small part of a file that is about something else.
func (d *document) isAside(c *layout.Census) bool {
	const fewCells, mostOneIn = 9, 10
	switch {
	case d.namesLines() || d.options.Lenient:
		return false
	case isJSON(d.text) && c.Style != layout.ListStyle:
		return true
	case c.Rows > 1 && c.Size() >= fewCells, c.Header.Rows == c.Rows, d.mazes > 1:
		return false
	case c.Style == layout.ListStyle:
		return mostOneIn*(c.Lines[c.Rows-1].End()-c.Lines[0].Offset) < len(d.text)
	}
	return len(d.filledLines()) > 2*c.Rows
}

func (d *document) filledLines() []layout.Line {
	return slices.DeleteFunc(slices.Clone(d.lines), layout.Line.IsEmpty)
}
