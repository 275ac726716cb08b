#!/usr/bin/env python3
"""Prints the figures of docs/measurements.md on the solid look. Usage: measure_look.py [PROGRAM]

It passes no verdict on them, but fails if it saw too little to give one.
"""

import contextlib
import os
import re
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "build/linux/snake"
COLUMNS, ROWS = 120, 30
MOVE = 0.1  # in seconds
GAME = ["/auto:bfs", "/size:22x14", "/seed:1"]
TOKEN = re.compile(r"\x1b\[([0-9;?]*)([A-Za-z])|([^\x00-\x1f])")

Output = list[tuple[float, bytes]]  # What the program wrote, and when.


def need(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"No figure: {what}. Is the machine busy?")


class Screen:
    """Follows the text and the cursor, but not the colours."""

    def __init__(self) -> None:
        self.rows = [[" "] * COLUMNS for _ in range(ROWS)]
        self.x = self.y = 0
        self.rest = b""

    def feed(self, data: bytes) -> set[int]:
        """Gives the columns that were written."""
        # A read can end inside a sequence or a character.
        data = self.rest + data
        cut = re.search(rb"(\x1b(\[[0-9;?]*)?|[\xe0-\xef][\x80-\xbf]?)?\Z", data[-64:])
        self.rest = cut[0] if cut else b""
        written = set()
        for numbers, code, character in TOKEN.findall(data.removesuffix(self.rest).decode()):
            if character:
                self.rows[self.y][min(self.x, COLUMNS - 1)] = character
                written.add(self.x)
                self.x += 1
            elif code == "H":
                self.y, self.x = (int(part) - 1 for part in (numbers or "1;1").split(";"))
            elif code == "G":
                self.x = int(numbers) - 1
            elif code == "C":
                self.x += int(numbers or 1)
            elif code == "B":
                self.y += int(numbers or 1)
        return written

    def find(self, pattern: str) -> re.Match[str] | None:
        return next(filter(None, (re.search(pattern, "".join(row)) for row in self.rows)), None)


class Run:
    def __init__(self, pid: int, terminal: int) -> None:
        self.tasks = Path(f"/proc/{pid}/task")
        self.pid, self.terminal = pid, terminal
        self.output: Output = []

    def press(self, keys: str) -> float:
        now = time.monotonic()
        os.write(self.terminal, keys.encode())
        return now

    def read(self, timeout: float) -> bool:
        if not select.select([self.terminal], [], [], max(timeout, 0))[0]:
            return False
        self.output.append((time.monotonic(), os.read(self.terminal, 1 << 16)))
        return True

    def read_until(self, deadline: float) -> None:
        while (left := deadline - time.monotonic()) > 0:
            self.read(left)

    def settle(self, quiet: float = 1) -> None:
        deadline = time.monotonic() + 120
        while self.read(quiet):
            need(time.monotonic() < deadline, "the screen never came to rest")

    def screen(self) -> Screen:
        screen = Screen()
        screen.feed(b"".join(data for _, data in self.output))
        return screen

    def move_times(self) -> dict[int, float]:
        """Gives the time at which the panel first showed each count of the pilot's moves."""
        screen = Screen()
        times: dict[int, float] = {}
        for when, data in self.output:
            screen.feed(data)
            if found := screen.find(r"Moves: ([\d,]+)"):
                times.setdefault(int(found[1].replace(",", "")), when)
        return times

    def total(self, files: str, pattern: str) -> int:
        return sum(int(re.findall(pattern, path.read_text())[0]) for path in self.tasks.glob(files))

    def wake_ups(self) -> int:
        return self.total("*/status", r"\nvoluntary_ctxt_switches:\s*(\d+)")

    def cpu(self) -> float:
        return self.total("*/schedstat", r"^\d+") / 1e9

    def frames(self) -> int:
        # The main thread writes once a frame. Another thread saves the files.
        return self.total(f"{self.pid}/io", r"syscw: (\d+)")


@contextlib.contextmanager
def start(*switches: str, look: str = "solid", kept_game: str = "") -> Iterator[Run]:
    with tempfile.TemporaryDirectory() as data:
        if kept_game:
            Path(data, "kept-games.txt").write_text(kept_game)
        env = {"TERM": "xterm", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8",
               "SNAKE_DATA_DIR": data}
        terminal, child = os.openpty()
        termios.tcsetwinsize(terminal, (ROWS, COLUMNS))
        program = subprocess.Popen([PROGRAM, f"/look:{look}", *switches], env=env, stdin=child,
                                   stdout=child, stderr=child, start_new_session=True)
        try:
            run = Run(program.pid, terminal)
            need(run.read(10), "the program wrote nothing")
            yield run
        finally:
            program.kill()
            program.wait()
            os.close(child)
            os.close(terminal)


def rest(name: str, switch: str, keys: str, text: str) -> None:
    with start(switch) as run:
        run.press(keys)
        run.settle()
        need(run.screen().find(text), f"the screen did not show {text}")
        before = run.wake_ups()
        run.read_until(time.monotonic() + 3)
        print(f"{name}: {(run.wake_ups() - before) / 3:.1f} wake-ups a second")


