package count_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"mazesolver/solver"
	"mazesolver/solver/count"
)

func ExamplePaths() {
	grid, err := solver.NewGrid(6, 6)
	if err != nil {
		log.Fatal(err)
	}
	n, err := count.Paths(context.Background(), grid, solver.Point{}, solver.Point{Row: 5, Col: 5}, time.Minute)
	fmt.Println(n, err)
	// Output: 1262816 <nil>
}
