// Package examples holds the mazes of the window's File > Examples menu.
package examples

import "embed"

// Files is the example mazes, as native text.
//
//go:embed *.txt
var Files embed.FS
