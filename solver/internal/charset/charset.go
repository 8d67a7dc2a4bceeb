// Package charset turns the bytes of a text file into UTF-8.
package charset

import (
	"context"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	pieceBytes = 1 << 20 // between looks at the context
	headBytes  = 4096    // are enough to tell text from anything else

	// dosStrokes are the blocks and the straight lines of code page 437. In Windows'
	// code page they are letters and signs too rare to come four at a time.
	dosStrokes      = "\xB0\xB1\xB2\xDB\xFE\xB3\xBA\xC4\xCD"
	leastDOSStrokes = 4
	dosEndOfFile    = "\x1A"
)

// CheckIsText returns an error if a file that begins so is binary.
func CheckIsText(head string) error {
	if utf16Order(head) != nil {
		return nil
	}
	head = head[:min(len(head), headBytes)]
	at := strings.IndexFunc(head, func(r rune) bool { return r < '\t' || r > '\r' && r < rune(dosEndOfFile[0]) })
	if at >= 0 {
		return fmt.Errorf("line %d holds a control byte", 1+strings.Count(head[:at], "\n"))
	}
	return nil
}

// Decode reads UTF-8, UTF-16, and the old code pages of DOS and Windows. The result
// has no byte-order mark. If ctx is cancelled it is incomplete.
func Decode(ctx context.Context, data string) string {
	text := data
	if order := utf16Order(data); order != nil {
		text = collect(ctx, data, func(rest string) (rune, int) { return decodeUTF16(rest, order) })
	} else if !isUTF8(ctx, data) {
		page := codePageOf(data)
		text = collect(ctx, data, func(rest string) (rune, int) { return page.DecodeByte(rest[0]), 1 })
	}
	return strings.TrimSuffix(strings.TrimLeft(text, "\uFEFF"), dosEndOfFile)
}

// utf16Order recognises UTF-16 by its byte-order mark or, without one, by the
// zero that goes with each ASCII character. Otherwise it returns nil.
func utf16Order(data string) binary.ByteOrder {
	const bytesTried = 32
	head := []byte(data[:min(len(data), bytesTried)])
	if len(head) < 2 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		ascii := len(head) >= 4
		for at := 0; at+2 <= len(head); at += 2 {
			unit := order.Uint16(head[at:])
			ascii = ascii && unit >= '\t' && unit < 0x7F
		}
		if ascii || order.Uint16(head) == 0xFEFF {
			return order
		}
	}
	return nil
}

func decodeUTF16(rest string, order binary.ByteOrder) (r rune, size int) {
	unit := func(at int) rune {
		if order == binary.BigEndian {
			return rune(rest[at])<<8 | rune(rest[at+1])
		}
		return rune(rest[at+1])<<8 | rune(rest[at])
	}
	switch {
	case len(rest) < 2:
		return '\n', 1 // half a unit, as an appended newline leaves
	case len(rest) >= 4 && utf16.IsSurrogate(unit(0)):
		return utf16.DecodeRune(unit(0), unit(2)), 4
	}
	return unit(0), 2
}

func isUTF8(ctx context.Context, data string) bool {
	for len(data) > 0 && ctx.Err() == nil {
		end := min(len(data), pieceBytes)
		for end < min(len(data), pieceBytes+utf8.UTFMax) && !utf8.RuneStart(data[end]) {
			end++
		}
		if !utf8.ValidString(data[:end]) {
			return false
		}
		data = data[end:]
	}
	return true
}

func codePageOf(data string) *charmap.Charmap {
	strokes := 0
	for i := range len(dosStrokes) {
		strokes += strings.Count(data[:min(len(data), pieceBytes)], dosStrokes[i:i+1])
	}
	if strokes >= leastDOSStrokes {
		return charmap.CodePage437
	}
	return charmap.Windows1252
}

// collect goes through the data twice, so as to take no more memory than the text needs.
func collect(ctx context.Context, data string, next func(rest string) (rune, int)) string {
	each := func(visit func(rune)) {
		for at, n := 0, 1; at < len(data); n++ {
			if n%pieceBytes == 0 && ctx.Err() != nil {
				return
			}
			r, size := next(data[at:])
			visit(r)
			at += size
		}
	}
	length := 0
	each(func(r rune) { length += max(utf8.RuneLen(r), 1) })
	var text strings.Builder
	if ctx.Err() == nil {
		text.Grow(length)
		each(func(r rune) { text.WriteRune(r) })
	}
	return text.String()
}
