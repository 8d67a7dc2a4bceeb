package text

import (
	"context"
	"strings"
)

// listTable finds the largest table written as program text: nested lists or
// arrays, a list of strings, or a flat list with a line to a row. It knows no one
// language, only brackets, quotes and comments. It returns nil if there is none.
func listTable(ctx context.Context, text string) *table {
	if !strings.ContainsAny(text, "[{(") {
		return nil
	}
	p := listParser{scanner: scanner{text: text}, open: []list{{}}}
	for n := 0; p.at < len(text); n++ {
		if n&0xFFF == 0 && ctx.Err() != nil {
			return nil
		}
		p.take(p.next())
	}
	for len(p.open) > 1 {
		p.unclosed = true
		p.close(len(text))
	}
	p.offerRows(&p.open[0], false)
	if len(p.best.rows) == 0 {
		return nil
	}
	rows := p.best.rows
	t := &table{
		text: text, from: rows[0].from, to: rows[len(rows)-1].to, rows: len(rows), style: "list",
		row:    func(row int, cells []cell) []cell { return rows[row].cut(text, cells) },
		offset: func(row int) int { return rows[row].from },
	}
	if p.best.unclosed {
		t.header.notes = []string{"The list is not closed: rows may be missing at its end."}
	}
	if strings.Contains(text[t.from:t.to], " ...,") || strings.Contains(text[t.from:t.to], " ... ") {
		t.refusal = "the array was printed with \"...\" in place of most of its cells"
	}
	return t
}

// listRow is the text of one row: items, or the inside of one string.
type listRow struct {
	from, to, cells int
	packed          bool
}

func (r listRow) cut(text string, cells []cell) []cell {
	if r.packed {
		l := line{text: text[r.from:r.to], offset: r.from}
		if spaced := splitLoosely(l, cells); 2*len(spaced) == len(l.text)+1 && strings.Trim(l.text, "01P ,") == "" {
			return spaced
		}
		return splitPacked(l, cells[:0])
	}
	s := scanner{text: text[:r.to], at: r.from}
	for afterComma := true; s.at < r.to; {
		switch t := s.next(); t.kind {
		case word, quoted:
			symbol := plainNumber(strings.TrimSpace(text[t.from:t.to]))
			if symbol == "" {
				symbol = blank
			}
			cells, afterComma = append(cells, cell{symbol: symbol, from: t.from, to: t.to}), false
		case comma:
			if afterComma { // a printed blank: [#,  , #]
				cells = append(cells, cell{symbol: blank, from: t.from, to: t.from})
			}
			afterComma = true
		default:
		}
	}
	return cells
}

// list is a pair of brackets being read.
type list struct {
	from    int
	items   int       // words and strings directly inside
	nested  bool      // it holds other brackets
	rows    []listRow // the latest run of flat lists inside it
	strings []listRow // the latest run of strings inside it
	lines   []listRow // its items, line by line
	newLine bool
}

type listParser struct {
	scanner
	open     []list
	unclosed bool
	best     struct {
		rows     []listRow
		cells    int
		unclosed bool
	}
}

func (p *listParser) take(t token) {
	l := &p.open[len(p.open)-1]
	switch t.kind {
	case opening:
		l.nested = true
		if len(p.open) < 100 {
			p.open = append(p.open, list{from: t.to, newLine: true})
		}
	case closing:
		if len(p.open) > 1 {
			p.close(t.from)
		}
	case lineBreak:
		l.newLine = true
	case word, quoted:
		text := p.text[t.from:t.to]
		// Calls that wrap each row, such as new int[] or list(...), do not end a run.
		if rest := strings.TrimLeft(p.text[t.to:min(t.to+12, len(p.text))], " "); t.kind == quoted || text != "new" && strings.IndexAny(rest, "[(") != 0 {
			p.offerRows(l, len(p.open) > 1)
		}
		if len(p.open) == 1 {
			return
		}
		l.items++
		if t.kind == quoted && len([]rune(text)) > 1 {
			l.strings = append(l.strings, listRow{t.from, t.to, len(text), true})
		}
		if t.kind == quoted {
			t.from, t.to = t.from-1, t.to+1
		}
		if l.newLine {
			l.lines, l.newLine = append(l.lines, listRow{from: t.from}), false
		}
		l.lines[len(l.lines)-1].to = t.to
		l.lines[len(l.lines)-1].cells++
	default:
	}
}

func (p *listParser) close(at int) {
	l := p.open[len(p.open)-1]
	p.open = p.open[:len(p.open)-1]
	parent := &p.open[len(p.open)-1]
	p.offerRows(&l, true)
	switch {
	case l.nested || l.items == 0:
	case len(l.strings) == l.items && l.items == 1: // list("#  #")
		parent.rows = append(parent.rows, l.strings[0])
	case len(l.strings) == l.items && !isNumber(p.text[l.strings[0].from:l.strings[0].to]):
		p.offer(l.strings, 1)
	default:
		parent.rows = append(parent.rows, listRow{from: l.from, to: at, cells: l.items})
		if len(l.lines) > 1 && l.lines[0].cells > 1 {
			p.offer(l.lines, 0)
		}
	}
}

func isNumber(text string) bool { return plainNumber(text) != text || text == "-1" }

// offerRows ends a run of rows. A single row counts only inside other brackets
// that hold nothing else.
func (p *listParser) offerRows(l *list, bracketed bool) {
	if len(l.rows) > 1 || len(l.rows) == 1 && bracketed && l.items == 0 {
		p.offer(l.rows, 1)
	}
	l.rows = nil
}

// offer keeps the table with the most cells; a bonus settles a tie.
func (p *listParser) offer(rows []listRow, bonus int) {
	cells := 0
	for _, row := range rows {
		cells += row.cells
	}
	if cells > len(rows) && cells+bonus > p.best.cells || len(rows) > 2 && p.best.cells == 0 {
		p.best.rows, p.best.cells, p.best.unclosed = rows, cells+bonus, p.unclosed
	}
}
