#!/bin/sh
# Holds what slat.exe prints and writes to the bytes that Linux's slat gives.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# same WORD...: standard output, errors and the exit status.
same() {
    { build/slat "$@" 2>"$work/linux.err" || echo "status $?"; } >"$work/linux"
    { wine build/windows/slat.exe "$@" 2>"$work/windows.err" || echo "status $?"; } >"$work/windows"
    cmp "$work/linux" "$work/windows" && diff "$work/linux.err" "$work/windows.err" && return
    echo "These differ: slat $*" >&2
    exit 1
}

for cpu in scalar avx2 avx512; do
    build/slat render --cpu $cpu --size 8x8 -o "$work/trial.png" || continue
    for level in builtin:keep.yaml levels/lighthouse levels/starter/level.tmx bench/level/keep.yaml; do
        same render $level --cpu $cpu --threads 3 --size 641x401 -o -
        grep -aq IEND "$work/windows"
    done
    for replay in tests/game/replays/*.replay; do
        same replay "$replay" --cpu $cpu --json
        cmp "$work/windows" "${replay%.replay}.json"
    done
    echo "$cpu: the frames and the replays' hashes are Linux's"
done

build/tests/engine/engine-kernels_test >"$work/linux" 2>/dev/null
wine build/windows/tests/engine/engine-kernels_test.exe 2>/dev/null | tr -d '\r' | diff "$work/linux" -
cat "$work/linux"

mkdir "$work/Art"
cp levels/starter/brick.png "$work/Art/Zoë.png"
for name in Art/Zoë.png 'Art\Zoë.png' art/Zoë.png Art/zoë.png Art/ZOË.png Art/Zoë.png. 'Art/*.png'; do
    printf "slat: 1\nfloor: '%s'\ngrid: |\n  ###\n  #E#\n  ###\n" "$name" >"$work/level.yaml"
    same render "$work" --size 64x40 -o -
done
echo "Names in another letter case, or with backslashes, mean the same"

for ending in zip html c; do
    build/slat export levels/starter -o "$work/linux.$ending" >/dev/null
    wine build/windows/slat.exe export levels/starter -o "$work/windows.$ending" >/dev/null
    cmp "$work/linux.$ending" "$work/windows.$ending"
done
echo "A zip, a page and C are exported alike"
