package layout

import (
	"regexp"
	"strconv"
	"strings"

	"mazesolver/solver/internal/cells"
	"mazesolver/solver/internal/symbols"
)

// rowLabel matches a number or a letter before a row, with what ends it.
var rowLabel = regexp.MustCompile(`^\s*"?(\d+|[A-Za-z])"?(\s*[:)] ?|\s*[,;|]|\t| )`)

// withoutLabels returns rows without a line that names their columns, and without their own
// numbers or letters. What could as well be cells stays.
func withoutLabels(lines []Line) []Line {
	if len(lines) > 2 && namesColumns(lines[0]) {
		if rows, isLabelled := withoutRowLabels(lines[1:], true); isLabelled || !sharesSymbols(lines[0], rows) {
			return rows
		}
	}
	rows, _ := withoutRowLabels(lines, false)
	return rows
}

// fewestLabels count far enough to be more than the 0, 1, 2 and 3 of a maze with markers.
const fewestLabels = 4

func withoutRowLabels(lines []Line, isUnderNames bool) (rows []Line, isLabelled bool) {
	var labels []string
	hasColons := false
	for _, l := range lines {
		match := rowLabel.FindStringSubmatch(l.head())
		if match == nil {
			return lines, false
		}
		labels, rows = append(labels, match[1]), append(rows, l.after(len(match[0])))
		hasColons = strings.ContainsAny(match[2], ":)")
	}
	if all(rows, Line.IsEmpty) || !countsUp(labels) {
		return lines, false
	}
	if goesFar := placeOf(labels[len(labels)-1]) >= fewestLabels && !hasCosts(rows); hasColons || isUnderNames || goesFar {
		return rows, true
	}
	return lines, false
}

// namesColumns reports whether a line counts along, as 0,1,2,3 and a b c and 01234 do.
// A corner above the rows' labels may come first.
func namesColumns(l Line) bool {
	var names []string
	for _, cell := range cells.Loose.Split(strings.ReplaceAll(l.head(), "|", " "), nil) {
		if cell.Symbol != " " {
			names = append(names, cell.Symbol)
		}
	}
	if l.isLong() {
		names = names[:max(0, len(names)-1)] // The last may be cut short.
	}
	if len(names) == 1 {
		return len(names[0]) > fewestLabels && strings.HasPrefix(strings.Repeat("0123456789", headBytes/10+1), names[0])
	}
	hasCorner := len(names) > fewestLabels && countsUp(names[1:])
	return hasCorner || len(names) > 2 && countsUp(names)
}

func countsUp(labels []string) bool {
	first := placeOf(labels[0])
	for i, label := range labels {
		if placeOf(label) != first+i {
			return false
		}
	}
	return first == 0 || first == 1
}

// placeOf returns what a label such as 3, C or col3 counts, or -1.
func placeOf(label string) int {
	if len(label) == 1 && !cells.IsNumber(label) {
		return strings.Index(" abcdefghijklmnopqrstuvwxyz", strings.ToLower(label))
	}
	if place, err := strconv.Atoi(strings.TrimLeft(label, "ColumnVX_")); err == nil {
		return place
	}
	return -1
}

// sharesSymbols reports whether the last name on a line is also a cell of some rows.
func sharesSymbols(names Line, rows []Line) bool {
	all := cells.Loose.Split(names.head(), nil)
	last := all[len(all)-1].Symbol
	return alphabetOf(sampleOf(rows), cells.Loose)[last] || cells.IsNumber(last) && hasCosts(rows)
}

func hasCosts(rows []Line) bool {
	const dearestMarker = 3
	for symbol := range alphabetOf(sampleOf(rows), cells.Loose) {
		if number, err := strconv.Atoi(symbol); err == nil && number > dearestMarker && strings.Trim(symbol, "01") != "" {
			return true
		}
	}
	return false
}

// withoutRowEnds returns rows without a sign that closes each of them, and stands nowhere else.
func withoutRowEnds(lines []Line) []Line {
	sign := lines[0].Text[max(0, len(lines[0].Text)-1):]
	endsInSign := func(l Line) bool {
		row, hasSign := strings.CutSuffix(l.Text, sign)
		return hasSign && !strings.Contains(row, sign) && !(Line{Text: row}).IsEmpty()
	}
	if len(lines) == 1 || !symbols.RowEnds.Has(sign) || !all(lines, endsInSign) {
		return lines
	}
	return mapped(lines, func(l Line) Line {
		l.Text = strings.TrimSuffix(l.Text, sign)
		return l
	})
}
