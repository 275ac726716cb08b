#!/bin/bash
# Ranks thirty copies of a Python bot on 11x11, and prints the time and Snake's own share of it.
# Usage: scripts/dev/measure-class.sh [PROGRAM [BOT.py [SWITCH...]]]
set -euo pipefail
root=$(dirname "$0")/../..
program=${1:-$root/build/linux/snake}
bot=${2:-$root/docs/bot.py}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
mkdir "$folder/class"
for number in {1..30}; do
    cp "$bot" "$folder/class/pupil$number.py"
done

SECONDS=0
SNAKE_DATA_DIR=$folder "$program" "/tournament:$folder/class" /size:11x11 /jobs:2 "${@:3}" \
    > "$folder/report" &
# Fields 14 to 17 are the user and system time of the process, and then of its ended children.
while read -ra now 2> /dev/null < "/proc/$!/stat"; do
    stat=("${now[@]}")
    sleep 0.2
done
wait $!
own=$((stat[13] + stat[14]))
all=$((own + stat[15] + stat[16]))
ticks=$(getconf CLK_TCK)
grep '^Games:' "$folder/report"
echo "$SECONDS s by the clock, and $((all / ticks)) s of CPU."
echo "Snake's own: $((own * 1000 / ticks)) ms, $((own * 1000 / all)) in 1000."
