package layout

import (
	"maps"
	"math"
	"slices"
	"sort"
	"unicode"

	"mazesolver/solver/internal/cells"
)

// The measure of a proposal is how briefly it describes the whole file, in bits. Cells of a
// small alphabet are cheap, and text that is left over is dear.
const (
	charBits   = 5  // for a character of text
	repeatBits = 2  // for a blank, or a character that repeats the one before
	blockBits  = 16 // to say where a block begins, and how wide it is
)

func spellingBits(text string) (bits float64) {
	previous := rune(-1)
	for _, r := range text {
		if r == previous || unicode.IsSpace(r) {
			bits += repeatBits
		} else {
			bits += charBits
		}
		previous = r
	}
	return bits
}

// textBits are the bits of a file's lines as plain text. A long line counts by its head, here and as a row.
type textBits struct {
	lines  []Line
	before []float64 // each line
}

func textBitsOf(lines []Line) textBits {
	before := make([]float64, len(lines)+1)
	for i, l := range lines {
		before[i+1] = before[i] + charBits + spellingBits(l.head())
	}
	return textBits{lines, before}
}

func (t textBits) whole() float64 { return t.before[len(t.lines)] }

// of returns the bits of the lines that some rows lie in.
func (t textBits) of(rows []Line) float64 {
	first := sort.Search(len(t.lines), func(i int) bool { return t.lines[i].Number >= rows[0].Number })
	end := sort.Search(len(t.lines), func(i int) bool { return t.lines[i].Offset > rows[len(rows)-1].End() })
	return t.before[max(first, end)] - t.before[first]
}

// bitsSaved returns by how much a proposal's blocks are briefer as rows than as text.
func (p proposal) bitsSaved(asText textBits) (saved float64) {
	symbolCounts, gapCounts := map[string]float64{}, map[string]float64{}
	var row []cells.Cell
	for _, block := range p.rows {
		saved += asText.of(block) - blockBits
		sample := sampleOf(block)
		weight := float64(len(block)) / float64(len(sample))
		for _, l := range sample {
			row = p.cut.Split(l.head(), row[:0])
			// What stands between the cells has to be told too.
			end := 0
			for _, cell := range row {
				symbolCounts[cell.Symbol] += weight
				if cell.From > 0 {
					gapCounts[l.Text[end:cell.From]] += weight
				}
				end = cell.To
			}
		}
	}
	return saved - codeBits(symbolCounts) - codeBits(gapCounts)
}

// codeBits returns the bits that it takes to spell each symbol once, and then to say which comes where.
func codeBits(counts map[string]float64) (bits float64) {
	total := 0.0
	for _, symbol := range slices.Sorted(maps.Keys(counts)) { // The order keeps rounding the same in each run.
		n := counts[symbol]
		total += n
		bits += spellingBits(symbol) - n*math.Log2(n)
	}
	return bits + total*math.Log2(max(total, 1))
}
