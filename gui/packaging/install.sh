#!/bin/sh
# install.sh [install|uninstall] [PREFIX] [DESTDIR]
# Runs from the checkout, or from the top of the portable archive.
set -eu
action=${1:-install}
prefix=${2:-$HOME/.local}
destdir=${3:-}
root=$destdir$prefix
here=$(cd "$(dirname "$0")" && pwd)
top=$here manuals=$here/man
[ -d "$here/bin" ] || top=$here/../.. manuals=$here/../../docs/man

id=app.mazesolver.MazeSolver
# Where no default is set, desktops take the first entry by name that handles a
# type. This one sorts last, so that it is only ever offered.
entry=$root/share/applications/zz-$id.desktop
png=$root/share/icons/hicolor/512x512/apps/$id.png
man=$root/share/man/man1
svg=$root/share/icons/hicolor/scalable/apps/$id.svg

put() {
	mkdir -p "$(dirname "$3")"
	install -m "$1" "$2" "$3"
}

refresh() {
	if [ -z "$destdir" ] && command -v update-desktop-database >/dev/null; then
		update-desktop-database -q "$root/share/applications" || true
	fi
}

if [ "$action" = uninstall ]; then
	rm -f "$root/bin/mazesolver" "$root/bin/solvemaze" "$entry" "$png" "$svg" "$man/mazesolver.1" "$man/solvemaze.1"
	refresh
	exit
fi

# A user's own entries come before the system's whatever their names, so note the
# defaults now and put back any that this one displaces.
defaults=
if [ -z "$destdir" ] && command -v xdg-mime >/dev/null; then
	for type in $(sed -n 's/^MimeType=//p' "$here/launcher.desktop" | tr ';' ' '); do
		defaults="$defaults $type=$(xdg-mime query default "$type" 2>/dev/null || true)"
	done
fi

put 755 "$top/bin/mazesolver" "$root/bin/mazesolver"
put 755 "$top/bin/solvemaze" "$root/bin/solvemaze"
put 644 "$manuals/mazesolver.1" "$man/mazesolver.1"
put 644 "$manuals/solvemaze.1" "$man/solvemaze.1"
put 644 "$top/Icon.png" "$png"
put 644 "$here/icon.svg" "$svg"
put 644 "$here/launcher.desktop" "$entry"
# The whole path, since a desktop's PATH may lack the prefix.
program=$(printf '%s' "$prefix/bin/mazesolver" | sed 's/[&|]/\\&/g')
case $program in *[!A-Za-z0-9/._-]*) program="\"$program\"" ;; esac
sed "s|^Exec=mazesolver|Exec=$program|" "$here/launcher.desktop" >"$entry"
refresh

for pair in $defaults; do
	type=${pair%%=*} before=${pair#*=}
	if [ -n "$before" ] && [ "$(xdg-mime query default "$type")" != "$before" ]; then
		mkdir -p "${XDG_CONFIG_HOME:-$HOME/.config}"
		xdg-mime default "$before" "$type"
	fi
done
[ -n "$destdir" ] || echo "Maze Solver is in the applications menu, and its programs are in $prefix/bin."
