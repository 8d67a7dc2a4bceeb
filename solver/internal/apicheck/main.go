// Apicheck fails if anything that a release exported is gone or has changed.
// Run from the module's root, it compares the code with released.txt; with
// -release it rewrites that listing.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

const listingFile = "solver/internal/apicheck/released.txt"

func main() {
	release := flag.Bool("release", false, "record today's exported names as released")
	flag.Parse()
	log.SetFlags(0)

	packages, err := publicPackages()
	if err != nil {
		log.Fatal(err)
	}
	var today []string
	for _, p := range packages {
		today = append(today, promisesOf(p)...)
	}
	released, err := os.ReadFile(listingFile)
	if err != nil {
		log.Fatal(err)
	}
	if broken := missing(string(released), today); len(broken) > 0 {
		log.Fatalf("These were released, and are gone or have changed:\n%s", strings.Join(broken, "\n"))
	}
	if *release {
		slices.Sort(today)
		if err := os.WriteFile(listingFile, []byte(strings.Join(today, "\n")+"\n"), 0o666); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("The exported API keeps every released promise.")
}

func missing(released string, today []string) (broken []string) {
	for line := range strings.Lines(released) {
		promise := strings.TrimSpace(line)
		if !slices.Contains(today, promise) {
			broken = append(broken, promise)
		}
	}
	return broken
}
