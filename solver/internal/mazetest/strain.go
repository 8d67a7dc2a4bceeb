package mazetest

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"
)

// NamedText is an input for a benchmark.
type NamedText struct{ Name, Text string }

// AwkwardTexts returns texts of about a size that are made to strain a reader.
func AwkwardTexts(size int) (texts []NamedText) {
	wide := func(unit string) string { return strings.Repeat(unit, 2000/len(unit)) + "\n" }
	for _, repeated := range []NamedText{
		{"one-line", "#"}, {"one-line-spaced", "0 "}, {"commas", ","}, {"newlines", "0\n"}, {"returns", "\r0"},
		{"prose", "Lorem ipsum dolor sit amet, consectetur.\n\n"}, {"brackets", "["}, {"tiny-lists", "[0],"},
		{"strings", `["ab","c"],`}, {"pairs", "(1, 2), "}, {"letters", "UDLR"}, {"objects", `[{"n":1,"e":0},`},
		{"code-page", wide("\xdb\xdb ")}, {"markers", wide("SG#. ")}, {"thin", wide("+-") + wide("| ")},
		{"hex", wide("93C6")}, {"many-mazes", strings.Repeat("#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#\n", 3) + "\n"},
		{"ragged", strings.Repeat("#", 90_000) + strings.Repeat("\n# #", 100)},
	} {
		texts = append(texts, NamedText{repeated.Name, strings.Repeat(repeated.Text, size/len(repeated.Text))})
	}
	return texts
}

// MeasureStrain reports the peak of the heap while work runs, over the size of its
// input, and the longest wait for it to end once it is cancelled.
func MeasureStrain(b *testing.B, size int, work func(context.Context)) {
	defer debug.SetGCPercent(debug.SetGCPercent(10)) // or the benchmark's own inputs would put off collection
	heap := func() int {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return int(sample[0].Value.Uint64())
	}
	var peak int
	var longestWait time.Duration
	for b.Loop() {
		runtime.GC()
		before, began, done := heap(), time.Now(), make(chan struct{})
		go func() {
			defer close(done)
			work(b.Context())
		}()
		for running := true; running; peak = max(peak, heap()-before) {
			select {
			case <-done:
				running = false
			case <-time.After(time.Millisecond):
			}
		}
		const cancellations = 8
		whole := time.Since(began)
		for i := range time.Duration(cancellations) {
			ctx, cancel := context.WithTimeout(b.Context(), whole*i/cancellations)
			deadline, _ := ctx.Deadline()
			work(ctx)
			longestWait = max(longestWait, time.Since(deadline))
			cancel()
		}
		b.ReportMetric(float64(whole.Nanoseconds()), "ns/op")
	}
	b.ReportMetric(float64(peak)/float64(size), "×size")
	b.ReportMetric(longestWait.Seconds()*1000, "ms-to-cancel")
}
