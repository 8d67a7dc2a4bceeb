package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"mazesolver/solver/check"
)

func checkFlags(c *call) {
	c.readingFlags()
	c.flags.BoolVar(&c.csv, "csv", false, "")
}

func checkAnswers(ctx context.Context, c *call, operands []string) (int, error) {
	if len(operands) < 2 {
		return 0, errors.New("check takes a maze and at least one answer; see solvemaze --help")
	}
	maze, err := c.open(ctx, operands[:1])
	if err != nil {
		return 0, err
	}
	checker, err := check.New(ctx, maze)
	if err != nil {
		return 0, err
	}
	files := check.Files(operands[1:]...)
	if len(files) == 0 {
		return 0, fmt.Errorf("%s holds no answer files", operands[1])
	}

	var reports []check.Report
	status := exitDone
	for _, file := range files {
		report, err := c.judge(ctx, checker, file)
		if err != nil {
			return 0, err
		}
		if len(operands) == 2 && file != operands[1] {
			report.File = filepath.Base(file) // one folder needs no repeating
		}
		if report.Verdict == check.Undecided && status == exitDone {
			status = exitStopped
		} else if report.Verdict != check.Undecided && !report.Verdict.Right() {
			status = exitNoPath
		}
		report.Marks = nil // only the window shows them
		reports = append(reports, report)
	}
	return status, c.emit(ctx, func(_ context.Context, w io.Writer) error {
		if c.csv {
			return check.WriteCSV(w, reports)
		}
		for _, r := range reports {
			if _, err := fmt.Fprintf(w, "%s: %s: %s\n", r.File, r.Verdict, r.Detail); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *call) judge(ctx context.Context, checker *check.Checker, file string) (check.Report, error) {
	if file != "-" {
		return checker.File(ctx, file), nil
	}
	answer, err := io.ReadAll(c.stdin)
	report := checker.Text(ctx, answer)
	report.File = file
	return report, err
}
