package native

import "encoding/binary"

// parseRow packs a row of 0 and 1 into words, and reports whether it held nothing
// else. It takes eight bytes at a time: XOR with the text of open cells leaves a 1
// for each wall, and a multiplication gathers those into the top byte.
func (l Layout) parseRow(text []byte, walls []uint64) bool {
	whole, stray := 0, uint64(0)
	if l.separator == "" {
		const ones, gather = 0x0101010101010101, 0x0102040810204080
		for rest := text; len(rest) >= 64; rest, whole = rest[64:], whole+1 {
			var word uint64
			for i := 56; i >= 0; i -= 8 {
				bits := load(rest[i:i+8]) ^ ones*'0'
				word, stray = word<<8|bits*gather>>56, stray|bits&^ones
			}
			walls[whole] = word
		}
	} else {
		const ones, gather = 0x0001000100010001, 0x0100020004000800
		open := ones * ('0' | uint64(l.separator[0])<<8)
		for rest := text; len(rest) >= 128; rest, whole = rest[128:], whole+1 {
			var word uint64
			for i := 112; i >= 0; i -= 16 {
				low, high := load(rest[i:i+8])^open, load(rest[i+8:i+16])^open
				word, stray = word<<8|(low|high<<4)*gather>>56, stray|(low|high)&^ones
			}
			walls[whole] = word
		}
	}
	if stray != 0 {
		clear(walls)
		return false
	}
	return l.parseSlowly(text, 64*whole, walls, nil)
}

func load(eight []byte) uint64 { return binary.LittleEndian.Uint64(eight) }

// parseSlowly reads a row from a column on, and reports whether it was regular.
// Without words to put marks in, a P is not.
func (l Layout) parseSlowly(text []byte, col int, walls, marks []uint64) bool {
	step := l.cellBytes()
	for at := col * step; at < len(text); at, col = at+step, col+1 {
		switch symbol := text[at]; {
		case step == 2 && at+1 < len(text) && text[at+1] != l.separator[0]:
			return false
		case symbol&^1 == '0':
			walls[col/64] |= uint64(symbol&1) << (col % 64)
		case symbol == 'P' && marks != nil:
			marks[col/64] |= 1 << (col % 64)
		default:
			return false
		}
	}
	return true
}
