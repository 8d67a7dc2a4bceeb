#!/bin/bash
# Checks what make package wrote, and that make uninstall undoes make install.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
version=$(bin/solvemaze --version | cut -d' ' -f2)

deb=$(echo dist/mazesolver_"$version"_*.deb)
dpkg-deb -x "$deb" "$scratch/deb"
usr=$scratch/deb/usr
for library in libc6 libgl1 libx11-6; do
	dpkg-deb -f "$deb" Depends | grep -q "$library"
done
desktop-file-validate "$usr"/share/applications/*.desktop
grep -qx 'Exec=/usr/bin/mazesolver %f' "$usr"/share/applications/*.desktop
cmp Icon.png "$usr"/share/icons/hicolor/512x512/apps/*.png
[ "$("$usr/bin/mazesolver" --version 2>/dev/null)" = "Maze Solver $version" ]
[ "$("$usr/bin/solvemaze" --format length "$usr/share/doc/mazesolver/examples/maze3.txt")" = 138 ]
for name in 'Go ====' fyne.io/fyne glfw/LICENSE gofont 'SIL OPEN FONT'; do
	grep -qi "$name" "$usr/share/doc/mazesolver/copyright"
done
gzip -t "$usr"/share/man/man1/{mazesolver,solvemaze}.1.gz

tar -C "$scratch" -xzf dist/mazesolver-"$version"-linux-*.tar.gz
(cd "$scratch/mazesolver-$version" && ls bin/mazesolver bin/solvemaze install.sh NOTICES.txt examples/maze3.txt >/dev/null)

make -s install DESTDIR="$scratch/staged" PREFIX=/opt
[ "$(find "$scratch/staged/opt" -type f | wc -l)" = 7 ]
make -s uninstall DESTDIR="$scratch/staged" PREFIX=/opt
[ -z "$(find "$scratch/staged" -type f)" ]
echo "The packages hold what they should."
