package dialogs

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// resolve makes a whole path of what was typed or pasted.
func resolve(typed, folder string) string {
	name := strings.Trim(strings.TrimSpace(typed), `"`)
	if rest, fromHome := strings.CutPrefix(name, "~"); fromHome && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(homeFolder(), rest)
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}

type place struct {
	name, folder string
	icon         fyne.Resource
}

// places returns the usual folders and drives, where they exist.
func places() (found []place) {
	home := homeFolder()
	usual := []place{
		{"Home", home, theme.HomeIcon()},
		{"Desktop", filepath.Join(home, "Desktop"), theme.DesktopIcon()},
		{"Documents", filepath.Join(home, "Documents"), theme.DocumentIcon()},
		{"Downloads", filepath.Join(home, "Downloads"), theme.DownloadIcon()},
	}
	if runtime.GOOS != "windows" {
		usual = append(usual, place{"Computer", "/", theme.ComputerIcon()})
	}
	for letter := 'C'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		usual = append(usual, place{string(letter) + ":", string(letter) + `:\`, theme.StorageIcon()})
	}
	for _, p := range usual {
		if _, err := os.Stat(p.folder); err == nil {
			found = append(found, p)
		}
	}
	return found
}
