package generate

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strconv"

	"mazesolver/solver"
	"mazesolver/solver/internal/cellset"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/render"
)

// MaxSet is the most mazes in a set.
const MaxSet = 10_000

// Mazes yields n different mazes, from the spec's seed and those after it. It
// ends with an error if the size is too small for so many.
func (s Spec) Mazes(ctx context.Context, n int) iter.Seq2[*mazefile.Maze, error] {
	return func(yield func(*mazefile.Maze, error) bool) {
		if n < 1 || n > MaxSet {
			yield(nil, fmt.Errorf("a set holds from 1 to %s mazes", words.Number(MaxSet)))
			return
		}
		const patience = 1000
		made := map[[sha256.Size]byte]bool{}
		for spec, repeats := s, 0; len(made) < n; spec.Seed++ {
			maze, err := spec.Maze(ctx)
			if err == nil && repeats == patience {
				err = fmt.Errorf("only %s of this size and kind turned up", words.Count(len(made), "different maze"))
			}
			if err != nil {
				yield(nil, err)
				return
			}
			bytes, _ := binary.Append(nil, binary.LittleEndian, cellset.Walls(maze.Grid).Words()) // words have a fixed size
			if !maze.Grid.Costs().Plain() {
				bytes = append(bytes, cellset.Costs(maze.Grid.Costs()).LowBytes()...)
			}
			sum := sha256.Sum256(bytes)
			if repeats++; made[sum] {
				continue
			}
			if made[sum], repeats = true, 0; !yield(maze, nil) {
				return
			}
		}
	}
}

// Set is mazes to be written to a folder, each with its answer key: maze-01.txt
// and maze-01-key.txt, and so on.
type Set struct {
	Spec    Spec
	Count   int
	Formats []mazefile.Format // Text, PNG or SVG; each is written
	Picture render.Style
}

// Write makes the folder if need be. It replaces nothing: if one of the names is
// taken, it fails with an error that matches [fs.ErrExist] before it writes any.
func (s Set) Write(ctx context.Context, folder string) error {
	for i := range min(s.Count, MaxSet) {
		for _, format := range s.Formats {
			for _, name := range s.names(folder, i, format) {
				if _, err := os.Lstat(name); err == nil {
					return fmt.Errorf("%s: %w; choose another folder", name, fs.ErrExist)
				}
			}
		}
	}
	i := 0
	for maze, err := range s.Spec.Mazes(ctx, s.Count) {
		if err == nil {
			err = os.MkdirAll(folder, 0o777)
		}
		if err == nil {
			err = s.writeOne(ctx, folder, i, maze)
		}
		if err != nil {
			return err
		}
		i++
	}
	return nil
}

// names returns the files of a maze and of its key.
func (s Set) names(folder string, i int, format mazefile.Format) [2]string {
	stem := filepath.Join(folder, fmt.Sprintf("maze-%0*d", max(2, len(strconv.Itoa(s.Count))), i+1))
	extension := format.Extension(nil)
	return [2]string{stem + extension, stem + "-key" + extension}
}

func (s Set) writeOne(ctx context.Context, folder string, i int, maze *mazefile.Maze) error {
	solved, err := maze.Solve(ctx, "")
	if err != nil {
		return err
	}
	for _, format := range s.Formats {
		for key, name := range s.names(folder, i, format) {
			export := mazefile.Export{Maze: maze, Result: [2]solver.Result{{}, solved}[key], Picture: s.Picture}
			err := mazefile.Save(ctx, name, false, func(w io.Writer) error {
				if key == 1 && !solved.Path.Found() && !format.IsPicture() {
					_, err := io.WriteString(w, "No path.\n")
					return err
				}
				return format.Write(ctx, w, export)
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
