#!/bin/sh
# notices.sh SOURCES: prints the notices of all that slat.exe holds.
set -eu
studio=$(cd "$(dirname "$0")/../../studio" && pwd)
cd "$1"

notice() {
    printf '\n\n======== %s ========\n\n' "$1"
    shift
    cat "$@"
}

version() {
    dpkg-parsechangelog -l "$1/debian/changelog" -S Version
}

cat <<END


This program holds the libraries below. These four are under the GNU Lesser (or Library) General
Public License, which follows, and have Debian's changes:

    libsndfile $(version libsndfile), copyright Erik de Castro Lopo and others
    mpg123 $(version mpg123), copyright Michael Hipp and others
    LAME $(version lame), copyright Mark Taylor and others
    Nuked OPL3, from AdPlug $(version adplug), copyright Alexey Khokholov

You may change them and link this program again, and reverse engineer it to debug your changes.
Whoever gives you this program must also offer their sources and Slat's: ask for
slat-windows-sources.tar.gz. Its docs/windows.md says how to move a game to the program that you build.

This software is based in part on the work of the Independent JPEG Group, and in part on the work of
the FreeType Team (https://freetype.org).
END
notice libsndfile libsndfile/COPYING libsndfile/src/GSM610/COPYRIGHT libsndfile/src/ALAC/LICENSE
notice mpg123 mpg123/COPYING
notice LAME lame/COPYING
notice 'Nuked OPL3' </dev/null
sed -n '1,/version:/s,^// *,,p' adplug/src/nukedopl.c
notice SDL libsdl2/LICENSE.txt libsdl2/src/hidapi/LICENSE-orig.txt libsdl2/src/video/yuv2rgb/LICENSE
notice SDL_mixer libsdl2-mixer/LICENSE.txt
notice Ogg libogg/COPYING
notice Vorbis libvorbis/COPYING
notice FLAC flac/COPYING.Xiph
notice Opus opus/COPYING
notice zlib zlib/LICENSE
notice libpng libpng1.6/LICENSE
notice libjpeg-turbo libjpeg-turbo/LICENSE.md libjpeg-turbo/README.ijg
notice GIFLIB giflib/COPYING
sed -n '/^Files: openbsd-reallocarray/,/^$/p' giflib/debian/copyright
notice stb_image libstb/LICENSE
notice FreeType freetype/docs/FTL.TXT freetype/src/bdf/README freetype/src/pcf/README
notice libyaml libyaml/License
notice Expat expat/expat/COPYING
notice Jansson jansson/LICENSE
notice utf8proc utf8proc/LICENSE.md
notice libzip libzip/LICENSE
notice Zstandard libzstd/LICENSE
notice 'The mingw-w64 runtime' /usr/share/doc/mingw-w64-common/copyright

# The studio's page is inside the program too, even in a game, which has no way to show it.
[ -d "$studio/node_modules" ] || exit 0
notice wasi-libc /usr/share/doc/wasi-libc/copyright
npm ls --prefix "$studio" --omit=dev --all --parseable | grep /node_modules/ | while read -r package; do
    notice "${package##*/node_modules/}" "$package/LICENSE"
done
