#!/usr/bin/env bash
# Remakes the screenshots and the animation in docs/pictures from the real snake.exe, in Wine's console window.
set -euo pipefail

cd "$(dirname "$0")/../.."
source scripts/packages.sh

if [[ ${1-} != --on-display ]]; then
    need_all_builds wine xvfb xauth xdotool imagemagick fonts-dejavu-core fonts-urw-base35 poppler-utils
    cmake --preset mingw --log-level=WARNING
    cmake --build --preset mingw --target snake
    exec xvfb-run -a -s '-screen 0 1280x900x24' scripts/dev/pictures.sh --on-display
fi

work=$(mktemp -d)
export SNAKE_WINE_PREFIX=$work/wine WINEPREFIX=$work/wine SNAKE_DATA_DIR=$work/scores
trap 'wineserver -k; rm -rf "$work"' EXIT
# wine.sh would start Wine without a display.
mkdir "$WINEPREFIX"
wineserver -p
mkdir -p docs/pictures

console_setting() {
    scripts/wine.sh reg add 'HKCU\Console' /f /v "$1" /t "$2" /d "$3" >/dev/null
}

# Usage: start COLUMNS ROWS SWITCH...
start() {
    console_setting WindowSize REG_DWORD $(($2 << 16 | $1))
    console_setting ScreenBufferSize REG_DWORD $(($2 << 16 | $1))
    scripts/wine.sh wineconsole build/mingw/snake.exe "${@:3}" &
    window=$(timeout 20 xdotool search --sync --onlyvisible --class conhost | head -n 1)
    xdotool windowfocus --sync "$window"
}

shoot() {
    import -window "$window" -strip "$1"
}

finish() {
    shoot "docs/pictures/$1.png"
    xdotool key q
    wait
}

console_setting FaceName REG_SZ 'DejaVu Sans Mono'
console_setting FontSize REG_DWORD $((16 << 16 | 8))

# Windows Terminal's default scheme, as blue, green and red. Wine's own is that of Windows 7.
number=0
for colour in 0C0C0C DA3700 0EA113 DD963A 1F0FC5 981788 009CC1 CCCCCC \
    767676 FF783B 0CC616 D6D661 5648E7 9E00B4 A5F1F9 F2F2F2; do
    console_setting "$(printf ColorTable%02d "$number")" REG_DWORD $((16#$colour))
    number=$((number + 1))
done

# Usage: keep_game LENGTH. Leaves a pilot's game to be continued, at that length.
keep_game() {
    scripts/wine.sh build/mingw/snake.exe /bench /auto:bfs /games:1 /size:28x22 /seed:3 "/record:$work/game.txt" >/dev/null
    {
        printf 'snake-kept-game 2\nspeed 10\nslowest 10\nscore %d 2026-12-25\ngame\n' "$1"
        awk -v foods=$(($1 - 1)) '/^food/ && --foods == 0 { print $1, $2; exit } !/^moves/' "$work/game.txt"
    } >"$SNAKE_DATA_DIR/kept-games.txt"
}

mkdir -p "$SNAKE_DATA_DIR"
printf 'snake-scores 1\n28x22 10 classic 57 2026-12-24 1\n' >"$SNAKE_DATA_DIR/scores.txt"
keep_game 104
start 50 24 /resume
sleep 1
shoot "$work/classic.png"
xdotool key q
wait
start 88 24 /resume /look:solid
sleep 1
shoot "$work/solid.png"
convert "$work/classic.png" "$work/solid.png" -bordercolor gray -border 1 +append -strip docs/pictures/game.png
xdotool key p
sleep 4
finish card

cp tests/samples/progress-1.txt "$SNAKE_DATA_DIR/progress.txt"
cp tests/samples/kept-games-1.txt "$SNAKE_DATA_DIR/kept-games.txt"
start 80 27 /menu
sleep 1
finish menu

start 80 22 /maze /walk /size:18x9 /seed:3 /look:solid
sleep 1
xdotool key --delay 300 shift+s shift+d shift+s shift+a shift+s shift+d shift+s
finish walk

# Usage: carve STEPS. Makes so many single steps, and waits until the picture stands still.
carve() {
    local before='' now
    sleep 2
    xdotool key --repeat "$1" --repeat-delay 5 n
    while sleep 3 && now=$(shoot ppm:- | cksum) && [[ $now != "$before" ]]; do
        before=$now
    done
}

start 80 25 /maze /size:26x10 /seed:7 /speed:1
carve 150
finish maze

# Each algorithm at work, beside a finished maze with its solution.
for row in amazing:70 backtracker:95 prim:60 kruskal:125 wilson:260; do
    name=${row%:*}
    start 80 23 /maze /size:14x11 /seed:5 /speed:1 "/algorithm:$name"
    carve "${row#*:}"
    finish "maze-$name"
    scripts/wine.sh build/mingw/snake.exe /maze /size:24x24 /seed:5 "/algorithm:$name" /solve "/out:$work/one.pdf"
    pdftoppm -r 150 -y 260 -H 1320 -singlefile "$work/one.pdf" "$work/one"
    convert "docs/pictures/maze-$name.png" \( "$work/one.ppm" -resize x368 \) +append +dither -colors 32 -strip \
        "docs/pictures/maze-$name.png"
done

scripts/wine.sh build/mingw/snake.exe /maze /count:20 /size:8x6 /to:30x40 /seed:1 "/out:$work/book.pdf"
pdftoppm -r 150 -f 7 -l 22 "$work/book.pdf" "$work/page"
convert "$work"/page-{07,22}.ppm -resize 40% -bordercolor gray -border 2 +append +dither -colors 32 -strip \
    docs/pictures/book.png

start 80 24 /level:keep /look:solid /seed:5
sleep 1
finish level

start 80 24 /duel:10,8 /level:pillars /look:solid /seed:2 /speed:30
sleep 9
xdotool key p
sleep 0.5
finish duel

start 80 24 /resume /look:solid
sleep 1
finish stages

start 88 31 /auto /look:solid /seed:1 /speed:5000
sleep 3
# At speed, a picture could catch a frame half drawn.
xdotool key --repeat 16 --repeat-delay 20 minus
sleep 0.5
finish auto

# The README's animation: the pilot starts slowly, and is sped up until the board is full.
start 54 16 /auto /look:solid /size:12x12 /seed:1 /speed:12
sleep 0.5
for frame in {100..269}; do
    shoot "$work/frame$frame.png"
    sleep 0.04
    if ((frame > 120 && frame <= 190 && frame % 10 == 0)); then
        xdotool key plus
    fi
done
xdotool key q
wait
convert -delay 10 "$work"/frame*.png +repage -layers OptimizeFrame docs/pictures/demo.gif
