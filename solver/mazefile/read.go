package mazefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Options say what a file cannot. The zero Options read a file as it is.
type Options struct {
	// Invert swaps wall and open, after Roles.
	Invert bool
	// Roles names symbols of a text file. If any is a wall, no other is guessed to be.
	Roles map[string]Role
}

// Open reads the maze in a file.
func Open(name string) (*Maze, error) { return Options{}.Open(context.Background(), name) }

// Read reads a maze from r.
func Read(r io.Reader) (*Maze, error) { return Options{}.Read(context.Background(), r) }

// Open reads the maze in a file. An error begins with the file's name.
func (o Options) Open(ctx context.Context, name string) (*Maze, error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, &fileError{name, "there is no such file", err}
	} else if err != nil {
		return nil, explain(name, err)
	}
	defer func() { _ = file.Close() }()
	maze, err := o.Read(ctx, file)
	if err != nil {
		return nil, explain(filepath.Base(name), err)
	}
	return maze, nil
}

// Read reads a maze from r. Plain native text in a regular [os.File] is streamed;
// anything else is held in memory while it is read.
func (o Options) Read(ctx context.Context, r io.Reader) (*Maze, error) {
	maze, err := o.recognise(ctx, r)
	if err == nil && ctx.Err() == nil {
		maze.chooseEnds(ctx)
		maze.recoverPath(ctx)
		if maze.LooksInverted = !o.Invert && (maze.LooksInverted || maze.looksInverted(ctx)); maze.LooksInverted {
			maze.note("Wall and open look swapped in this file. It was read as written.")
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return maze, err
}

func (o Options) recognise(ctx context.Context, r io.Reader) (*Maze, error) {
	in, err := openInput(ctx, r)
	if err != nil {
		return nil, err
	}
	maze, err := readNative(ctx, in, o)
	if maze == nil && err == nil {
		var data []byte
		if data, err = in.all(ctx); err != nil {
			return nil, err
		}
		if isPicture(data) {
			return readPicture(ctx, data, o)
		}
		maze, err = readText(ctx, data, o)
	}
	if err == nil && o.Invert {
		maze.invert()
		maze.Native, maze.Style = false, maze.Style+", inverted"
	}
	return maze, err
}

// input is a file that can be read at any offset, by several readers at once.
type input struct {
	*io.SectionReader
	data []byte // the same bytes, if they are in memory
}

// maxBytes is the size of the largest maze as comma-and-space text, rounded up.
const maxBytes = 2_000_000_000

var errTooLong = errors.New("the file is past the limit of 2 GB, which holds the largest maze of 500 million cells")

func openInput(ctx context.Context, r io.Reader) (input, error) {
	if file, ok := r.(*os.File); ok {
		info, err := file.Stat()
		if err == nil && info.IsDir() {
			return input{}, errors.New("this is a folder, not a maze file")
		}
		if at, seekErr := file.Seek(0, io.SeekCurrent); err == nil && seekErr == nil && info.Mode().IsRegular() && info.Size() > at {
			return input{SectionReader: io.NewSectionReader(file, at, info.Size()-at)}, nil
		}
	}
	if held, ok := r.(*bytes.Reader); ok && held.Len() > 0 {
		return input{SectionReader: io.NewSectionReader(held, held.Size()-int64(held.Len()), int64(held.Len()))}, nil
	}
	data, err := readAll(ctx, r, 0)
	return input{io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), data}, err
}

func (in input) all(ctx context.Context) ([]byte, error) {
	switch {
	case in.data != nil:
		return in.data, nil
	case in.Size() > maxBytes:
		return nil, errTooLong
	}
	return readAll(ctx, in, int(in.Size()))
}

// readAll looks at the first bytes before it takes memory for the rest, so a
// large file of another kind is refused at once.
func readAll(ctx context.Context, r io.Reader, size int) ([]byte, error) {
	const piece = 1 << 20
	var data bytes.Buffer
	for first := true; ctx.Err() == nil; first = false {
		_, err := io.CopyN(&data, r, piece)
		if errors.Is(err, io.EOF) {
			return data.Bytes(), nil
		} else if err != nil {
			return nil, err
		}
		if first {
			if err := refuseOtherKinds(data.Bytes()); err != nil && !isPicture(data.Bytes()) {
				return nil, err
			}
			data.Grow(max(0, size-piece) + bytes.MinRead)
		}
		if data.Len() > maxBytes {
			return nil, errTooLong
		}
	}
	return nil, ctx.Err()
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
