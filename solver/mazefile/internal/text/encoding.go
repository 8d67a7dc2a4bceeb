package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var otherKinds = []struct{ magic, advice string }{
	{"%PDF-", "this is a PDF: save the maze in it as a picture, and open that"},
	{"PK\x03\x04", "this is a zip archive or an office document: unpack it, or save the maze as text or CSV"},
	{"{\\rtf", "this is a rich-text document: save it as plain text"},
	{"<?xml", "this is XML or SVG, which is not read: save the maze as text or PNG"},
	{"<svg", "this is SVG, which is not read: save the maze as PNG"},
}

// refuseOtherKinds returns an error if data does not begin as text does.
func refuseOtherKinds(data []byte) error {
	for _, kind := range otherKinds {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return errors.New(kind.advice)
		}
	}
	if utf16Order(data) != nil {
		return nil
	}
	head := data[:min(len(data), 4096)]
	if at := bytes.IndexFunc(head, func(r rune) bool { return r < '\t' || r > '\r' && r < 0x1A }); at >= 0 {
		return fmt.Errorf("this is a binary file, not text or a PNG, GIF, BMP or JPEG picture: line %d holds a control byte",
			1+bytes.Count(head[:at], []byte("\n")))
	}
	return nil
}

// utf16Order recognises UTF-16 by its byte-order mark or, without one, by the
// zero that goes with each ASCII character. Otherwise it returns nil.
func utf16Order(data []byte) binary.ByteOrder {
	if len(data) < 2 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		ascii := len(data) >= 4
		for at := 0; at+2 <= min(len(data), 32); at += 2 {
			unit := order.Uint16(data[at:])
			ascii = ascii && unit >= '\t' && unit < 0x7F
		}
		if ascii || order.Uint16(data) == 0xFEFF {
			return order
		}
	}
	return nil
}

// decodeText returns a text file's characters as UTF-8, with no byte-order mark.
func decodeText(data []byte) (string, error) {
	if err := refuseOtherKinds(data); err != nil {
		return "", err
	}
	var text string
	switch order := utf16Order(data); {
	case order != nil:
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	case utf8.Valid(data):
		text = string(data)
	default: // an old code page: DOS if it has that one's full block, else Windows
		page := charmap.Windows1252
		if bytes.Contains(data, []byte{0xDB, 0xDB}) {
			page = charmap.CodePage437
		}
		decoded, err := page.NewDecoder().Bytes(data)
		if err != nil {
			return "", err
		}
		text = string(decoded)
	}
	const dosEndOfFile = "\x1A"
	text = strings.TrimSuffix(strings.TrimLeft(text, "\uFEFF"), dosEndOfFile)
	if strings.TrimSpace(text) == "" {
		return "", errors.New("the file is empty")
	}
	return text, nil
}
