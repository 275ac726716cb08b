#!/usr/bin/env bash
# Usage: scripts/test.sh [PRESET...]
# Builds each preset and runs all its tests: by default the Linux program, and then snake.exe.
set -euo pipefail

cd "$(dirname "$0")/.."
source scripts/packages.sh
need_all_builds wine wine64-preloader qpdf poppler-utils poppler-data fonts-urw-base35 \
    fonts-noto-cjk python3

(($#)) || set -- linux mingw
# Tests spend much of their time waiting, so the next preset is built meanwhile.
testing=
for preset in "$@"; do
    say "== $preset"
    status=0
    cmake --preset "$preset" -DSNAKE_WERROR=ON --log-level=WARNING &&
        cmake --build --preset "$preset" || status=$?
    [[ -z $testing ]] || wait "$testing"
    ((status == 0)) || exit "$status"
    ctest --preset "$preset" &
    testing=$!
done
wait "$testing"
say "All tests passed."
