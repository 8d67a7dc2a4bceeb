package text

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazesolver/solver"
)

const (
	// deepestNesting is more than any program puts round a maze.
	deepestNesting = 16
	// mostListRows in one file bounds the memory that brackets can take.
	mostListRows = 2*solver.MaxSide + 1000
	// longFlatRow is the length from which skipping a row is quicker than scanning it.
	longFlatRow = 256
)

// listRow is the text of one row: items, or the inside of one string.
type listRow struct {
	from, to, cells int32 // for a long row, cells is an estimate
	packed          bool
}

func newListRow(from, to, cells int, packed bool) listRow {
	return listRow{int32(from), int32(to), int32(cells), packed}
}

// listTable is a run of rows in program text.
type listTable struct {
	rows     []listRow
	cells    int
	unclosed bool
}

func (t listTable) from() int { return int(t.rows[0].from) }
func (t listTable) to() int   { return int(t.rows[len(t.rows)-1].to) }

// brackets is a pair of them being read.
type brackets struct {
	from        int
	items       int       // words and strings directly inside
	nested      bool      // it holds other brackets
	rows        []listRow // the latest run of flat lists inside it
	interrupted bool      // something else has come since the last of those
	strings     []listRow // the strings inside it
	lines       []listRow // its items, line by line
	newLine     bool
}

// listParser knows no one language, only brackets, quotes and comments.
type listParser struct {
	scanner
	open     []brackets // the first stands for the file itself
	tooDeep  int
	rowsSeen int
	unclosed bool
	tables   []listTable
}

// parseLists returns the tables of some text: nested lists or arrays, lists of
// strings, rows assigned one by one, and flat lists with a line to a row.
func parseLists(ctx context.Context, text string, from int) []listTable {
	const tokensBetweenLooks = 1 << 12
	p := listParser{scanner: scanner{text: text, at: from}, open: []brackets{{}}}
	for n := 0; p.at < len(text) && p.rowsSeen < mostListRows; n++ {
		if n%tokensBetweenLooks == 0 && ctx.Err() != nil {
			return nil
		}
		p.take(p.next())
	}
	for p.tooDeep = 0; len(p.open) > 1; p.close(p.at) {
		p.unclosed = true
	}
	p.endRun(&p.open[0], false)
	slices.SortFunc(p.tables, func(a, b listTable) int { return a.from() - b.from() })
	return p.tables
}

func (p *listParser) inner() *brackets { return &p.open[len(p.open)-1] }

func (p *listParser) take(t token) {
	switch t.kind {
	case opening:
		p.inner().nested = true
		if len(p.open) == deepestNesting {
			p.tooDeep++
		} else if !p.skipFlatRow() {
			p.open = append(p.open, brackets{from: t.to, newLine: true})
		}
	case closing:
		if p.tooDeep > 0 {
			p.tooDeep--
		} else if len(p.open) > 1 {
			p.close(t.from)
		}
	case lineBreak:
		p.inner().newLine = true
	case word, quoted:
		p.takeItem(t)
	default:
	}
}

// skipFlatRow takes a long row of plain items in one leap, and reports whether it could.
func (p *listParser) skipFlatRow() bool {
	closer := map[byte]byte{'[': ']', '{': '}', '(': ')'}[p.text[p.at-1]]
	head := clip(p.text[p.at:], longFlatRow)
	first := scanner{text: strings.TrimLeft(head, " ")}
	if len(head) < longFlatRow-utf8.UTFMax || first.text == "" || strings.ContainsAny(head, "[]{}()\r\n;") {
		return false
	}
	if t := first.next(); t.kind != word && (t.kind != quoted || t.to-t.from > utf8.UTFMax) {
		return false
	}
	row := clip(p.text[p.at:], longestRow)
	length := lengthBefore(row, closer)
	for _, special := range []byte("\n\r[{(;") {
		if length == len(row) || strings.IndexByte(row[:length], special) >= 0 {
			return false
		}
	}
	const usualItemBytes = 3
	p.addRow(p.inner(), newListRow(p.at, p.at+length, length/usualItemBytes, false))
	p.at += length + 1
	return true
}

var assignedRow = regexp.MustCompile(`^[\w. ]*\w\[?\d+\]? *= *$`)

