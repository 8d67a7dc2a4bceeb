package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"mazesolver/solver"
)

const rounds = 7

type bench struct{ solvemaze, self, folder string }

func measure(solvemaze string) error {
	self, selfErr := os.Executable()
	folder, err := os.MkdirTemp("", "mazebench")
	if err := errors.Join(selfErr, err); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	b := bench{solvemaze, self, folder}
	return errors.Join(b.race("bfs", "bfs", 4001), b.race("astar", "jps", 2001), b.costs(), b.scale())
}

// race times both programs in turn on each workload, and compares their medians.
func (b bench) race(algorithm, peer string, side int) error {
	fmt.Printf("\n%s against the %s peer, %d × %[3]d\n", algorithm, peer, side)
	product := 1.0
	for _, kind := range workloads {
		m, err := write(b.folder, kind, side)
		if err != nil {
			return err
		}
		times, outputs, err := medians(m.solvedBy(b.solvemaze, algorithm, "length"), []string{b.self, peer, m.file})
		if err != nil {
			return err
		}
		if outputs[0] != outputs[1] {
			return fmt.Errorf("%s: %q moves, but the peer has %q", kind, outputs[0], outputs[1])
		}
		ratio := times[1].Seconds() / times[0].Seconds()
		product *= ratio
		fmt.Printf("  %-8s %5d ms %5d ms %5.1f×\n", kind, times[0].Milliseconds(), times[1].Milliseconds(), ratio)
	}
	fmt.Printf("  geometric mean %.1f×\n", math.Pow(product, 1/float64(len(workloads))))
	return nil
}

func medians(commands ...[]string) (times []time.Duration, outputs []string, err error) {
	all := make([][]time.Duration, len(commands))
	outputs = make([]string, len(commands))
	for range rounds {
		for i, command := range commands {
			began := time.Now()
			output, err := exec.Command(command[0], command[1:]...).Output()
			if err != nil {
				return nil, nil, fmt.Errorf("%v: %w", command, err)
			}
			all[i], outputs[i] = append(all[i], time.Since(began)), string(output)
		}
	}
	for _, runs := range all {
		slices.Sort(runs)
		times = append(times, runs[rounds/2])
	}
	return times, outputs, nil
}

// scale runs every algorithm from file to exported text at 10 and 100 million cells.
func (b bench) scale() error {
	fmt.Println("\nfile to exported text: 3163 × 3163, 10001 × 10001, and their ratios")
	for _, kind := range []string{"perfect", "open"} {
		small, smallErr := write(b.folder, kind, 3163)
		large, err := write(b.folder, kind, 10001)
		if err := errors.Join(smallErr, err); err != nil {
			return err
		}
		for _, algorithm := range []solver.Algorithm{solver.BFS, solver.DFS, solver.AStar, solver.Bidirectional, solver.Greedy} {
			seconds, megabytes, smallErr := usage(small.solvedBy(b.solvemaze, string(algorithm), "text"))
			largeSeconds, largeMegabytes, err := usage(large.solvedBy(b.solvemaze, string(algorithm), "text"))
			if err := errors.Join(smallErr, err); err != nil {
				return err
			}
			fmt.Printf("  %-8s %-14s %5.2f s %4.0f MB   %5.2f s %4.0f MB   %4.1f× %4.1f×\n", kind, algorithm,
				seconds, megabytes, largeSeconds, largeMegabytes, largeSeconds/seconds, largeMegabytes/megabytes)
		}
	}
	return nil
}

// usage returns a command's median time and peak memory over three runs. GNU time
// reads the peak, because a child of this process would report this one's.
func usage(command []string) (seconds, megabytes float64, err error) {
	var times []float64
	for range 3 {
		var report strings.Builder
		timed := exec.Command("time", append([]string{"-f", "%M"}, command...)...)
		timed.Stderr = &report
		began := time.Now()
		if err := timed.Run(); err != nil {
			return 0, 0, fmt.Errorf("%v: %w: %s", timed.Args, err, &report)
		}
		times = append(times, time.Since(began).Seconds())
		kilobytes, err := strconv.ParseFloat(strings.TrimSpace(report.String()), 64)
		if err != nil {
			return 0, 0, err
		}
		megabytes = max(megabytes, kilobytes*1024/1e6)
	}
	slices.Sort(times)
	return times[1], megabytes, nil
}
