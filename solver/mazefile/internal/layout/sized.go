package layout

// sized parses grids that each stand under their size, with nothing but numbers and words between them.
func (f *file) sized() []*Table {
	var blocks []block
	done := 0
	for b, found := f.underSize(0); found && f.ctx.Err() == nil; b, found = f.underSize(done) {
		blocks, done = append(blocks, b), b.end
	}
	if blocks == nil {
		return nil
	}
	tables := f.tablesOf(blocks...)
	if !all(sampleOf(filled(f.lines[done:])), tables[len(tables)-1].isText()) {
		return nil
	}
	return tables
}

// isText returns a test of whether a line is words, a rule, or numbers that cannot be one of a table's rows.
func (t *Table) isText() func(Line) bool {
	known := alphabetOf(sampleOf(t.Lines), t.Cut)
	return func(l Line) bool {
		native, strange := tally(l.trimmed(), t.Cut, known)
		isRow := native+strange == t.width() && native >= strange
		isRule := native == 0 && rule.MatchString(l.head())
		return isRule || l.hasWords(known) || hasNumbers(l) && !isRow
	}
}

// underSize parses lines of numbers, from some line on, and the grid whose size they give.
func (f *file) underSize(from int) (b block, found bool) {
	var above []Line
	for i := from; i < len(f.lines) && len(numbersOf(above)) < mostNumbers; i++ {
		l := f.lines[i]
		if l.IsEmpty() || l.hasWords(nil) {
			continue
		}
		if above = append(above, l); !hasNumbers(l) {
			break
		}
		for _, size := range sizesIn(above) {
			if b, found = f.ofSize(i+1, size); found {
				return b, true
			}
		}
	}
	return b, false
}

// ofSize parses a grid of some size, from some line on.
func (f *file) ofSize(first int, size Header) (b block, found bool) {
	// A 0 and a 1 are far more likely to be the beginning of a narrow grid.
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) < 2 {
		return b, false
	}
	for first+size.Rows < len(f.lines) && f.lines[first].Text == "" {
		first++
	}
	if b = (block{first: first, end: first + size.Rows, cols: size.Cols}); b.end > len(f.lines) || all(f.linesOf(b), Line.IsEmpty) {
		return b, false
	}
	t := f.cut(f.linesOf(b), size.Cols)
	isRagged := t.Cut.Filler != "" && !hasNumbers(f.lines[first])
	next := f.withoutEmptyEnds(block{first: b.end, end: len(f.lines)})
	isEnded := next.rows() == 0 || t.isText()(f.lines[next.first])
	return b, (t.isEven || isRagged) && t.width() == size.Cols && isEnded && f.allows(t.Cut)
}
