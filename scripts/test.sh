#!/usr/bin/env bash
# Builds the Linux program, a sanitized one and snake.exe, and runs every test of each.
set -euo pipefail

cd "$(dirname "$0")/.."
source scripts/packages.sh
need_all_builds wine qpdf poppler-utils nsnake python3

for preset in linux sanitize mingw; do
    say "== $preset"
    cmake --preset "$preset" -DSNAKE_WERROR=ON --log-level=WARNING
    cmake --build --preset "$preset"
    ctest --preset "$preset"
done
say "== The computer's levels in a duel"
build/linux/tests/snake_ladder 10
say "== nSnake's levels"
for level in /usr/share/games/nsnake/levels/*.nsnake; do
    build/linux/snake /check "/level:$level" >/dev/null
done
say "All tests passed."
