package layout

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/internal/cells"
)

// ListStyle names a grid that is written as a program would have it.
const ListStyle = "list of rows"

// lists are the largest list of rows in a program or in JSON, with any others in its symbols.
type lists struct {
	tables        []*Table
	areMostOfFile bool
}

func (f *file) listsIn(lines []Line) (found lists) {
	mayHoldRow := func(l Line) bool { return strings.ContainsAny(l.head(), `[{("'`) }
	if f.separator != "" || !slices.ContainsFunc(sampleOf(lines), mayHoldRow) {
		return found
	}
	text := f.text[:lines[len(lines)-1].End()]
	s := scanner{text: text, at: lines[0].Offset, line: lines[0].Number, rows: map[group][]Line{}}
	s.scan(f.ctx)
	for _, g := range s.groups {
		if rows := s.rows[g]; len(rows) > 1 && !areCoordinates(rows) && f.ctx.Err() == nil {
			t := &Table{Lines: rows, Cut: cells.Loose}
			if g.closing == '"' {
				t = f.cut(rows, 0)
			}
			t.Style, found.tables = ListStyle, append(found.tables, t)
		}
	}
	if found.tables == nil {
		return found
	}
	size := func(t *Table) int { return len(t.Lines) * t.width() }
	largest := slices.MaxFunc(found.tables, func(a, b *Table) int { return size(a) - size(b) })
	found.tables = slices.DeleteFunc(found.tables, func(t *Table) bool { return !t.isLike(largest) })
	spanned := 0
	for _, t := range found.tables {
		spanned += t.Lines[len(t.Lines)-1].End() - t.Lines[0].Offset
	}
	found.areMostOfFile = 2*spanned >= len(f.text)
	return found
}

func (l lists) proposals() []proposal {
	if l.tables == nil {
		return nil
	}
	rows := mapped(l.tables, func(t *Table) []Line { return t.Lines })
	return []proposal{{name: "lists", cut: l.tables[0].Cut, rows: rows, tables: func() []*Table { return l.tables }}}
}

// areCoordinates reports whether rows are pairs of numbers, which are not all 0 and 1.
func areCoordinates(rows []Line) bool {
	isPair := func(l Line) bool { return len(l.numbers()) == 2 }
	isBit := func(n int) bool { return n == 0 || n == 1 }
	return all(sampleOf(rows), isPair) && !all(numbersOf(sampleOf(rows)), isBit)
}

// isLike reports whether two tables share half of their symbols.
func (t *Table) isLike(other *Table) bool {
	own, others := alphabetOf(sampleOf(t.Lines), t.Cut), alphabetOf(sampleOf(other.Lines), other.Cut)
	shared := count(slices.Collect(maps.Keys(own)), func(symbol string) bool { return others[symbol] })
	return 2*shared >= max(len(own), len(others))
}

// group is what the rows of one list have in common.
type group struct {
	closing byte // a bracket, or a quote
	depth   int
	within  int // where their list begins, if they are in one
}

// scanner finds rows: the insides of brackets that hold no others, and of quotes.
type scanner struct {
	text     string
	at, line int
	open     []int // where each bracket is that is still open
	mayBeRow bool  // The innermost brackets hold no others, and no key.

	groups []group // in the order of the file
	rows   map[group][]Line
}

// matters is true of the bytes that the scan cannot pass over inside a row.
var matters = func() (set [256]bool) {
	for _, char := range []byte("[]{}()\"'#/\n:=") {
		set[char] = true
	}
	return set
}()

func (s *scanner) scan(ctx context.Context) {
	const deepest, stepsBetweenLooks = 64, 1 << 12 // The depth bounds the memory of a file of brackets.
	for n := 0; len(s.open) < deepest && (n%stepsBetweenLooks > 0 || ctx.Err() == nil); n++ {
		for s.at < len(s.text) && !matters[s.text[s.at]] {
			s.at++
		}
		if s.at == len(s.text) {
			return
		}
		s.at++
		s.take(s.text[s.at-1], s.text[s.at:])
	}
}

// comment matches the beginning of one, but not a # that is a cell.
var comment = regexp.MustCompile(`^(//|# *\pL\pL)`)

func (s *scanner) take(char byte, rest string) {
	switch char {
	case '\n':
		s.line++
	case '[', '{', '(':
		s.open, s.mayBeRow = append(s.open, s.at-1), true
	case ']', '}', ')':
		s.close(char)
	case '"', '\'':
		s.quoted(char, rest)
	case ':', '=':
		s.mayBeRow = false
	default:
		if comment.MatchString(Clip(s.text[s.at-1:], 16)) {
			remark, _, _ := strings.Cut(rest, "\n")
			s.at += len(remark)
		}
	}
}

func (s *scanner) quoted(quote byte, rest string) {
	length := strings.IndexAny(rest, string(quote)+"\n")
	if length < 0 || rest[length] != quote {
		return // It is an apostrophe.
	}
	if isKey := strings.HasPrefix(strings.TrimLeft(Clip(rest[length+1:], 8), " "), ":"); !isKey && length > 2 {
		s.add(Line{Number: s.line, Offset: s.at, Text: rest[:length]}, '"', "[{")
	}
	s.at += length + 1
}

func (s *scanner) close(closing byte) {
	if len(s.open) == 0 {
		return
	}
	from, isRow := s.open[len(s.open)-1]+1, s.mayBeRow
	s.open, s.mayBeRow = s.open[:len(s.open)-1], false
	text := s.text[from : s.at-1]
	if !isRow || !strings.ContainsFunc(strings.TrimSpace(text), cells.IsSeparator) {
		return // With one item it is a subscript, such as the [0] of g[0].
	}
	line, opening := s.line-strings.Count(text, "\n"), s.text[from-1:from]
	for part := range strings.SplitSeq(text, ";") { // MATLAB ends each row so.
		if row := (Line{Number: line, Offset: from, Text: part}); !row.IsEmpty() {
			s.add(row, closing, opening)
		}
		from, line = from+len(part)+1, line+strings.Count(part, "\n")
	}
}

// add puts a row with the others of the innermost list that has one of some opening brackets. Any
// other brackets are an object or a call round one row.
func (s *scanner) add(row Line, closing byte, openings string) {
	const mostGroups = 10_000
	g := group{closing: closing, depth: len(s.open)}
	for _, at := range s.open {
		if strings.Contains(openings, s.text[at:at+1]) {
			g.within = at
		}
	}
	if s.rows[g] == nil && len(s.groups) == mostGroups || len(s.rows[g]) > solver.MaxSide {
		return
	}
	if s.rows[g] = append(s.rows[g], row); len(s.rows[g]) == 1 {
		s.groups = append(s.groups, g)
	}
}
