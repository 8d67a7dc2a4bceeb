// Mazesolver is the window of Maze Solver.
package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"os"

	"mazesolver/gui"
	"mazesolver/solver"
)

//go:embed Icon.png
var icon []byte

func main() {
	launch, err := gui.ParseArgs(os.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Println(gui.Usage)
	case err != nil:
		fmt.Fprintf(os.Stderr, "mazesolver: %v\n%s\n", err, gui.Usage)
		os.Exit(2)
	case launch.Version:
		fmt.Println("Maze Solver", solver.Version)
	default:
		os.Exit(gui.Run(launch, icon))
	}
}
