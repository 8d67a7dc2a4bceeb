package mazefile_test

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/internal/mazetest"
	"mazesolver/solver/mazefile"
)

// largeTexts returns one maze of 4001 × 4001 in several styles.
func largeTexts(b *testing.B) [][2]string {
	native := generated(b, generate.Spec{Rows: 4001, Cols: 4001, Seed: 1}).Grid.String()
	return [][2]string{
		{"native", native},
		{"size-line", "4001 4001\n" + native},
		{"hashes", strings.NewReplacer(" ", "", "1", "#", "0", " ").Replace(native)},
		{"blocks", strings.NewReplacer(" ", "", "1", "█", "0", " ").Replace(native)},
		{"list", "[[" + strings.NewReplacer(" ", ", ", "\n", "],\n [").Replace(strings.TrimSpace(native)) + "]]\n"},
	}
}

// BenchmarkText goes from a file to the solved text, as the console command does.
func BenchmarkText(b *testing.B) {
	var native time.Duration
	for _, style := range largeTexts(b) {
		name := filepath.Join(b.TempDir(), "maze.txt")
		if err := os.WriteFile(name, []byte(style[1]), 0o600); err != nil {
			b.Fatal(err)
		}
		b.Run(style[0], func(b *testing.B) {
			var opening time.Duration
			for b.Loop() {
				began := time.Now()
				m, err := mazefile.Open(name)
				if err != nil {
					b.Fatal(err)
				}
				opening += time.Since(began)
				if err := mazefile.Text.Write(b.Context(), io.Discard, solved(b, m, solver.BFS)); err != nil {
					b.Fatal(err)
				}
			}
			each := b.Elapsed() / time.Duration(b.N)
			native = cmp.Or(native, each)
			b.ReportMetric(opening.Seconds()*1000/float64(b.N), "ms-to-open")
			b.ReportMetric(each.Seconds()/native.Seconds(), "×native")
		})
	}
}

// BenchmarkAwkwardText reports the memory that 20 MB of text takes, as a multiple
// of its size, and the longest wait when its reading is cancelled.
func BenchmarkAwkwardText(b *testing.B) {
	for _, awkward := range mazetest.AwkwardTexts(20 << 20) {
		b.Run(awkward.Name, func(b *testing.B) {
			mazetest.MeasureStrain(b, len(awkward.Text), func(ctx context.Context) {
				_, _ = mazefile.Options{}.Read(ctx, struct{ io.Reader }{strings.NewReader(awkward.Text)}) // as a pipe
			})
		})
	}
}