func (p *listParser) takeItem(t token) {
	b, text := p.inner(), p.text[t.from:t.to]
	isString := t.kind == quoted && utf8.RuneCountInString(clip(text, longestLabel)) > 1
	if isString && b.interrupted && assignedRow.MatchString(strings.TrimSpace(p.lineBefore(t.from-1))) {
		p.addRow(b, newListRow(t.from, t.to, len(text), true))
		return
	}
	// Calls that wrap each row, such as new int[] or list(...), do not end a run.
	rest := strings.TrimLeft(clip(p.text[t.to:], longestLabel), " ")
	if t.kind == quoted || text != "new" && strings.IndexAny(rest, "[(") != 0 {
		b.interrupted = true
	}
	if len(p.open) == 1 {
		return
	}
	b.items++
	if isString && len(b.strings) < mostCells {
		b.strings = append(b.strings, newListRow(t.from, t.to, len(text), true))
	}
	if t.kind == quoted {
		t.from, t.to = t.from-1, t.to+1
	}
	if b.newLine && len(b.lines) < mostCells && (len(b.lines) == 0 || b.lines[0].cells > 1) {
		b.lines = append(b.lines, listRow{from: int32(t.from)})
	} else if b.newLine {
		return
	}
	b.newLine = false
	last := &b.lines[len(b.lines)-1]
	last.to, last.cells = int32(t.to), last.cells+1
}

// lineBefore returns what stands before an offset on its line, if that is short.
func (p *listParser) lineBefore(offset int) string {
	before := p.text[max(0, offset-headLength):offset]
	return before[1+strings.LastIndexAny(before, "\r\n"):]
}

func (p *listParser) close(at int) {
	b := *p.inner()
	p.open = p.open[:len(p.open)-1]
	parent := p.inner()
	// A call such as rows.append([0, 1]) hands its row up.
	if len(b.rows) == 1 && b.items == 0 && p.text[b.from-1] == '(' {
		p.addRow(parent, b.rows[0])
		return
	}
	p.endRun(&b, true)
	isIndex := b.items == 1 && len(b.strings) == 0 && b.from > 1 && p.text[b.from-1] == '[' && isNameEnd(p.text[b.from-2])
	switch {
	case b.nested || b.items == 0 || isIndex:
	case len(b.strings) == 1 && b.items == 1: // list("#  #")
		p.addRow(parent, b.strings[0])
	case len(b.strings) == b.items && !p.areWords(b.strings):
		p.offer(b.strings)
	default:
		p.addRow(parent, newListRow(b.from, at, b.items, false))
		if len(b.lines) > 1 && b.lines[0].cells > 1 {
			p.offer(b.lines)
		}
	}
}

func isNameEnd(c byte) bool { return c == '_' || unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c)) }

// areWords reports whether strings are each one cell, such as "wall" or "1.0".
func (p *listParser) areWords(strings []listRow) bool {
	first := p.text[strings[0].from:strings[0].to]
	return plainSymbol(first) != first || wallSign(first) != 0 && !oneOf(first[:1], sureWalls) && len(first) < longestLabel && first[0] < utf8.RuneSelf
}

// addRow goes on with a run if nothing has come between, or if both rows are
// introduced alike but for a number, as g[0] = and g[1] = are.
func (p *listParser) addRow(b *brackets, row listRow) {
	p.rowsSeen++
	if b.interrupted && len(b.rows) > 0 {
		noDigits := func(r listRow) string {
			return strings.Join(strings.FieldsFunc(p.lineBefore(int(r.from)), unicode.IsDigit), "")
		}
		if noDigits(row) != noDigits(b.rows[len(b.rows)-1]) || len(p.lineBefore(int(row.from))) == headLength {
			p.endRun(b, false)
		}
	}
	b.rows, b.interrupted = append(b.rows, row), false
}

// endRun offers a run of rows. A single row counts only inside other brackets
// that hold nothing else.
func (p *listParser) endRun(b *brackets, bracketed bool) {
	if len(b.rows) > 1 || len(b.rows) == 1 && bracketed && b.items == 0 {
		p.offer(b.rows)
	}
	b.rows = nil
}

// offer keeps a table in place of any smaller ones inside it, such as its own wrapped rows.
func (p *listParser) offer(rows []listRow) {
	t := listTable{rows: rows, unclosed: p.unclosed}
	for _, row := range rows {
		t.cells += int(row.cells)
	}
	if t.cells == len(rows) && len(rows) <= 2 {
		return
	}
	p.rowsSeen += len(rows) / 2
	for n := len(p.tables); n > 0 && p.tables[n-1].from() >= t.from() && p.tables[n-1].cells <= t.cells; n-- {
		p.tables = p.tables[:n-1]
	}
	p.tables = append(p.tables, t)
}
