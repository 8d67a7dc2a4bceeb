package text

import "strings"

// scanner cuts program text into the few kinds of token that lists are made of.
type scanner struct {
	text string
	at   int
}

type tokenKind int

const (
	nothing tokenKind = iota // blanks and comments
	word
	quoted // from and to leave out the quotes
	comma
	lineBreak // or a semicolon, which ends a row in MATLAB
	opening
	closing
)

type token struct {
	kind     tokenKind
	from, to int
}

func (s *scanner) next() token {
	from, rest := s.at, s.text[s.at:]
	kind, length := nothing, 1
	switch c := rest[0]; {
	case c == ' ' || c == '\t':
	case c == ',':
		kind = comma
	case c == '\n' || c == '\r' || c == ';':
		kind = lineBreak
	case c == '[' || c == '{' || c == '(':
		kind = opening
	case c == ']' || c == '}' || c == ')':
		kind = closing
	case strings.HasPrefix(rest, "/*"):
		length = len(rest)
		if end := strings.Index(rest[2:], "*/"); end >= 0 {
			length = end + 4
		}
	case strings.HasPrefix(rest, "//") || c == '#' && !s.atPrintedWall():
		length = lengthUntil(rest, "\r\n")
	case c == '"' || c == '\'':
		if end := 1 + lengthUntil(rest[1:], rest[:1]+"\r\n"); end < len(rest) && rest[end] == c {
			s.at += end + 1
			return token{quoted, from + 1, from + end}
		}
	default:
		kind, length = word, lengthUntil(rest, " \t,;\r\n[]{}()\"")
	}
	s.at += length
	return token{kind, from, s.at}
}

// atPrintedWall tells the # of [#, ., #] from one that begins a comment.
func (s *scanner) atPrintedWall() bool {
	return s.at+1 == len(s.text) || strings.IndexByte(",]}", s.text[s.at+1]) >= 0
}

func lengthUntil(text, stops string) int {
	if at := strings.IndexAny(text, stops); at >= 0 {
		return at
	}
	return len(text)
}
