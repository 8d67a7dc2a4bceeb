//go:build !linux && !windows

package native

// Ask returns [ErrNoDialog].
func Ask(Request) (string, error) { return "", ErrNoDialog }
