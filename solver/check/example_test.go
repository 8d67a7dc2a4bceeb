package check_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"mazesolver/solver/check"
	"mazesolver/solver/mazefile"
)

func Example() {
	ctx := context.Background()
	maze, err := mazefile.Read(strings.NewReader("0 1\n0 0\n"))
	if err != nil {
		log.Fatal(err)
	}
	checker, err := check.New(ctx, maze)
	if err != nil {
		log.Fatal(err)
	}
	report := checker.Text(ctx, []byte("Solved! Moves: right, down"))
	fmt.Printf("%s: %s\n", report.Verdict, report.Detail)
	// Output: invalid: goes through the wall at row 0, column 1 (read as moves)
}
