package atomicfile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// checkUnlocked returns an error if another program has a file open so that it cannot be replaced.
func checkUnlocked(name string) error {
	const shareAll = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	wide, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return err
	}
	handle, err := windows.CreateFile(wide, windows.DELETE, shareAll, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		return windows.CloseHandle(handle)
	}
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return errors.New("another program has this file open: close it there, or choose another name")
	}
	return nil
}
