package text

import (
	"math/bits"
	"slices"
	"strings"
)

// pattern is the text of a row that holds only two symbols: a prefix, a unit for
// each cell but the last, and a tail. A unit is a cell with its separator.
type pattern struct {
	cols    int
	symbols [2]string
	prefix  string
	units   [2]string
	tails   [2]string
}

// learnPattern cuts a few rows until one shows the pattern. It returns nil if none does.
func (d *document) learnPattern(t *table, s *sample) *pattern {
	const rowsTried, longestUnit = 8, 8 // a unit is compared as one word
	if t.overlaid || len(s.symbols) < 2 {
		return nil
	}
	common := s.byCount()
	p := &pattern{cols: s.width, symbols: [2]string{common[0].text, common[1].text}}
	for try := range rowsTried {
		row := (t.rows/2 + try) % t.rows
		l, cells := t.line(row), t.row(row, d.cells[:0])
		if len(cells) != p.cols {
			continue
		}
		last := cells[len(cells)-1]
		p.prefix = l.text[:cells[0].from-l.offset]
		for i, c := range cells[:len(cells)-1] {
			if which := slices.Index(p.symbols[:], c.symbol); which >= 0 && p.units[which] == "" {
				p.units[which] = d.text[c.from:cells[i+1].from]
				p.tails[which] = d.text[c.from:c.to] + d.text[last.to:l.end()]
			}
		}
		a, b := p.units[0], p.units[1]
		if max(len(a), len(b)) <= longestUnit && !strings.HasPrefix(a, b) && !strings.HasPrefix(b, a) {
			return p
		}
	}
	return nil
}

// match sets a bit for each cell of the first symbol, and reports whether the
// whole row is of the pattern.
func (p *pattern) match(text string, firsts []uint64) bool {
	text, ok := strings.CutPrefix(text, p.prefix)
	if !ok {
		return false
	}
	col := 0
	if size := len(p.units[0]); size == len(p.units[1]) && size <= 2 {
		col = p.matchEvenWords(text, firsts)
		text = text[col*size:]
	}
	if size := len(p.units[0]); size == len(p.units[1]) && size > 2 {
		col = p.matchEvenUnits(text, firsts)
		text = text[col*size:]
	}
	col, text = p.matchWords(text, col, firsts)
	for ; col < p.cols-1; col++ {
		if rest, isFirst := strings.CutPrefix(text, p.units[0]); isFirst {
			firsts[col/64] |= 1 << (col % 64)
			text = rest
		} else if rest, isSecond := strings.CutPrefix(text, p.units[1]); isSecond {
			text = rest
		} else {
			return false
		}
	}
	if text == p.tails[0] {
		firsts[col/64] |= 1 << (col % 64)
	}
	return text == p.tails[0] || text == p.tails[1]
}

func unitWord(unit string) uint64 { return wordAt(unit + "\x00\x00\x00\x00\x00\x00\x00") }

func wordAt(text string) uint64 {
	_ = text[7]
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
}

// matchEvenWords takes units of one or two bytes, eight bytes at a time and 64
// cells to a turn, and returns how many cells it has matched. One bit in which the
// units differ says which each should be; the text is rebuilt from that and compared.
func (p *pattern) matchEvenWords(text string, firsts []uint64) (col int) {
	size := len(p.units[0])
	ones, gather := uint64(0x0101010101010101), uint64(0x0102040810204080)
	if size == 2 {
		ones, gather = 0x0001000100010001, 0x0100020004000800
	}
	seconds, difference := ones*unitWord(p.units[1]), unitWord(p.units[0])^unitWord(p.units[1])
	telling, perWord := bits.TrailingZeros64(difference), 8/size
	for ; col+64 < p.cols && len(text) >= 64*size; col += 64 {
		var word, stray uint64
		for shift := 0; shift < 64; shift += perWord {
			changed := wordAt(text) ^ seconds
			isFirst := changed >> (telling & 63) & ones
			word, stray = word|isFirst*gather>>56<<(shift&63), stray|(changed^isFirst*difference)
			text = text[8:]
		}
		if stray != 0 {
			break
		}
		firsts[col/64] = word
	}
	return col
}

// matchEvenUnits is matchEvenWords for longer units, a word to each.
func (p *pattern) matchEvenUnits(text string, firsts []uint64) (col int) {
	size, second := len(p.units[0]), unitWord(p.units[1])
	mask, difference := uint64(1)<<(8*size)-1, unitWord(p.units[0])^second
	telling := bits.TrailingZeros64(difference)
	for ; col+64 < p.cols && len(text) >= 64*size+8; col += 64 {
		var word, stray uint64
		for i := range 64 {
			changed := wordAt(text[i*size:])&mask ^ second
			isFirst := changed >> (telling & 63) & 1
			word, stray = word|isFirst<<(i&63), stray|(changed^(-isFirst&difference))
		}
		if stray != 0 {
			break
		}
		firsts[col/64], text = word, text[64*size:]
	}
	return col
}

// matchWords takes units of any length while eight bytes are left. It has no branch
// on which unit it meets, since a maze makes that unpredictable.
func (p *pattern) matchWords(text string, col int, firsts []uint64) (next int, rest string) {
	var units, masks [2]uint64
	var sizes [2]int
	for i, unit := range p.units {
		units[i], masks[i], sizes[i] = unitWord(unit), 1<<(8*len(unit))-1, len(unit)
	}
	at := 0
	for ; col < p.cols-1 && at+8 <= len(text); col++ {
		word := wordAt(text[at:])
		unlike := word&masks[0] ^ units[0]
		which := (unlike | -unlike) >> 63 // 0 if they are alike
		if word&masks[which] != units[which] {
			break
		}
		firsts[col>>6] |= (1 - which) << (col & 63)
		at += sizes[which]
	}
	return col, text[at:]
}
