// Bench races the console command against other ways to solve a maze, as whole
// processes, and measures its memory. It is a module of its own so that the
// application does not depend on the peers.
//
//	bench SOLVEMAZE         run everything
//	bench bfs|jps FILE      be a peer: print the moves from 1,1 to the far corner
//	bench dijkstra FILE     be a peer: print the least cost from corner to corner
package main

import (
	"fmt"
	"log"
	"os"
)

func main() {
	var err error
	switch args := os.Args[1:]; len(args) {
	case 1:
		err = measure(args[0])
	case 2:
		err = runPeer(args[0], args[1])
	default:
		err = fmt.Errorf("usage: %s SOLVEMAZE", os.Args[0])
	}
	if err != nil {
		log.Fatal(err)
	}
}
