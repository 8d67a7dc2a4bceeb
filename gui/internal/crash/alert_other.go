//go:build !windows

package crash

import (
	"fmt"
	"os"
	"os/exec"

	"golang.org/x/sys/unix"
)

// Alert shows a message without the toolkit, for when that cannot start. It goes
// to standard error and, unless that is a terminal, to a message box if the
// system has a program that makes one. It does not wait for the box.
func Alert(title, message string) {
	fmt.Fprintf(os.Stderr, "%s: %s\n", title, message)
	if _, err := unix.IoctlGetWinsize(unix.Stderr, unix.TIOCGWINSZ); err == nil {
		return
	}
	for _, box := range [][]string{
		{"osascript", "-e", fmt.Sprintf("display alert %q message %q", title, message)},
		{"zenity", "--error", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"xmessage", "-center", title + ": " + message},
		{"notify-send", title, message},
	} {
		if exec.Command(box[0], box[1:]...).Start() == nil {
			return
		}
	}
}
