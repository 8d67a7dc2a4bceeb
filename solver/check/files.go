package check

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Files returns the names, with each folder replaced by the files in it that are
// not hidden, in order.
func Files(names ...string) []string {
	var files []string
	for _, name := range names {
		entries, err := os.ReadDir(name)
		if err != nil {
			files = append(files, name) // judging it will say what is wrong, if anything is
			continue
		}
		for _, entry := range entries {
			if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				files = append(files, filepath.Join(name, entry.Name()))
			}
		}
	}
	return files
}

// File judges the answer in a file. A file that cannot be read is Unreadable.
func (c *Checker) File(ctx context.Context, name string) Report {
	answer, err := c.load(ctx, name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil && ctx.Err() == nil {
		return Report{File: name, Verdict: Unreadable, Detail: err.Error(), ShortestMoves: c.shortest}
	}
	report := c.Text(ctx, answer)
	report.File = name
	return report
}

func (c *Checker) load(ctx context.Context, name string) ([]byte, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not a plain file")
	case info.Size() > 64<<20+32*int64(c.walls.Rows())*int64(c.walls.Cols()):
		return nil, errors.New("the file is far too large to be an answer to this maze")
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	answer := make([]byte, info.Size())
	for piece := range slices.Chunk(answer, 1<<20) {
		if _, err := io.ReadFull(file, piece); cmp.Or(err, ctx.Err()) != nil {
			return nil, cmp.Or(err, ctx.Err())
		}
	}
	return answer, nil
}

// WriteCSV writes a table with the columns file, verdict, moves, shortest and
// detail. The two lengths are empty where there is no path to measure.
func WriteCSV(w io.Writer, reports []Report) error {
	rows := [][]string{{"file", "verdict", "moves", "shortest", "detail"}}
	for _, r := range reports {
		var moves, shortest string
		if r.Path.Found() {
			moves = strconv.Itoa(r.Path.Moves())
		}
		if r.ShortestMoves >= 0 {
			shortest = strconv.Itoa(r.ShortestMoves)
		}
		rows = append(rows, []string{inert(r.File), string(r.Verdict), moves, shortest, inert(r.Detail)})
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
