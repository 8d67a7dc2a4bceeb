// Package manual turns the manual into pages for a browser.
package manual

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"

	"mazesolver/docs"
)

const head = `<!doctype html><meta charset="utf-8"><title>Maze Solver</title><style>
:root { color-scheme: light dark }
body { font: 17px/1.55 system-ui, sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em }
img { max-width: 100%; border: 1px solid #8886 }
table { border-collapse: collapse }
td, th { border: 1px solid #8886; padding: .3em .6em; text-align: left }
</style>`

var linkToPage = regexp.MustCompile(`(href="\w+)\.md`)

// Write puts the pages in a folder, and returns the file of the user guide.
func Write(folder string) (guide string, err error) {
	markdown := goldmark.New(
		goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
		goldmark.WithRendererOptions(html.WithUnsafe()), // the pages are our own
	)
	return filepath.Join(folder, "guide.html"), fs.WalkDir(docs.Files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(folder, name), 0o700)
		}
		content, _ := docs.Files.ReadFile(name) // it is built in
		if path.Ext(name) == ".md" {
			page := bytes.NewBufferString(head)
			if err := markdown.Convert(content, page); err != nil {
				return err
			}
			name, content = strings.TrimSuffix(name, ".md")+".html", linkToPage.ReplaceAll(page.Bytes(), []byte("$1.html"))
		}
		return os.WriteFile(filepath.Join(folder, name), content, 0o600)
	})
}
