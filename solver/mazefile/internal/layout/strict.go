package layout

import (
	"regexp"
	"slices"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
	"mazesolver/solver/mazefile/reading"
)

// grammars each return the grids of a file that they parse whole, or else nil. The first that does settles it.
var grammars = []struct {
	name  string
	parse func(*file) []*Table
}{
	{"a Moving AI map", (*file).movingAI},
	{"rows of 0 and 1", (*file).plain},
	{"a list of rows", (*file).list},
	{"sizes, each followed by all its cells", (*file).folded},
	{"grids under their sizes", (*file).sized},
	{"one even grid", (*file).rectangle},
}

var movingAIHeader = regexp.MustCompile(`^type \w+\s+(height \d+\s+width \d+|width \d+\s+height \d+)\s+map\s+\S`)

func (f *file) movingAI() []*Table {
	const headerLines = 4
	text := movingAIHeader.FindString(Clip(f.text, headBytes))
	if text == "" || len(f.lines) <= headerLines {
		return nil
	}
	t := &Table{Cut: cells.Tight, Header: Header{}.WithNamed(text, ""), Style: "Moving AI map"}
	t.Lines = filled(f.lines[headerLines:min(len(f.lines), headerLines+t.Header.Rows)])
	t.OwnRules.Diagonals = solver.ClearDiagonals
	t.Roles = map[string]reading.Role{
		"@": reading.Wall, "O": reading.Wall, "T": reading.Wall, "W": reading.Wall,
		".": reading.Open, "G": reading.Open, "S": reading.Open, "P": reading.Path,
	}
	return []*Table{t}
}

var (
	spacedDigits = regexp.MustCompile(`^[01P]( [01P])* ?$`)
	packedDigits = regexp.MustCompile(`^[01P]+ ?$`)
)

// plain parses a file of nothing but 0, 1 and P, packed or between blanks. Every line is a row,
// even one of the wrong width.
func (f *file) plain() []*Table {
	lines := f.linesOf(f.whole())
	areAll := func(digits *regexp.Regexp) bool {
		return all(lines, func(l Line) bool {
			return digits.MatchString(Clip(l.Text, 32)) && strings.Trim(l.head(), "01P ") == ""
		})
	}
	switch {
	case len(lines) < 2 || f.separator != "":
	case len(lines[0].trimmed().Text) <= 2 && len(lines[len(lines)-1].trimmed().Text) > 3:
		// The first line may be a size, or count the file's mazes.
	case areAll(packedDigits):
		return []*Table{{Lines: trimmed(lines), Cut: cells.Tight}}
	case areAll(spacedDigits):
		return []*Table{{Lines: lines, Cut: cells.Loose}}
	}
	return nil
}

func (f *file) whole() block { return f.withoutEmptyEnds(block{end: len(f.lines)}) }

// list parses a file that is mostly lists.
func (f *file) list() []*Table {
	if !f.lists.areMostOfFile {
		return nil
	}
	return f.lists.tables
}

// rectangle parses a file whose lines are all rows of one width.
func (f *file) rectangle() []*Table {
	b := f.whole()
	if b.rows() == 0 || slices.ContainsFunc(f.linesOf(b), func(l Line) bool { return l.Text == "" }) {
		return nil
	}
	if t := f.cut(f.linesOf(b), 0); !t.isEven || !f.allows(t.Cut) || t.hasForeignLine() {
		return nil
	}
	return f.tablesOf(b)
}

// hasForeignLine reports whether a title or a line of numbers is among the rows.
func (t *Table) hasForeignLine() bool {
	lines := sampleOf(t.Lines)
	mayBeText := func(l Line) bool { return l.hasWords(nil) || t.Cut.Separator == reading.None && hasNumbers(l) }
	plain := slices.DeleteFunc(slices.Clone(lines), mayBeText)
	for i, l := range lines {
		others := plain
		if 2*len(plain) <= len(lines) { // The rows themselves are letters or digits.
			others = slices.Concat(lines[:i], lines[i+1:])
		}
		if mayBeText(l) && isForeign(l, t.Cut, alphabetOf(others, t.Cut)) {
			return true
		}
	}
	return false
}
