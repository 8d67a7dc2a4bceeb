#!/bin/bash
# Installs the Windows package under Wine, drives the real window, and uninstalls.
# On Debian: apt-get install --no-install-recommends wine wine64
# shellcheck source=.ci/desktop.sh
. .ci/desktop.sh
setup=$(echo "$PWD"/dist/mazesolver-*-setup.exe)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
trap 'wineserver -k; kill $(jobs -p) 2>/dev/null; sleep 1; rm -rf "$scratch"' EXIT
wineboot --init >/dev/null 2>&1

# Go needs ProcessPrng, which Wine 8 lacks. An older function does the same job.
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e "$random" ]; then
	printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$scratch/random.def"
	x86_64-w64-mingw32-gcc -shared -o "$random" "$scratch/random.def"
fi

home=$WINEPREFIX/drive_c/users/$(id -un)
programs="$home/AppData/Local/Programs/Maze Solver"
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Maze Solver.lnk"
registered() { wine reg query 'HKCU\Software' /s | grep -c MazeSolver || true; }
default_for_text() { wine reg query 'HKCR\.txt' /ve || true; }
before=$(default_for_text)

echo "Installing."
wine "$setup" /S
ls "$programs/Maze Solver.exe" "$programs/solvemaze.exe" "$shortcut" >/dev/null
wine reg query 'HKCU\Software\Classes\.txt\OpenWithProgids' | grep -q MazeSolver.Maze
[ "$(default_for_text)" = "$before" ]

echo "Opening through the system's dialog, and exporting."
mazes=$WINEPREFIX/drive_c/mazes
mkdir "$mazes"
cp examples/maze3.txt "$mazes/"
wine start /unix "$shortcut"
focus '^Maze Solver$'
press ctrl+o
focus '^Open a maze$'
enter 'C:\mazes\maze3.txt'
focus '^maze3.txt - '
press ctrl+e Return
await test -e "$mazes/maze3-solved.txt"
wine "$programs/solvemaze.exe" 'C:\mazes\maze3.txt' | cmp - "$mazes/maze3-solved.txt"

echo "Trying a forbidden name and a locked file, and then a good name in the same dialog."
touch "$mazes/locked.txt"
sleep 60 | wine cmd /c 'more >>C:\mazes\locked.txt' &
sleep 3
press ctrl+e
for name in 'what?' locked good; do
	press ctrl+a
	enter "$name"
	sleep 1
done
await test -e "$mazes/good.txt"
said=$(wine "$programs/solvemaze.exe" 'C:\mazes\maze3.txt' -o 'C:\mazes\locked.txt' 2>&1 || true)
[[ $said == *"another program has this file open"* ]]
quit

echo "Uninstalling."
wine "$programs/Uninstall.exe" /S
await test ! -e "$programs"
await test ! -e "$shortcut"
sleep 2
[ "$(registered)" = 0 ]
echo "The Windows package works under Wine."
