package native

import "golang.org/x/sys/windows"

// View opens a file in the program for its kind. As a URL, a name with accents could be misread.
func View(file string) error {
	return windows.ShellExecute(0, nil, wide(file), nil, nil, windows.SW_SHOWNORMAL)
}