def play(name: str, run: Run, keys: list[str]) -> None:
    """Ends the pause, and presses one entry of `keys` before each move."""
    run.settle()
    first, cpu, frames = len(run.output), run.cpu(), run.frames()
    began = run.press("p")
    for move, key in enumerate(keys):
        run.read_until(began + (move + 0.3) * MOVE)
        run.press(key)
    run.read_until(began + (len(keys) + 0.3) * MOVE)
    seconds, cpu, frames = time.monotonic() - began, run.cpu() - cpu, run.frames() - frames
    need(frames >= 0.9 * len(keys), f"{name} drew {frames} frames in {len(keys)} moves")
    need(not run.screen().find("again"), f"{name} crashed")
    sent = sum(len(data) for _, data in run.output[first:])
    print(f"{name}: {sent / seconds:.0f} bytes a second, {frames / seconds:.0f} frames a second, "
          f"{cpu / frames * 1000:.2f} ms of CPU a frame")


def traffic(length: int) -> None:
    """Measures the same 100 moves of one game, as a person's and as the pilot's."""
    with tempfile.TemporaryDirectory() as data:
        subprocess.run([PROGRAM, "/bench", "/games:1", *GAME, f"/record:{data}/game.txt"],
                       env={"SNAKE_DATA_DIR": data}, stdout=subprocess.DEVNULL, check=True)
        foods = re.findall(r"food (\S+) (\w+)", Path(data, "game.txt").read_text())
    eaten = length - 2
    ahead = "".join(moves for _, moves in foods[eaten:])[:100]
    need(len(ahead) == 100, f"the pilot's game ended before a length of {length}")
    kept_game = "".join([
        f"snake-kept-game 2\nspeed 10\nslowest 10\nscore {length} 2026-12-25\ngame\n",
        "snake-recording 1\nsize 22x14\nseed 1\n",
        *(f"food {cell} {moves}\n" for cell, moves in foods[:eaten]), f"food {foods[eaten][0]}\n"])
    turns = [key if key != last else "" for last, key in zip(" " + ahead, ahead)]
    with start("/resume", kept_game=kept_game) as run:
        play(f"a person's game from length {length}", run, turns)
    with start(*GAME, "/speed:10") as run:
        # Each n pauses the game and makes one move.
        run.press("n")
        run.settle()
        steps = sum(len(moves) for _, moves in foods[:eaten]) - max(run.move_times())
        for done in range(0, steps, 100):
            run.press("n" * min(100, steps - done))
            run.settle(0.02)
        play(f"the pilot's game from length {length}", run, [""] * len(ahead))


def key_to_board() -> float:
    with start("/level:pillars", "/seed:1", "/speed:10") as run:
        run.settle(0.3)
        screen, first = run.screen(), len(run.output)
        panel = screen.find("Best")
        pressed = run.press("s")
        run.read_until(pressed + 4 * MOVE)
        times = [when for when, data in run.output[first:]
                 if panel and any(column < panel.start() for column in screen.feed(data))]
        need(times, "a key changed nothing on the board")
        return times[0] - pressed


def drift() -> None:
    # The snake goes straight round the board in 2 s, so each frame comes again after 15 laps.
    with start("/wrap", "/size:20x14", "/seed:1", "/speed:10") as run:
        run.read_until(time.monotonic() + 35)
    # Its shades differ from lap to lap, so a frame is known by where it puts the cursor.
    frames = [(when, tuple(re.findall(rb"[\d;]+[HG]", data))) for when, data in run.output]
    first = {places: when for when, places in reversed(frames)}
    late = [gap for when, places in frames if abs(gap := when - first[places] - 30) < 1]
    need(len(first) >= 20, "the frames of a lap could not be told apart")
    need(len(late) >= 20, f"only {len(late)} frames came again after 30 s")
    print(f"drift over 30 s: {median(late) * 1000:.1f} ms")


def full_speed(look: str) -> tuple[float, float]:
    """Gives the CPU time until the screen is at rest, and the wall time until the last move."""
    with start("/auto", "/size:50x50", "/seed:1", look=look) as run:
        cpu, began = run.cpu(), run.press("\r")
        run.settle()
        need(run.screen().find("Full: 100%"), "the pilot did not fill the board")
        times = run.move_times()
        return run.cpu() - cpu, times[max(times)] - began


def main() -> None:
    rest("a pause", "/wrap", "p", "Paused")
    rest("a card at rest", "/size:22x14", "", "again")
    rest("the menu", "/menu", "", "Classic")
    for length in 5, 200:
        traffic(length)
    print(f"from a key to the board: {median(key_to_board() for _ in range(9)) * 1000:.1f} ms")
    drift()
    # The looks take turns, so that a change of load falls on both.
    pairs = [(full_speed("solid"), full_speed("classic")) for _ in range(5)]
    for index, clock in enumerate(["CPU", "wall"]):
        solid, classic = (median(run[index] for run in runs) for runs in zip(*pairs))
        print(f"/auto at full speed, {clock} time: {solid:.2f} s solid, {classic:.2f} s classic, "
              f"{solid / classic - 1:+.1%}")


if __name__ == "__main__":
    main()
