package check

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// compareNames orders names as people do: in any case, and with "maze2" before "maze10".
func compareNames(a, b string) int {
	const widestNumber = 12
	padded := func(name string) string {
		return digits.ReplaceAllStringFunc(strings.ToLower(name), func(n string) string { return strings.Repeat("0", max(0, widestNumber-len(n))) + n })
	}
	return strings.Compare(padded(a), padded(b))
}

var digits = regexp.MustCompile(`\d+`)

// Row is one student's line in a table of students by mazes.
type Row struct {
	Student string
	// Reports has an index into [Marks.Reports] for each maze, or -1 for a missing answer.
	Reports []int
	// Extra is, for a further answer to one maze or one that was not paired, its
	// index; the row then holds only that. Otherwise it is -1.
	Extra int
	Right int // of its answers
}

// Table lays marks out by student, in the order of their names. Where a student has
// several answers to a maze, the first that could be read is the one that counts.
func (c *Class) Table(marks Marks) (rows []Row) {
	newRow := func(student string, extra int) Row {
		return Row{Student: student, Reports: slices.Repeat([]int{-1}, len(c.Tasks)), Extra: extra}
	}
	order := make([]int, len(marks.Reports))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return points(marks.Reports[a].Verdict == Unreadable) - points(marks.Reports[b].Verdict == Unreadable)
	})
	rowOf := map[string]int{}
	for _, i := range order {
		r := marks.Reports[i]
		task := slices.IndexFunc(c.Tasks, func(t Task) bool { return t.Name == r.Maze })
		at, known := rowOf[r.Student]
		if !known && task >= 0 {
			at, rowOf[r.Student], rows = len(rows), len(rows), append(rows, newRow(r.Student, -1))
		}
		if task < 0 || rows[at].Reports[task] >= 0 {
			at, rows = len(rows), append(rows, newRow(r.Student, i))
		}
		if task >= 0 {
			rows[at].Reports[task] = i
			rows[at].Right += points(r.Verdict.Right())
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int {
		return cmp.Or(compareNames(a.Student, b.Student), points(a.Extra >= 0)-points(b.Extra >= 0))
	})
	return rows
}
