package gui

import (
	"sync"

	"golang.design/x/clipboard"
)

var openClipboard = sync.OnceValue(clipboard.Init)

// clipboardPicture returns a PNG, or nil. The toolkit's own clipboard has only text.
func clipboardPicture() []byte {
	if openClipboard() != nil {
		return nil
	}
	return clipboard.Read(clipboard.FmtImage)
}
