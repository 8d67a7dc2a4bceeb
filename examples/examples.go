// Package examples holds the mazes of the window's File > Examples menu.
package examples

import "embed"

// Files is the example mazes.
//
//go:embed *.txt *.svg
var Files embed.FS
