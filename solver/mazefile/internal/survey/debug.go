package survey

import (
	"fmt"
	"os"
)

func debug(r reading, prior, ball, girth float64) {
	if os.Getenv("DBG") != "" {
		fmt.Fprintf(os.Stderr, "p%.2f b%.1f g%.2f box%v c%.1f sp%d %v %v w%.2f mv%d conf%.2f sc%.2f %.30s\n", prior, ball, girth, r.box, r.corridor, len(r.spots), r.start, r.goal, r.weight, r.moves, r.confidence, r.score, r.doubt)
	}
}
