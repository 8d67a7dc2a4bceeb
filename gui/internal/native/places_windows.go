package native

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// Places returns the usual folders, wherever OneDrive or the user has moved them, and the drives.
func Places() (places []Place) {
	for kind, id := range []*windows.KNOWNFOLDERID{
		Home: windows.FOLDERID_Profile, Desktop: windows.FOLDERID_Desktop, Documents: windows.FOLDERID_Documents, Downloads: windows.FOLDERID_Downloads,
	} {
		if folder, err := windows.KnownFolderPath(id, windows.KF_FLAG_DONT_VERIFY); err == nil {
			places = append(places, Place{PlaceKind(kind), filepath.Base(folder), folder})
		}
	}
	drives, _ := windows.GetLogicalDrives() // this wakes none of them
	for letter := 'C'; letter <= 'Z'; letter++ {
		if drives>>(letter-'A')&1 != 0 {
			places = append(places, Place{Drive, string(letter) + ":", string(letter) + `:\`})
		}
	}
	return places
}
