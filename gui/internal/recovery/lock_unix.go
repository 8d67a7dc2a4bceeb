//go:build unix

package recovery

import (
	"os"
	"syscall"
)

func lockOpenFile(file *os.File) error {
	return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
}
