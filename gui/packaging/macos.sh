#!/bin/bash
# Makes the .app, and a zip of it with the console command and the examples.
# shellcheck source=gui/packaging/common.sh
. gui/packaging/common.sh
if [ "$(uname)" != Darwin ]; then
	echo "The .app can only be made on a Mac." >&2
	exit 1
fi

folder=$work/mazesolver-$version
extras darwin "$folder"
fyne_package darwin
mv "$work/source/Maze Solver.app" "$folder/"
cp -R "$folder/NOTICES.txt" "$folder/examples" "$folder/Maze Solver.app/Contents/Resources/"
codesign --force --deep --sign - "$folder/Maze Solver.app" # with no identity: enough to run on Apple silicon
go build -trimpath -o "$folder/" ./solver/cmd/solvemaze
rm -rf "$dist/Maze Solver.app"
cp -R "$folder/Maze Solver.app" "$dist/"
ditto -c -k --keepParent "$folder" "$dist/mazesolver-$version-macos-$(go env GOARCH).zip"
