package gui

import (
	"errors"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"golang.design/x/clipboard"

	"mazesolver/gui/internal/dialogs"
)

// system is what the window needs beyond the toolkit. Tests give it their own.
type system struct {
	dialogs.Desktop
	post      func(func()) // runs a function on the window's thread
	prefsFile string
}

// The toolkit's own clipboard has only text.
var openClipboard = sync.OnceValue(clipboard.Init)

// clipboardPicture returns a PNG, or nil.
func clipboardPicture() []byte {
	if openClipboard() != nil {
		return nil
	}
	return clipboard.Read(clipboard.FmtImage)
}

func copyPicture(png []byte) error {
	if err := openClipboard(); err != nil {
		return err
	}
	if clipboard.Write(clipboard.FmtImage, png) == nil {
		return errors.New("the clipboard did not take the picture")
	}
	return nil
}

func viewFile(file string) error {
	return fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")})
}

// withoutAnimations stops a field's cursor from pulsing, which redraws the whole window
// many times a second. On a Mac the toolkit needs its own settings, and has a GPU.
func withoutAnimations(a fyne.App) {
	if runtime.GOOS != "darwin" {
		fyne.SetCurrentApp(stillApp{a})
	}
}

type stillApp struct{ fyne.App }

func (a stillApp) Settings() fyne.Settings { return stillSettings{a.App.Settings()} }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }
