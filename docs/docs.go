// Package docs holds the manual, for the window's Help menu.
package docs

import "embed"

// Files is the manual's pages, in Markdown, and their pictures.
//
//go:embed *.md pictures/*.png
var Files embed.FS
