#!/usr/bin/env bash
# Prints the figures of docs/measurements.md on play, the solid look, costs, bots and large mazes.
# Run it on an idle machine.
# It passes no verdict on them, but fails if a game made too few moves to give one.
set -euo pipefail
shopt -s inherit_errexit

cd "$(dirname "$0")/../.."
source scripts/packages.sh
need_all_builds wine tmux nsnake time python3

for preset in linux mingw; do
    cmake --preset "$preset" --log-level=WARNING >/dev/null
done
cmake --build --preset linux --target snake snake_costs snake_bot_costs >/dev/null
cmake --build --preset mingw --target snake snake_bot_costs >/dev/null

work=$(mktemp -d)
export SNAKE_DATA_DIR=$work LC_ALL=C.UTF-8
terminal() { tmux -S "$work/tmux" "$@"; }
trap 'terminal kill-server 2>/dev/null; rm -rf "$work"' EXIT
terminal new-session -d -s keep

calculate() { awk "BEGIN { printf \"%.${2-1}f\", $1 }"; }

# Usage: start COMMAND. Runs it in an 80x24 terminal, and sets `pid`.
start() {
    terminal kill-session -t game 2>/dev/null || true
    terminal new-session -d -s game -x 80 -y 24 "exec $1"
    pid=$(terminal display-message -p -t game '#{pane_pid}')
    sleep 1
}

press() { terminal send-keys -t game "$@"; }
sleeps() { cat "/proc/$pid"/task/*/status | awk '/^voluntary_ctxt/ { sum += $2 } END { print sum }'; }

# Usage: wakes SECONDS
wakes() {
    local before after
    before=$(sleeps)
    sleep "$1"
    after=$(sleeps)
    calculate "($after - $before) / $1"
}

# Usage: need_moves NAME SEEN LEAST
need_moves() {
    (($2 >= $3)) || fail "$1: saw $2 moves, and a figure needs $3. Did the game end, or is the machine busy?"
}

# Usage: traffic NAME SECONDS HEAD LEAST_MOVES. Measures the game in play, and then paused.
# The character HEAD is sent once a move.
traffic() {
    local playing paused moves
    terminal pipe-pane -t game "cat >'$work/bytes'"
    playing=$(wakes "$2")
    terminal pipe-pane -t game
    moves=$(tr -cd "$3" <"$work/bytes" | wc -c)
    need_moves "$1" "$moves" "$4"
    echo "$1: $playing wake-ups a second, playing"
    echo "$1: $(calculate "$(wc -c <"$work/bytes") / $moves") bytes a move"
    press p
    sleep 0.5
    paused=$(wakes 3)
    echo "$1: $paused wake-ups a second, paused"
}

# With /mono every move sends one star, so the times of the stars are the times of the moves.
drift() {
    press p
    # shellcheck disable=SC2016  # the inner shell expands it
    terminal pipe-pane -t game 'bash -c '\''while read -rd "*" _; do echo $EPOCHREALTIME; done'\'" >'$work/times'"
    for ((end = SECONDS + 33; SECONDS < end; )); do
        press d
        sleep 0.03
    done
    terminal pipe-pane -t game
    need_moves "$1" "$(wc -l <"$work/times")" 305
    awk -v name="$1" 'NR == 5 { first = $1 } NR == 305 {
        printf "%s: %.3f%% drift over 300 moves, a key held\n", name, (($1 - first) / 30 - 1) * 100 }' "$work/times"
}

start "build/linux/snake /mono /wrap /seed:1"
traffic snake 5 '*' 45
drift snake

scripts/wine.sh build/mingw/snake.exe /version >/dev/null
start "scripts/wine.sh build/mingw/snake.exe /mono /wrap /seed:1"
traffic "snake.exe under Wine" 5 '*' 45
drift "snake.exe under Wine"

# At its first speed nSnake makes 1.25 moves a second.
start "env HOME='$work' /usr/games/nsnake"
press Enter
sleep 0.5
traffic nSnake 8 @ 9
terminal kill-session -t game

scripts/dev/measure_look.py build/linux/snake

build/linux/tests/snake_costs
build/linux/tests/snake_bot_costs
scripts/wine.sh build/mingw/tests/snake_bot_costs.exe | sed 's/^/under Wine, /'

for side in 1000 3163; do
    for _ in {1..9}; do
        began=$EPOCHREALTIME
        build/linux/snake /maze /seed:1 "/size:${side}x$side" >/dev/null
        calculate "($EPOCHREALTIME - $began) * 1e9 / $side / $side"
        echo
    done | sort -n | sed -n "5s/.*/printing a ${side}x$side maze: & ns a cell/p"
done
command time -f 'printing a 10000x10000 maze: %e s, %M KB' \
    build/linux/snake /maze /seed:1 /size:10000x10000 >/dev/null
