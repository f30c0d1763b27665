#!/bin/sh
# `slat bench` under Wine, beside the same compiler's build for Linux. The two take turns, and each
# keeps its best time.
set -eu

options='bench bench/level/keep.yaml --poses bench/poses.txt --rounds 2 --json'
# shellcheck disable=SC2086
for _ in $(seq "${TURNS:-7}"); do
    build/clang/slat $options | jq '.[] | .system = "linux"'
    wine build/windows/slat.exe $options | jq '.[] | .system = "wine"'
done | jq -rs 'def best($name): map(select(.system == $name).ms) | min;
    group_by(.scene)[] | [.[0].scene, .[0].cpu, best("linux"), best("wine")] | @tsv' |
    awk '{ printf "%-8s %-7s Linux %.3f ms, Wine %.3f ms: %+.0f%%\n", $1, $2, $3, $4, 100 * ($4 / $3 - 1) }
        END { exit !NR }'
