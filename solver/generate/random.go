package generate

import "math/bits"

// random is the SplitMix64 generator. It is written out here because no library
// promises that a seed will give the same bounded numbers for ever.
type random uint64

// below returns a number from 0 to n-1.
func (r *random) below(n int) int {
	*r += 0x9E3779B97F4A7C15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	high, _ := bits.Mul64(z^z>>31, uint64(n))
	return int(high)
}

// chance reports true with about this probability.
func (r *random) chance(share float64) bool { return float64(r.below(1<<30)) < share*(1<<30) }
