//go:build unix

package mazefile_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"mazesolver/solver/mazefile"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestSavingFollowsADanglingLinkAndAddsToAnOpenFile(t *testing.T) {
	folder := t.TempDir()
	link, target := filepath.Join(folder, "link"), filepath.Join(folder, "target")
	if err := errors.Join(os.Symlink("target", link), mazefile.Save(t.Context(), link, false, writeNew)); err != nil {
		t.Fatal(err)
	}
	log, err := os.OpenFile(target, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	err = errors.Join(mazefile.Save(t.Context(), fmt.Sprint("/dev/fd/", log.Fd()), true, writeNew), log.Close())
	if got, _ := os.ReadFile(target); err != nil || string(got) != "newnew" {
		t.Errorf("the target holds %q: %v", got, err)
	}
}

func TestAPipeThatNobodyOpensCanBeCancelled(t *testing.T) {
	for name, use := range map[string]func(context.Context, string) error{
		"read": func(ctx context.Context, pipe string) error {
			_, err := mazefile.Options{}.Open(ctx, pipe)
			return err
		},
		"write": func(ctx context.Context, pipe string) error { return mazefile.Save(ctx, pipe, true, writeNew) },
	} {
		pipe := filepath.Join(t.TempDir(), name)
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		go cancel()
		if err := use(ctx, pipe); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
