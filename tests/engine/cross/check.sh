#!/bin/sh
# Checks that other CPUs give this one's bytes, with each of their kernels, for seeded scenes and
# for a recorded game; and that the engine needs nothing more on a Cortex-M0. Run it through make.
set -eu

work=build/cross
replay=tests/game/replays/keep
flags="-std=c11 -O2 -Wall -Wextra -Wconversion -Werror -D_XOPEN_SOURCE=700"
export SLAT_SEEDS=60

# compile FOLDER COMPILER SOURCE...
compile() {
    folder=$work/$1 compiler=$2
    shift 2
    mkdir -p "$folder"
    # shellcheck disable=SC2016
    printf '%s\n' "$@" | xargs -P "$JOBS" -n 1 sh -c \
        "$compiler $flags -Iinclude -Isrc -Itests"' -c "$1" -o "$0/$(echo "$1" | tr / -).o"' "$folder"
}

compile_engine() {
    compile "$1/engine" "$2" src/world/*.c src/cast/*.c src/render/*.c src/render/*/*.c
}

# same_hashes NAME: reads a line for each kernel.
same_hashes() {
    sort | uniq -c >$work/hashes
    read -r kernels hashes <$work/hashes
    if [ "$(wc -l <$work/hashes)" != 1 ] || ! grep -qF "$hashes" $replay.json; then
        cat $work/hashes
        echo "$1: the replay's hashes are not those of $replay.json" >&2
        exit 1
    fi
    echo "$1: the replay's hashes hold with $kernels kernels"
}

# check_cpu NAME EMULATOR KERNEL
check_cpu() {
    cc=$1-linux-gnu-gcc
    compile_engine "$1" "$cc"
    compile "$1/kernels" "$cc" tests/engine/kernels_test.c tests/engine/random_scene.c \
        tests/engine/guarded.c tests/support/rng.c
    compile "$1/replay" "$cc" tests/engine/cross/replay.c src/level/*.c src/game/*.c \
        src/game/*/*.c src/pack/read.c
    for program in kernels replay; do
        $cc -static "$work/$1/engine"/*.o "$work/$1/$program"/*.o -o "$work/$1/$program/run"
    done
    $2 "$work/$1/kernels/run" "$3" >$work/scenes 2>/dev/null || { cat $work/scenes && exit 1; }
    grep hash $work/scenes | diff $work/own-scenes -
    echo "$1: $SLAT_SEEDS scenes are the same, $3 included"
    $2 "$work/$1/replay/run" $work/levels $replay.replay | same_hashes "$1"
}

rm -rf $work
mkdir -p $work
build/fuzz/write-pack builtin:keep.yaml $work/levels
build/tests/engine/engine-kernels_test 2>/dev/null | grep hash >$work/own-scenes
build/tests/engine/replay-hashes $work/levels $replay.replay | same_hashes "$(uname -m)"
check_cpu aarch64 qemu-aarch64 neon
check_cpu i686 qemu-i386 scalar

compile_engine cortex-m0 "clang --target=thumbv6m-none-eabi -ffreestanding"
OBJDUMP=llvm-objdump tests/engine/symbols.sh $work/cortex-m0/engine/*.o
echo "cortex-m0: the engine needs no library and no floating point"
