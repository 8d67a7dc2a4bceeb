package mazefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"mazesolver/solver/internal/atomicfile"
)

// Save writes a file atomically: what write produces goes to a temporary file,
// which takes the name only when it is whole. On failure or cancellation an old
// file of that name is untouched and nothing is left behind. Unless replace is
// true, an old file is an error that matches [fs.ErrExist].
func Save(ctx context.Context, name string, replace bool, write func(io.Writer) error) error {
	if err := atomicfile.Write(ctx, name, replace, write); err != nil {
		return explain(name, err)
	}
	return nil
}

// CheckSave returns the error that [Save] is sure to meet, if there is one: the name is
// forbidden, its folder is missing, or the file is read-only or locked. It changes nothing.
func CheckSave(name string) error {
	if err := atomicfile.Check(name); err != nil {
		return explain(filepath.Base(name), err)
	}
	return nil
}

// fileError is an error about a file, without the system's own account of the call.
type fileError struct {
	name, cause string
	err         error
}

func (e *fileError) Error() string { return fmt.Sprintf("%s: %s", e.name, e.cause) }
func (e *fileError) Unwrap() error { return e.err }

func explain(name string, err error) error {
	cause := err
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		cause = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		cause = linkErr.Err
	}
	return &fileError{name, cause.Error(), err}
}
