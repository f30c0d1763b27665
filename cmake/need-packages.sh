#!/bin/sh
# Installs those of the named Debian packages that are missing, and says which.
set -eu

if ! command -v apt-get >/dev/null; then
    if ! command -v cmake >/dev/null || ! pkg-config --exists sdl2 SDL2_mixer libpng yaml-0.1 \
        expat jansson zlib libzstd freetype2 sndfile libutf8proc libzip libjpeg cmocka 2>/dev/null; then
        printf '%s\n' >&2 \
            'Slat needs some packages. Install them with one of these lines, then run make again:' \
            '  sudo dnf install gcc cmake pkgconf clang lld SDL2-devel SDL2_mixer-devel libpng-devel libyaml-devel expat-devel jansson-devel zlib-devel libzstd-devel giflib-devel freetype-devel libsndfile-devel utf8proc-devel libzip-devel libjpeg-turbo-devel stb_image-devel adplug-devel libcmocka-devel' \
            '  sudo pacman -S --needed gcc cmake pkgconf clang lld sdl2-compat sdl2_mixer libpng libyaml expat jansson zlib zstd giflib freetype2 libsndfile libutf8proc libzip libjpeg-turbo stb cmocka' \
            '  brew install cmake pkgconf llvm lld sdl2 sdl2_mixer libpng libyaml expat jansson zstd giflib freetype libsndfile utf8proc libzip jpeg-turbo adplug cmocka' \
            'On Arch, AdLib music also needs adplug, from the AUR.'
        exit 1
    fi
    exit 0
fi

wanted=$*
set --
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

# Two runs of make take turns at apt.
exec 9<"$0"
flock 9
echo "Installing: $*" >&2
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
