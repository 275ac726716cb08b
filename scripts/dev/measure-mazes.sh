#!/usr/bin/env bash
# Prints the figures of the five algorithms in docs/measurements.md. It passes no verdict.
set -euo pipefail
shopt -s inherit_errexit

cd "$(dirname "$0")/../.."
source scripts/packages.sh
need_all_builds time
cmake --preset linux --log-level=WARNING >/dev/null
cmake --build --preset linux --target snake >/dev/null

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: cost SEEDS SWITCH... The mean and the worst CPU time, and the most memory.
cost() {
    local seed TIMEFORMAT='%3U %3S'
    for ((seed = 1; seed <= $1; ++seed)); do
        time command time -f %M build/linux/snake /maze "/seed:$seed" "${@:2}" >/dev/null
    done 2>&1 | paste - - | awk '
        { time = $2 + $3; sum += time; if (time > worst) worst = time; if ($1 > kb) kb = $1 }
        END { printf "%.3f s, at worst %.2f s, %.0f MB", sum / NR, worst, kb / 1000 }'
}

for row in amazing:10000 backtracker:10000 prim:4000 kruskal:4000 wilson:4000; do
    algorithm=/algorithm:${row%:*} side=${row#*:}
    echo "$algorithm"
    for seed in {1..20}; do
        build/linux/snake /maze /size:100x100 "/seed:$seed" "$algorithm" /stats
    done | awk '/^Dead/ { ends += $3 } /^Junc/ { forks += $2 } /^Solu/ { steps += $2 } END {
        printf "  100x100: %.1f%% dead ends, %.1f%% junctions, %.0f steps\n", ends / 2000, forks / 2000, steps / 20 }'
    echo "  1000x1000: $(cost 9 /size:1000x1000 "$algorithm")"
    echo "  3163x3163: $(cost 3 /size:3163x3163 "$algorithm")"
    echo "  ${side}x$side: $(cost 1 "/size:${side}x$side" "$algorithm")"
    for first in 8x6 50x70; do
        echo "  a book of 100, $first to 50x70:" \
            "$(cost 3 /count:100 "/size:$first" /to:50x70 "$algorithm" "/out:$work/book.pdf")," \
            "$(wc -c <"$work/book.pdf") bytes"
    done
done
