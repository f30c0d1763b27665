#!/bin/sh
# libraries.sh SOURCES PREFIX JOBS: builds for Windows the static libraries that Slat links, from
# Debian's sources. One that is in PREFIX already, from the same line below, is not built again.
# shellcheck disable=SC2086 # Lists of flags and patterns are split on purpose.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
sources=$1 prefix=$2 jobs=$3
target=x86_64-w64-mingw32
cc=$prefix/bin/$target-clang
flags='-O2 -DNDEBUG -w -ffunction-sections -fdata-sections'
unset CC CFLAGS LDFLAGS MAKEFLAGS

mkdir -p "$prefix/bin" "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/built"
exec 9<"$prefix"
flock 9

# The Universal CRT is part of Windows 10, and unlike the older msvcrt.dll it knows C99 and UTF-8.
cat >"$cc" <<END
#!/bin/sh
exec clang --target=$target -D_UCRT "\$@" --start-no-unused-arguments -fuse-ld=lld -lucrt \\
    -L$(dirname "$($target-gcc-win32 -print-libgcc-file-name)") --end-no-unused-arguments
END
chmod +x "$cc"

# Each of these three runs in an empty folder, and finds the sources in $from.
with_cmake() {
    cmake "$from" -G Ninja --toolchain "$here/toolchain.cmake" -DSLAT_WINDOWS_LIBRARIES="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$flags" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF "$@"
    ninja -j "$jobs" install
}

# On a copy, with its dates made equal so that make does not ask for automake.
with_configure() {
    targets=$1
    shift
    cp -R "$from/." .
    find . -type f -exec touch -r "$cc" {} +
    ./configure --host=$target --prefix="$prefix" --disable-shared CC="$cc" CFLAGS="$flags" "$@"
    make -j "$jobs" $targets
}

# with_cc MODULE HEADERS SOURCES [FLAG...], for a library that has nothing to configure.
with_cc() {
    module=$1 headers=$2 files=$3
    shift 3
    (cd "$from" && cp $headers "$prefix/include" && realpath $files) |
        xargs -d '\n' -P "$jobs" -n 4 "$cc" $flags -I"$prefix/include" "$@" -c
    $target-ar rcs "$prefix/lib/lib${module#lib}.a" ./*.o
    printf 'Name: %s\nDescription:\nVersion: %s\nLibs: -L%s/lib -l%s\nCflags: -I%s/include %s\n' \
        "$module" "$(dpkg-parsechangelog -l "$from/debian/changelog" -S Version)" \
        "$prefix" "${module#lib}" "$prefix" "$(printf '%s\n' "$@" | grep STATIC || :)" \
        >"$prefix/lib/pkgconfig/$module.pc"
}

build() {
    from=$sources/$1 record=$prefix/built/$1
    [ "$(cat "$record" 2>/dev/null)" != "$flags $*" ] || return 0
    echo "Building $1 for Windows" >&2
    rm -rf "$prefix/work" && mkdir "$prefix/work"
    trap 'tail -n 40 "$record.log" >&2' EXIT
    (cd "$prefix/work" && shift && "$@") >"$record.log" 2>&1
    trap - EXIT
    rm -rf "$prefix/work" "$record.log"
    printf '%s\n' "$flags $*" >"$record"
}

cp -p "$sources/libstb/stb_image.h" "$prefix/include"
: >"$prefix/include/expat_config.h"
build zlib with_cc zlib 'zlib.h zconf.h' '[!g]*.c'
ln -sf libzlib.a "$prefix/lib/libz.a"
build libyaml with_cc yaml-0.1 include/yaml.h 'src/*.c' -DYAML_DECLARE_STATIC \
    -DYAML_VERSION_STRING='""' -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=0
build utf8proc with_cc libutf8proc utf8proc.h utf8proc.c -DUTF8PROC_STATIC
build giflib with_cc gif gif_lib.h '[de]gif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-*.c'
build libzstd with_cc libzstd 'lib/zstd*.h' 'lib/common/*.c lib/*compress/*.c' -DZSTD_DISABLE_ASM -Os
build libpng1.6 with_cmake -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
build libjpeg-turbo with_cmake -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
build expat with_cc expat '*/lib/expat*.h' '*/lib/xmlparse.c */lib/xmlrole.c */lib/xmltok.c' \
    -DXML_STATIC -DBYTEORDER=1234 -DXML_DTD -DXML_NS -DXML_GE=1 -DXML_CONTEXT_BYTES=1024
build jansson with_cmake -DJANSSON_EXAMPLES=OFF -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON
build freetype with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_PNG=ON
build libzip with_cmake -DENABLE_ZSTD=OFF -DENABLE_WINDOWS_CRYPTO=OFF -DBUILD_TOOLS=OFF \
    -DBUILD_REGRESS=OFF -DBUILD_DOC=OFF

build libogg with_cmake -DINSTALL_DOCS=OFF
build libvorbis with_cmake
build flac with_cmake -DBUILD_CXXLIBS=OFF -DBUILD_DOCS=OFF -DINSTALL_MANPAGES=OFF -DWITH_ASM=OFF \
    -DWITH_FORTIFY_SOURCE=OFF -DWITH_STACK_PROTECTOR=OFF
build opus with_configure install --disable-doc --disable-extra-programs --disable-intrinsics \
    --disable-stack-protector CPPFLAGS=-D_FORTIFY_SOURCE=0
build mpg123 with_configure 'install-libLTLIBRARIES install-nodist_includeHEADERS install-includeHEADERS install-pkgconfigDATA' \
    --with-cpu=x86-64 --with-audio=dummy
# libsndfile reads MP3 only where it can write it too.
build lame with_configure install --disable-frontend --disable-decoder
build libsndfile with_cmake -DINSTALL_MANPAGES=OFF -DENABLE_CPACK=OFF -DCMAKE_C_FLAGS=-DFLAC__NO_DLL
build adplug with_cc adplug src/nukedopl.h src/nukedopl.c
ln -sfn . "$prefix/include/adplug"

build libsdl2 with_cmake -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_LIBC=ON -DSDL_VULKAN=OFF \
    -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF -DSDL_HAPTIC=ON
# It only mixes: libsndfile decodes.
build libsdl2-mixer with_cc SDL2_mixer include/SDL_mixer.h 'src/*.c src/codecs/load_*.c' \
    -I"$prefix/include/SDL2" -I"$sources/libsdl2-mixer/src" -I"$sources/libsdl2-mixer/src/codecs"
build cmocka with_cmake -DWITH_EXAMPLES=OFF
