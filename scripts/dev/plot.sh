#!/usr/bin/env bash
# Remakes the plot of moves a food against length in docs/pictures, from 100 games on each board.
set -euo pipefail

cd "$(dirname "$0")/../.."
source scripts/packages.sh
need jq gnuplot-nox

# Usage: curve SIDE
curve() {
    scripts/play.sh /bench /json "/size:$1x$1" |
        jq -r --argjson side "$1" \
            '.moves_per_food | to_entries[] | "\((.key + 0.5) / 20 * $side * $side) \(.value)"'
    echo e
}

{
    cat <<'PLOT'
set terminal svg size 640,340 font "sans-serif,13" background "white"
set xlabel "Length of the snake"
set ylabel "Moves for one food"
set yrange [0:*]
set grid
set key bottom center
plot "-" with linespoints pt 7 ps 0.5 lw 2 title "30x30", "-" with linespoints pt 5 ps 0.5 lw 2 title "29x29"
PLOT
    curve 30
    curve 29
} | gnuplot >docs/pictures/moves-per-food.svg
