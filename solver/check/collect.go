package check

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"mazesolver/solver/internal/words"
)

// A zip is read in place, within limits that no class comes near.
const (
	mostZipEntries = 50_000
	mostUnzipped   = 1 << 30
	deepestZip     = 2 // a download of zips that students handed in
	deepestFolder  = 32
)

// submission is one answer file.
type submission struct {
	name  string   // as it is reported
	parts []string // its folders below what was named, and its own name
	root  string   // the name of what was named, if that is a folder or a zip
	file  string   // "" inside a zip
	read  func(ctx context.Context, largest int64) (string, error)
}

// collector gathers the answers under some names.
type collector struct {
	ctx      context.Context
	found    []submission
	remarks  []string
	zips     []io.Closer
	entries  int
	unzipped uint64
}

// isLitter reports whether a name is one that a system leaves in folders.
func isLitter(name string) bool {
	litter := []string{"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "__pycache__", "$recycle.bin", "icon\r"}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || slices.Contains(litter, strings.ToLower(name))
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// add takes in a file, a folder or a zip. A lone folder needs no repeating in each name.
func (c *collector) add(name string, alone bool) error {
	info, err := os.Stat(name)
	if err != nil || !info.IsDir() && !isZip(name) {
		c.found = append(c.found, onDisk(submission{name: name, parts: []string{filepath.Base(name)}}, name))
		return nil //nolint:nilerr // judging it will say what is wrong
	}
	whole, _ := filepath.Abs(name) // only its last part is wanted
	under := submission{name: name, root: filepath.Base(whole)}
	if alone {
		under.name = ""
	}
	if info.IsDir() {
		return c.addFolder(name, under)
	}
	under.root = stem(under.root)
	return c.addZipFile(name, under)
}

// child returns the submission for something in a folder.
func (s submission) child(name string) submission {
	return submission{name: filepath.Join(s.name, name), parts: append(slices.Clip(s.parts), name), root: s.root}
}

func onDisk(s submission, file string) submission {
	s.file, s.read = file, func(ctx context.Context, largest int64) (string, error) { return readFile(ctx, file, largest) }
	return s
}

// asFolder returns a zip's submission with the zip standing for a folder.
func (s submission) asFolder() submission {
	s.parts = slices.Clone(s.parts)
	s.parts[len(s.parts)-1] = stem(s.parts[len(s.parts)-1])
	return s
}

func (c *collector) addFolder(folder string, under submission) error {
	entries, err := os.ReadDir(folder)
	if err != nil || len(under.parts) > deepestFolder {
		c.skip(folder, cmp.Or(err, errors.New("it lies too deep")))
		return c.ctx.Err()
	}
	for _, entry := range entries {
		file, child := filepath.Join(folder, entry.Name()), under.child(entry.Name())
		switch {
		case isLitter(entry.Name()):
		case entry.IsDir():
			err = c.addFolder(file, child)
		case isZip(file):
			c.skip(child.name, c.addZipFile(file, child.asFolder()))
		default:
			c.found = append(c.found, onDisk(child, file))
		}
		if err := cmp.Or(err, c.ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// skip says why something was left out, if there is a reason.
func (c *collector) skip(name string, why error) {
	if why != nil {
		c.remarks = append(c.remarks, fmt.Sprintf("%s was left out: %v.", name, plainError(why)))
	}
}

func (c *collector) addZipFile(file string, under submission) error {
	archive, err := zip.OpenReader(file)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked, so no path can do harm
		return fmt.Errorf("%s cannot be read as a zip (%w)", filepath.Base(file), plainError(err))
	}
	c.zips = append(c.zips, archive)
	return c.addZip(&archive.Reader, under, 1)
}

func (c *collector) addZip(archive *zip.Reader, under submission, depth int) error {
	entries, unzipped := c.entries+len(archive.File), c.unzipped
	for _, entry := range archive.File {
		unzipped += min(entry.UncompressedSize64, mostUnzipped+1)
	}
	if entries > mostZipEntries || unzipped > mostUnzipped {
		return fmt.Errorf("the zip is past the limit of %s files and 1 GB unpacked", words.Number(mostZipEntries))
	}
	c.entries, c.unzipped = entries, unzipped
	slices.SortStableFunc(archive.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	for _, entry := range archive.File {
		parts := strings.FieldsFunc(entryName(entry), func(r rune) bool { return r == '/' || r == '\\' })
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "." || part == ".." })
		if entry.FileInfo().IsDir() || len(parts) == 0 || slices.ContainsFunc(parts, isLitter) {
			continue
		}
		child := under
		for _, part := range parts {
			child = child.child(part)
		}
		child.read = func(ctx context.Context, largest int64) (string, error) { return readEntry(ctx, entry, largest) }
		if isZip(child.name) && depth < deepestZip {
			c.skip(child.name, c.addInnerZip(child, depth+1))
		} else {
			c.found = append(c.found, child)
		}
	}
	return c.ctx.Err()
}

func (c *collector) addInnerZip(s submission, depth int) error {
	data, err := s.read(c.ctx, mostUnzipped)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	return c.addZip(archive, s.asFolder(), depth)
}

// entryName allows for the DOS code page, in which Windows writes the names of a zip.
func entryName(entry *zip.File) string {
	if utf8.ValidString(entry.Name) {
		return entry.Name
	}
	name, _ := charmap.CodePage437.NewDecoder().String(entry.Name) // it has every byte
	return name
}

func readEntry(ctx context.Context, entry *zip.File, largest int64) (string, error) {
	r, err := entry.Open()
	if err != nil {
		return "", err
	}
	defer func() { _ = r.Close() }()
	return readAnswer(ctx, r, int64(entry.UncompressedSize64), largest)
}

func (c *collector) close() {
	for _, archive := range c.zips {
		_ = archive.Close()
	}
}
