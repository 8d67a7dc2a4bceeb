#!/bin/bash
# Cross-builds the Windows zip and the installer.
# shellcheck source=gui/packaging/common.sh
. gui/packaging/common.sh
compiler=x86_64-w64-mingw32-gcc
if ! command -v $compiler >/dev/null || ! command -v zip >/dev/null || ! command -v makensis >/dev/null; then
	echo "This needs $compiler, zip and NSIS. On Debian: apt-get install gcc-mingw-w64-x86-64-win32 zip nsis" >&2
	exit 1
fi

folder=$work/mazesolver-$version
extras windows "$folder"
CC=$compiler GOARCH=amd64 fyne_package windows
mv "$work"/source/*.exe "$folder/Maze Solver.exe"
CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -trimpath -ldflags=-s -o "$folder/" ./solver/cmd/solvemaze
zip=$dist/mazesolver-$version-windows-amd64.zip
rm -f "$zip"
(cd "$work" && zip -qr "$zip" "mazesolver-$version")
setup=$dist/mazesolver-$version-setup.exe
# The uninstaller removes just what was installed, and so leaves any maze that was saved among it.
# shellcheck disable=SC2016,SC1003 # these are for NSIS
(cd "$folder" && find . -type f -printf 'Delete "$INSTDIR\\%P"\n' | tr / '\\') >"$work/files.nsh"
makensis -V2 -DVERSION="$version" -DFILES="$folder" -DDELETIONS="$work/files.nsh" -DSETUP="$setup" gui/packaging/installer.nsi
echo "Made $zip and $setup"
