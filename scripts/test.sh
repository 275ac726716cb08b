#!/usr/bin/env bash
# Usage: scripts/test.sh [PRESET...]
# Builds each preset and runs all its tests: by default the Linux program, and then snake.exe.
set -euo pipefail

cd "$(dirname "$0")/.."
source scripts/packages.sh
need_all_builds wine wine64-preloader qpdf poppler-utils python3

(($#)) || set -- linux mingw
for preset in "$@"; do
    say "== $preset"
    cmake --preset "$preset" -DSNAKE_WERROR=ON --log-level=WARNING
    cmake --build --preset "$preset"
    ctest --preset "$preset"
done
say "All tests passed."
