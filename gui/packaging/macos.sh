#!/bin/bash
# Makes the .app, for Apple silicon and Intel, and a zip of it with the console command and the examples.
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

# universal builds a package for both kinds of processor, as one program.
universal() {
	for arch in amd64 arm64; do
		CGO_ENABLED=1 GOARCH=$arch go build -trimpath -tags release -ldflags=-s -o "$work/$arch" "$1"
	done
	lipo -create -output "$2" "$work/amd64" "$work/arm64"
}
universal . "$(echo "$folder/Maze Solver.app/Contents/MacOS/"*)"
universal ./solver/cmd/solvemaze "$folder/solvemaze"
cp -R "$folder/NOTICES.txt" "$folder/examples" "$folder/Maze Solver.app/Contents/Resources/"
codesign --force --deep --sign - "$folder/Maze Solver.app" # with no identity: enough to run on Apple silicon
rm -rf "$dist/Maze Solver.app"
cp -R "$folder/Maze Solver.app" "$dist/"
ditto -c -k --keepParent "$folder" "$dist/mazesolver-$version-macos.zip"
