package check

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

// WriteCSV writes a table with the columns file, verdict, moves, shortest and
// detail. The two lengths are empty where there is no path to measure.
func WriteCSV(w io.Writer, reports []Report) error { return writeCSV(w, reports, false) }

// WriteClassCSV is [WriteCSV] with two more columns, student and maze.
func WriteClassCSV(w io.Writer, reports []Report) error { return writeCSV(w, reports, true) }

func writeCSV(w io.Writer, reports []Report, ofClass bool) error {
	const columnsForOneMaze = 5
	rows := [][]string{{"file", "verdict", "moves", "shortest", "detail", "student", "maze"}}
	for _, r := range reports {
		var moves, shortest string
		if r.Path.Found() {
			moves = strconv.Itoa(r.Path.Moves())
		}
		if r.ShortestMoves >= 0 {
			shortest = strconv.Itoa(r.ShortestMoves)
		}
		rows = append(rows, []string{inert(r.File), string(r.Verdict), moves, shortest, inert(r.Detail), inert(r.Student), inert(r.Maze)})
	}
	for i := 0; i < len(rows) && !ofClass; i++ {
		rows[i] = rows[i][:columnsForOneMaze]
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// inert keeps a spreadsheet from running text as a formula.
func inert(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " \t\r\n"), "=+-@") == 0 || strings.IndexAny(text, "\t\r") == 0 {
		return "'" + text
	}
	return text
}
