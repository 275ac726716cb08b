#!/usr/bin/env bash
# Remakes the screenshots and the animation in docs/pictures from the real programs: snake.exe in
# Wine's console window and, since Wine has only 16 colours, the Linux program for those in 24 bits.
# Run it on an idle machine, for the animation is played by timed keys.
set -euo pipefail

cd "$(dirname "$0")/../.."
source scripts/packages.sh

if [[ ${1-} != --on-display ]]; then
    need_all_builds wine xvfb xauth xdotool imagemagick fonts-dejavu-core fonts-urw-base35 poppler-utils \
        python3-pyte python3-pil
    for preset in linux mingw; do
        cmake --preset "$preset" --log-level=WARNING
        cmake --build --preset "$preset" --target snake
    done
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

# Usage: keep_game SIZE LENGTH BEST. Leaves a pilot's game to be continued, at that length.
keep_game() {
    rm -rf "$SNAKE_DATA_DIR"
    mkdir "$SNAKE_DATA_DIR"
    printf 'snake-scores 1\n%s 10 classic %d 2026-12-24 1\n' "$1" "$3" >"$SNAKE_DATA_DIR/scores.txt"
    build/linux/snake /bench /auto:bfs /games:1 "/size:$1" /seed:3 "/record:$work/game.txt" >/dev/null
    {
        printf 'snake-kept-game 2\nspeed 10\nslowest 10\nscore %d 2026-12-25\ngame\n' "$2"
        awk -v foods=$(($2 - 1)) '/^food/ && --foods == 0 { print $1, $2; exit } !/^moves/' "$work/game.txt"
    } >"$SNAKE_DATA_DIR/kept-games.txt"
}

# Usage: draw FILE SCRIPT SWITCH... Draws the solid look in 24-bit colour.
draw() {
    scripts/dev/screens.py "docs/pictures/$1" --data "$SNAKE_DATA_DIR" --script "$2" -- /look:solid "${@:3}"
}

keep_game 28x22 104 57
start 50 24 /resume
sleep 1
shoot "$work/classic.png"
xdotool key q
wait
start 82 24 /resume /look:solid
sleep 1
shoot "$work/solid.png"
convert "$work/classic.png" "$work/solid.png" -bordercolor gray -border 1 +append -strip docs/pictures/game.png
xdotool key q
wait

# The pilot's moves for ten more foods are typed as a person's, each half way between two steps.
keep_game 22x14 17 22
keys=$(awk '/^food/ && ++foods > 15 && foods <= 25 { printf "%s", $3 }' "$work/game.txt" |
    sed 's/./keys:& 0.1 /g; s/0.1/0.15/')
draw demo.gif "until:Steer film $keys 4" /resume
keep_game 22x14 40 22
draw card.png "until:Steer keys:p until:It_was 1" /resume

cp tests/samples/progress-1.txt "$SNAKE_DATA_DIR/progress.txt"
cp tests/samples/kept-games-1.txt "$SNAKE_DATA_DIR/kept-games.txt"
draw menu.png "until:Settings 0.3" /menu
draw walk.png "until:Steps keys:SDSASDSDS 0.3" /maze /walk /size:16x8 /seed:3
draw solve.png "until:Seed keys:\r until:Any_key 0.3" /maze /solve /size:29x13 /seed:3
build/linux/snake /bench /games:1 /size:22x14 /foods:2 /twist:portals,walls,poison "/record:$work/mix.txt" >/dev/null
draw twists.png "until:Replay keys:p$(printf 'n%.0s' {1..260}) 1" "/replay:$work/mix.txt"
draw level.png "until:Steer 0.3" /level:keep /seed:5
draw duel.png "12 keys:p 0.3" /duel:10,8 /level:pillars /seed:2 /speed:30
draw stages.png "until:Replay keys:p$(printf '\\e[6~%.0s' {1..17}) 0.5" /replay:tests/samples/recording-3-daily.txt
draw auto.png "until:Full:_30 keys:--------v 0.5 keys:p 0.3" /auto /size:22x14 /seed:1 /speed:500
draw show.png "until:Full:_50 keys:p 0.3" /auto /size:100x56 /seed:1 /speed:30000
printf 'adventure %d stars %d\n' 1 3 2 3 3 2 4 3 5 3 6 1 7 2 8 3 9 2 10 3 11 1 12 2 13 3 >>"$SNAKE_DATA_DIR/progress.txt"
draw adventure.png "until:Snowflake 0.3" /adventure
rm -r "$SNAKE_DATA_DIR"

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
