//go:build !windows

package atomicfile

import "os"

// checkUnlocked has nothing to find where an open file can be replaced.
func checkUnlocked(string) error { return nil }

func rename(from, to string) error { return os.Rename(from, to) }
