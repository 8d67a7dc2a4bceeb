package native

import (
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	commonDialogs   = windows.NewLazySystemDLL("comdlg32.dll")
	getOpenFileName = commonDialogs.NewProc("GetOpenFileNameW")
	getSaveFileName = commonDialogs.NewProc("GetSaveFileNameW")
	dialogError     = commonDialogs.NewProc("CommDlgExtendedError")
	shell           = windows.NewLazySystemDLL("shell32.dll")
	browseForFolder = shell.NewProc("SHBrowseForFolderW")
	pathOfItem      = shell.NewProc("SHGetPathFromIDListW")
	freeItem        = windows.NewLazySystemDLL("ole32.dll").NewProc("CoTaskMemFree")
	sendMessage     = windows.NewLazySystemDLL("user32.dll").NewProc("SendMessageW")
)

// Ask shows the system's dialog, and returns the name chosen, or "" if it was cancelled.
func Ask(r Request) (string, error) {
	runtime.LockOSThread() // the dialog's messages and its COM belong to one thread
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) == nil {
		defer windows.CoUninitialize()
	}
	if r.Kind == OpenFolder {
		return askFolder(r)
	}
	return askFile(r)
}

func wide(text string) *uint16 { return &utf16.Encode([]rune(text + "\x00"))[0] }

// openFileName is OPENFILENAMEW.
type openFileName struct {
	size          uint32
	owner, _      uintptr
	filter, _     *uint16
	_, _          uint32
	file          *uint16
	fileLength    uint32
	_             *uint16
	_             uint32
	folder, title *uint16
	flags         uint32
	_, _          uint16
	extension     *uint16
	_, _, _, _    uintptr
	_, _          uint32
}

func askFile(r Request) (string, error) {
	const askToReplace, noReadOnlyBox, keepFolder, folderMustExist, fileMustExist = 0x2, 0x4, 0x8, 0x800, 0x1000
	name := make([]uint16, windows.MAX_LONG_PATH)
	copy(name, utf16.Encode([]rune(r.Name)))
	dialog := openFileName{
		owner: r.Owner, filter: wide("All files\x00*.*\x00"), file: &name[0], fileLength: uint32(len(name)),
		folder: wide(r.Folder), title: wide(r.Title), flags: noReadOnlyBox | keepFolder | folderMustExist | fileMustExist,
	}
	dialog.size = uint32(unsafe.Sizeof(dialog))
	show := getOpenFileName
	if r.Kind == SaveFile {
		show, dialog.flags = getSaveFileName, dialog.flags&^fileMustExist|askToReplace
		dialog.extension = wide(strings.TrimPrefix(filepath.Ext(r.Name), "."))
	}
	if show.Find() != nil {
		return "", ErrNoDialog
	}
	if accepted, _, _ := show.Call(uintptr(unsafe.Pointer(&dialog))); accepted != 0 {
		return windows.UTF16ToString(name), nil
	}
	if failure, _, _ := dialogError.Call(); failure != 0 {
		return "", ErrNoDialog
	}
	return "", nil
}

// browseInfo is BROWSEINFOW.
type browseInfo struct {
	owner, _ uintptr
	_, title *uint16
	flags    uint32
	callback uintptr
	folder   *uint16 // handed to the callback
	_        int32
}

// selectFolder makes the dialog begin at a folder.
var selectFolder = windows.NewCallback(func(dialog, message, _, folder uintptr) uintptr {
	const initialised, setSelection = 1, 0x467
	if message == initialised {
		_, _, _ = sendMessage.Call(dialog, setSelection, 1, folder)
	}
	return 0
})

func askFolder(r Request) (string, error) {
	const onlyRealFolders, withNameField, resizable = 0x1, 0x10, 0x40
	info := browseInfo{owner: r.Owner, title: wide(r.Title), flags: onlyRealFolders | withNameField | resizable, callback: selectFolder, folder: wide(r.Folder)}
	item, _, _ := browseForFolder.Call(uintptr(unsafe.Pointer(&info)))
	if item == 0 {
		return "", nil
	}
	defer func() { _, _, _ = freeItem.Call(item) }()
	name := make([]uint16, windows.MAX_PATH)
	if found, _, _ := pathOfItem.Call(item, uintptr(unsafe.Pointer(&name[0]))); found == 0 {
		return "", ErrNoDialog
	}
	return windows.UTF16ToString(name), nil
}
