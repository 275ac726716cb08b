#!/usr/bin/env bash
# Usage: scripts/play.sh [--wine] [SWITCH...]
# Builds the game and plays it: the Linux program or, with --wine, snake.exe under Wine.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
source "$root/scripts/packages.sh"

# The folders are its own, so that playing and testing do not undo each other's builds.
if [[ ${1-} == --wine ]]; then
    shift
    need cmake ninja-build g++-mingw-w64-x86-64-posix libmsgsl-dev wine
    preset=mingw
    build=$root/build/play-mingw
    game=(env "SNAKE_WINE_PREFIX=$build/wine" "$root/scripts/wine.sh" "$build/snake.exe")
else
    need cmake ninja-build g++ libmsgsl-dev
    preset=linux
    build=$root/build/play-linux
    game=("$build/snake")
fi

quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || fail "$output"
}

if [[ -e ${game[-1]} ]]; then
    quietly cmake --build "$build"
else
    say "Building in $build. Only the first time is slow."
    quietly cmake -S "$root" -B "$build" --preset "$preset" -DBUILD_TESTING=OFF
    cmake --build "$build" </dev/null >&2
fi

exec "${game[@]}" "$@"
