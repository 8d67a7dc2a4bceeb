//go:build !windows

package atomicfile

// checkUnlocked has nothing to find where an open file can be replaced.
func checkUnlocked(string) error { return nil }
