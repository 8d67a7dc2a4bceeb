package render

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"

	"mazesolver/solver/internal/words"
)

// Paper is the size of a page. Its value is its name on the command line.
type Paper string

// The sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// ParsePaper returns the paper with this name, in either case.
func ParsePaper(name string) (Paper, error) {
	return words.Choose(name, []Paper{A4, Letter}, "a paper")
}

// letterRegions are those that use Letter, as the Unicode locale data has them.
var letterRegions = strings.Fields("BZ CA CL CO CR GT MX NI PA PH PR SV US VE")

// LocalPaper returns the paper of the user's region.
func LocalPaper() Paper {
	region, _ := locale.GetRegion() // an unknown one has A4
	if setting := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG")); setting != "" {
		_, region, _ = strings.Cut(setting, "_")
	}
	if slices.Contains(letterRegions, region[:min(len(region), 2)]) {
		return Letter
	}
	return A4
}

// millimetres returns the width and the height of the paper, upright.
func (p Paper) millimetres() (width, height float64) {
	if p == Letter || p == "" && LocalPaper() == Letter {
		return 215.9, 279.4
	}
	return 210, 297
}
