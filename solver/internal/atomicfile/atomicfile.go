// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

const ownerMayWrite = 0o200

// Write gives write a temporary file, which takes the name only when it is whole.
// Unless replace is true, an old file of that name is [fs.ErrExist].
func Write(ctx context.Context, name string, replace bool, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target // replace what a link points to, not the link
	}
	old, err := os.Stat(name)
	switch exists := err == nil; {
	case exists && old.IsDir():
		return errors.New("this is a folder")
	case exists && !old.Mode().IsRegular():
		return writeToDevice(name, write)
	case exists && !replace:
		return fs.ErrExist
	case exists && old.Mode()&ownerMayWrite == 0:
		return errors.New("the file is read-only")
	}

	temporary := filepath.Join(filepath.Dir(name), fmt.Sprintf(".mazesolver-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("its folder does not exist")
	} else if err != nil {
		return err
	}
	defer func() { // deferred, so that even a panic leaves nothing behind
		_ = file.Close()
		_ = os.Remove(temporary)
	}()
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	if err := write(&syncingWriter{ctx: ctx, file: file}); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close(), ctx.Err()); err != nil {
		return err
	}
	if _, err := os.Lstat(name); err == nil && !replace {
		return fs.ErrExist // it appeared during the write
	}
	return os.Rename(temporary, name)
}

// writeToDevice is for /dev/null, pipes and the like, which must not be replaced.
func writeToDevice(name string, write func(io.Writer) error) error {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// syncEvery is few enough bytes for a flush to take a small part of a second.
const syncEvery = 8 << 20

// syncingWriter flushes to disk as it goes. A flush cannot be cancelled, so one
// of a whole large file at the end would keep Cancel waiting.
type syncingWriter struct {
	ctx      context.Context
	file     *os.File
	unsynced int
}

func (s *syncingWriter) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := s.file.Write(p)
	s.unsynced += n
	if err != nil || s.unsynced < syncEvery {
		return n, err
	}
	s.unsynced = 0
	return n, s.file.Sync()
}
