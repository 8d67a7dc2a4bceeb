#!/bin/sh
# Installs what building the window needs on Linux, if any of it is missing.
set -eu
[ "$(uname)" = Linux ] || exit 0
if command -v gcc >/dev/null && command -v pkg-config >/dev/null &&
	pkg-config --exists gl x11 xcursor xrandr xinerama xi xxf86vm; then
	exit 0
fi

if command -v apt-get >/dev/null; then
	install="apt-get update && apt-get install -y gcc libc6-dev pkg-config libgl1 libgl-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev"
elif command -v dnf >/dev/null; then
	install="dnf install -y gcc pkgconf-pkg-config mesa-libGL-devel libX11-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel"
elif command -v pacman >/dev/null; then
	install="pacman -S --needed --noconfirm gcc pkgconf libglvnd xorgproto libx11 libxcursor libxrandr libxinerama libxi libxxf86vm"
else
	echo "Please install gcc, pkg-config, and the headers of OpenGL, X11, Xcursor, Xrandr, Xinerama, Xi and Xxf86vm." >&2
	exit 1
fi

echo "The window needs a C compiler and the OpenGL and X11 headers. Installing them with:"
echo "  $install"
if [ "$(id -u)" = 0 ]; then
	sh -c "$install"
else
	sudo sh -c "$install"
fi
