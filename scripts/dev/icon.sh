#!/usr/bin/env bash
# Makes src/snake.ico from src/snake.svg. The result is committed, so a build needs neither tool.
set -euo pipefail

cd "$(dirname "$0")/../.."
source scripts/packages.sh
need librsvg2-bin imagemagick

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

pictures=()
for size in 16 32 48 256; do
    pictures+=("$work/$size.png")
    rsvg-convert --width "$size" --height "$size" --output "$work/$size.png" src/snake.svg
done
convert "${pictures[@]}" -strip src/snake.ico
