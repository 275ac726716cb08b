#!/usr/bin/env python3
"""Prints the figures of docs/measurements.md on mending levels and on the editor.

Usage: measure_levels.py [PROGRAM]. It passes no verdict, but fails if a level is not mended.
"""

import itertools
import os
import random
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from measure_look import PROGRAM, need, start

# Whether a point is floor. Both coordinates go from -1 to 1.
Shape = Callable[[float, float], bool]


def disc(x: float, y: float) -> bool:
    return x * x + y * y < 1


def heart(x: float, y: float) -> bool:
    x, y = 1.14 * x, 0.12 - 1.12 * y
    return (x * x + y * y - 1) ** 3 < x * x * y ** 3


def scattered(percent: int) -> Shape:
    chance = random.Random(1)
    return lambda _x, _y: chance.random() >= percent / 100


def picture(shape: Shape, side: int) -> str:
    places = [(2 * at + 1) / side - 1 for at in range(side)]
    rows = ["".join(" " if shape(x, y) else "#" for x in places) for y in places]
    return "".join(f"#{row}#\n" for row in ["#" * side, *rows, "#" * side])


def mend(level: str) -> tuple[int, float]:
    """Gives the cells changed and the CPU time."""
    with tempfile.TemporaryDirectory() as folder:
        old, new = Path(folder, "old.txt"), Path(folder, "new.txt")
        old.write_text(level)
        before = os.times()
        subprocess.run([PROGRAM, "/check", f"/level:{old}", f"/out:{new}"], check=True,
                       env={"SNAKE_DATA_DIR": folder}, stdout=subprocess.DEVNULL)
        after = os.times()
        seconds = (after.children_user + after.children_system
                   - before.children_user - before.children_system)
        changed = sum((a == "#") != (b == "#") for a, b in zip(level, new.read_text(), strict=True))
        return changed, seconds


def strokes(size: str) -> None:
    """Times 40 strokes, and asks for a mending after every fourth to keep the check busy."""
    times = []
    with start("/edit", f"/size:{size}") as run:
        run.settle()
        for stroke, way in zip(range(40), itertools.cycle(["dd", "ss", "d", "s"])):
            run.read_until(run.press(way) + 0.15)
            pressed = run.press(" ")
            need(run.read(5), "a stroke drew nothing")
            times.append(run.output[-1][0] - pressed)
            run.read_until(run.press("f" if stroke % 4 == 3 else "") + 0.15)
    print(f"a stroke on {size}: median {median(times) * 1000:.1f} ms, "
          f"slowest {max(times) * 1000:.1f} ms")


def main() -> None:
    for shape in disc, heart:
        levels = [picture(shape, side) for side in range(20, 41, 5)]
        shares = [mend(level)[0] / level.count(" ") for level in levels]
        print(f"{shape.__name__}s: median {median(shares):.1%}, at most {max(shares):.1%}")
    for side, percent in itertools.product([30, 95, 300, 1000], [5, 30]):
        changed, seconds = mend(picture(scattered(percent), side))
        print(f"{side}x{side} with {percent}% walls: {changed} cells, {seconds:.2f} s")
    for size in "28x20", "1000x1000":
        strokes(size)


if __name__ == "__main__":
    main()
