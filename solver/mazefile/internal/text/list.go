package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	listStyle     = "list"
	listSignature = 0.5
	// Two columns in brackets are more often coordinates than a maze.
	pairsSignature = -0.5
	// mostListsCompared are sampled to see whether they are mazes too.
	mostListsCompared = 1000
)

// lists proposes the tables that are written as program text.
func lists(d *document) (mazes []maze) {
	text := d.text[:d.to]
	if !slices.ContainsFunc([]byte("[{("), func(c byte) bool { return strings.IndexByte(text[d.from:], c) >= 0 }) {
		return nil
	}
	found := parseLists(d.ctx, text, d.from)
	if len(found) == 0 {
		return nil
	}
	isWide := func(t listTable) bool { return t.cells > 2*len(t.rows) }
	main := slices.MaxFunc(found, func(a, b listTable) int {
		return cmp.Or(cmp.Compare(points(isWide(a)), points(isWide(b))), a.cells-b.cells)
	})
	ground := d.groundOf(main)
	whole := found[:0]
	for i, t := range found {
		isAnother := isWide(t) && len(t.rows) > 2 && i < mostListsCompared && d.ctx.Err() == nil && d.groundOf(t) == ground
		if t.from() == main.from() && t.cells == main.cells || isAnother {
			whole = append(whole, t)
		}
	}
	for i, t := range whole {
		mazes = append(mazes, maze{bytes: t.to() - t.from(), propose: func() []*proposal {
			p := d.proposeList(t)
			before, after := d.text[:t.from()], d.text[t.to():]
			if i > 0 {
				before = before[whole[i-1].to():]
			}
			if i+1 < len(whole) {
				after = d.text[t.to():whole[i+1].from()]
			}
			if len(whole) > 1 && labelledStart().MatchString(clip(d.text[:whole[0].from()], labelReach)) {
				after = "" // each maze's ends come before it
			} else if len(whole) > 1 {
				before = ""
			}
			p.table.header.readLabels(before, after)
			return []*proposal{p}
		}})
	}
	return mazes
}

// groundOf returns a table's two commonest symbols, which another maze would share.
func (d *document) groundOf(t listTable) (ground [2]string) {
	for i, s := range d.sampleOf(d.proposeList(t).table).byCount() {
		if i < len(ground) {
			ground[i] = s.text
		}
	}
	slices.Sort(ground[:])
	return ground
}

func (d *document) proposeList(found listTable) *proposal {
	rows, p := found.rows, &proposal{signature: listSignature}
	text := func(r listRow) line { return line{text: d.text[r.from:r.to], offset: int(r.from)} }
	var h header
	if len(rows) > 2 && rows[0].cells == 2 && rows[1].cells != 2 {
		size := text(rows[0])
		h, p.sized = readHeader([]line{size}, len(rows)-1, len(d.cutListRow(rows[1], nil)), false)
		if p.sized {
			rows = rows[1:]
		} else {
			h = header{}
		}
	}
	p.table = &table{
		rows: len(rows), style: listStyle, header: h,
		row:  func(row int, cells []cell) []cell { return d.cutListRow(rows[row], cells) },
		line: func(row int) line { return text(rows[row]) },
	}
	if found.cells == 2*len(rows) && len(rows) > 2 {
		p.signature = pairsSignature
	}
	if found.unclosed {
		p.note("The list is not closed: rows may be missing at its end.")
	}
	if first := text(rows[0]).text; strings.Contains(first, " ...,") || strings.Contains(first, " ... ") {
		p.table.refusal = fmt.Errorf(`line %d: the array was printed with "..." in place of most of its cells`, d.lineAt(p.table.from()))
		p.signature = 2
	}
	return p
}

func (d *document) cutListRow(r listRow, cells []cell) []cell {
	from, to := int(r.from), int(r.to)
	if r.packed {
		l := line{text: d.text[from:to], offset: from}
		if strings.Trim(l.head(), "01P ,") == "" {
			if spaced := splitLoosely(l, cells); 2*len(spaced) == len(l.text)+1 {
				return spaced
			}
		}
		return splitPacked(l, cells)
	}
	s := scanner{text: d.text[:min(to, from+longestRow)], at: from}
	for afterComma := true; s.at < len(s.text) && len(cells) < mostCells; {
		switch t := s.next(); t.kind {
		case word, quoted:
			symbol := cmp.Or(plainSymbol(strings.TrimSpace(d.text[t.from:t.to])), blank)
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
