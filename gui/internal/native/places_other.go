//go:build !windows

package native

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Places returns the usual folders that exist, under the names that the desktop has given them.
func Places() []Place {
	home, _ := os.UserHomeDir()
	config, _ := os.UserConfigDir()
	names, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs")) // without it, the English ones are tried
	places := []Place{{Home, "Home", home}}
	for _, usual := range []struct {
		kind         PlaceKind
		key, english string
	}{{Desktop, "DESKTOP", "Desktop"}, {Documents, "DOCUMENTS", "Documents"}, {Downloads, "DOWNLOAD", "Downloads"}} {
		folder := filepath.Join(home, usual.english)
		if named := regexp.MustCompile(`(?m)^XDG_` + usual.key + `_DIR="(.+)"`).FindSubmatch(names); named != nil {
			folder = filepath.Clean(strings.Replace(string(named[1]), "$HOME", home, 1))
		}
		if _, err := os.Stat(folder); err == nil && folder != home {
			places = append(places, Place{usual.kind, filepath.Base(folder), folder})
		}
	}
	return append(places, Place{Drive, "Computer", "/"})
}
