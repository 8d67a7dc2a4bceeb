//go:build !windows

package native

import (
	"os/exec"
	"runtime"
	"time"
)

// View opens a file in the program for its kind.
func View(file string) error {
	// An opener that is still running by then has become the viewer.
	const timeToFail = 3 * time.Second
	opener := exec.Command("xdg-open", file)
	if runtime.GOOS == "darwin" {
		opener = exec.Command("open", file)
	}
	ended := make(chan error, 1)
	go func() { ended <- opener.Run() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(timeToFail):
		return nil
	}
}
