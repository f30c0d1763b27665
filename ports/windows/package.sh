#!/bin/sh
# package.sh SOURCES LIBRARY...: writes, beside build/windows/slat.exe, a zip to hand out, and the
# sources that those libraries' licence asks to be offered with it.
set -eu

sources=$1
shift
out=$PWD/build/windows
work=$(mktemp -d "$out/packing.XXXXXX")
trap 'rm -rf "$work"' EXIT

mkdir "$work/slat"
cp -R "$out/slat.exe" README.md docs "$work/slat"
cat LICENSE "$out/libraries.txt" >"$work/slat/NOTICES.txt"
(cd "$work" && zip -qr slat-windows.zip slat)

# By name, so that no game or data that a maker keeps in this folder is handed out with them.
tar -czf "$work/slat-windows-sources.tar.gz" --owner=0 --group=0 \
    --exclude=.git --exclude=.pc --exclude=node_modules --exclude=__pycache__ \
    --exclude=.mypy_cache --transform 's,^[^.],libraries/&,S;s,^\.,slat,S' \
    ./CMakeLists.txt ./CMakePresets.json ./Makefile ./LICENSE ./README.md ./vcpkg.json ./bench \
    ./cmake ./docs ./examples ./fuzz ./include ./levels ./packaging ./ports ./src ./studio ./tests \
    -C "$sources" "$@"
mv "$work"/slat-windows* "$out"
echo "Wrote slat.exe, slat-windows.zip and slat-windows-sources.tar.gz in build/windows."
