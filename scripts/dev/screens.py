#!/usr/bin/python3
r"""Runs a program on a pseudo-terminal and draws its screen, as a PNG or as a GIF in true time.

Needs Debian's python3-pyte, python3-pil and fonts-dejavu-core. The steps of a script are:
  1.5         wait so many seconds
  keys:TEXT   type TEXT, in which \r is Enter, \t is Tab, \e is Esc and _ is a space
  until:TEXT  wait until the screen shows TEXT, in which _ is a space
  film        start the GIF here, not at the first output
"""

import argparse
import contextlib
import fcntl
import functools
import os
import subprocess
import sys
import tempfile
import termios
import threading
import time
from typing import Any

import pyte  # type: ignore[import]
from PIL import GifImagePlugin, Image, ImageChops, ImageDraw, ImageFont  # type: ignore[import]

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"
WIDTH, HEIGHT = 8, 16
QUIET = 0.005  # So many seconds without output end a frame.
TIMEOUT = 30
CLEAR = 255  # The GIF's transparent colour.
SCHEMES = {  # Text, background and the 16 colours: Campbell and Tango Light.
    "dark": "cccccc 0c0c0c 0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc "
            "767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2",
    "light": "555753 ffffff 000000 cc0000 4e9a06 c4a000 3465a4 75507b 06989a d3d7cf "
             "555753 ef2929 8ae234 fce94f 729fcf ad7fa8 34e2e2 eeeeec",
}

Cell = tuple[str, str, str]  # A character, its colour and its background.
Output = list[tuple[float, bytes]]  # What the program wrote, and when.


class Screen(pyte.Screen):  # type: ignore[misc]
    def __init__(self, size: tuple[int, int], scheme: str) -> None:
        super().__init__(*size)
        self.feed = pyte.ByteStream(self).feed
        self.text, self.ground, *colours = SCHEMES[scheme].split()
        # pyte's own tables turn a bright colour, even a background, into bold text.
        pyte.graphics.FG_ANSI.update(zip([*range(30, 38), *range(90, 98)], colours))
        pyte.graphics.BG_ANSI.update(zip([*range(40, 48), *range(100, 108)], colours))

    def erase_in_display(self, how: int = 0, private: bool = False) -> None:
        # pyte gives the background colour only to cells that have been written.
        for y in range(self.lines):
            self.buffer[y].update({x: self.buffer[y][x] for x in range(self.columns)})
        super().erase_in_display(how, private)

    def set_mode(self, *modes: int, private: bool = False) -> None:
        if private and 1049 in modes:  # The alternate screen starts blank.
            self.erase_in_display(2)
        super().set_mode(*modes, private=private)

    def cell(self, char: Any) -> Cell:
        text = self.text if char.fg == "default" else char.fg
        ground = self.ground if char.bg == "default" else char.bg
        return (char.data, ground, text) if char.reverse else (char.data, text, ground)

    def changes(self) -> dict[int, list[Cell]]:
        """Gives the rows that were written since the last call."""
        rows = {y: [self.cell(self.buffer[y][x]) for x in range(self.columns)] for y in self.dirty}
        self.dirty.clear()
        return rows


def record(terminal: int, output: Output) -> None:
    with contextlib.suppress(OSError):  # Reading fails once the program has ended.
        while data := os.read(terminal, 1 << 16):
            output.append((time.monotonic(), data))


def play(args: argparse.Namespace, terminal: int) -> tuple[Output, float, float]:
    """Plays the script. Gives the output, and the times at which the film starts and ends."""
    output: Output = []
    threading.Thread(target=record, args=(terminal, output), daemon=True).start()
    screen, fed, start = Screen(args.size, args.scheme), 0, 0.0
    due = time.monotonic()
    for step in args.script.split():
        kind, _, text = step.partition(":")
        for name, key in ("_", " "), (r"\r", "\r"), (r"\t", "\t"), (r"\e", "\x1b"):
            text = text.replace(name, key)
        if step == "film":
            start = time.monotonic()
        elif kind == "keys":
            os.write(terminal, text.encode())
        elif kind == "until":
            deadline = time.monotonic() + TIMEOUT
            while True:
                fresh = output[fed:]
                fed += len(fresh)
                screen.feed(b"".join(data for _, data in fresh))
                if any(text in row for row in screen.display):
                    break
                if time.monotonic() > deadline:
                    sys.exit("\n".join([*screen.display, f"The screen never showed: {text}"]))
                time.sleep(0.02)
            due = time.monotonic()
        elif step.replace(".", "", 1).isdecimal():
            due += float(step)  # Waits in a row add up, so that timed keys do not drift.
            time.sleep(max(due - time.monotonic(), 0))
        else:
            sys.exit(f"There is no such step: {step}")
    for _ in range(200):
        count = len(output)
        time.sleep(QUIET)
        if 0 < count == len(output):
            return output[:count], max(start, output[0][0]), time.monotonic()
    sys.exit("The program wrote nothing, or never paused. End the script at a pause.")


def run(args: argparse.Namespace, data: str) -> tuple[Output, float, float]:
    env = dict(os.environ, TERM="xterm", SNAKE_DATA_DIR=data, COLORTERM="truecolor",
               LC_ALL="C" if args.console == "spaces" else "C.UTF-8")
    env.pop("NO_COLOR", None)
    if args.console != "true":
        del env["COLORTERM"]
    terminal, child = os.openpty()
    termios.tcsetwinsize(terminal, args.size[::-1])
    program = subprocess.Popen(
        [args.program, *args.switches], stdin=child, stdout=child, stderr=child, env=env,
        start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
    os.close(child)
    try:
        return play(args, terminal)
    finally:
        program.kill()
        program.wait()


@functools.cache
def tile(cell: Cell) -> Any:
    char, text, ground = cell
    mask = Image.new("L", (WIDTH, HEIGHT))
    if char == "\u2584":
        mask.paste(255, (0, HEIGHT // 2, WIDTH, HEIGHT))
    elif char.strip():
        ImageDraw.Draw(mask).text((0, 12), char, 255, ImageFont.truetype(FONT, 13), anchor="ls")
        # Edges get few shades, to leave room in a GIF's palette.
        mask = mask.point(lambda shade: round(shade / 51) * 51)
    image = Image.new("RGB", mask.size, "#" + ground)
    image.paste("#" + text, mask=mask)
    return image


def save_png(path: str, screen: Screen, output: Output) -> None:
    screen.feed(b"".join(data for _, data in output))
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y, row in screen.changes().items():
        for x, cell in enumerate(row):
            image.paste(tile(cell), (x * WIDTH, y * HEIGHT))
    image.save(path, optimize=True)


def save_gif(path: str, screen: Screen, output: Output, start: float, end: float) -> None:
    # A GIF counts hundredths of a second, and browsers slow down a frame that lasts only one.
    ticks: list[int] = []
    frames = []
    for (now, data), later in zip(output, [when for when, _ in output[1:]] + [end + 1]):
        screen.feed(data)
        tick = max(round((now - start) * 100), ticks[-1] + 2 if ticks else 0)
        if later - now >= QUIET and later > start + tick / 100:
            ticks.append(tick if ticks else 0)
            frames.append(screen.changes())
    ticks.append(max(round((end - start) * 100), ticks[-1] + 2))

    # All the tiles are reduced together, so that the frames share one palette.
    cells = sorted({cell for frame in frames for row in frame.values() for cell in row})
    strip = Image.new("RGB", (WIDTH, HEIGHT * len(cells)))
    for i, cell in enumerate(cells):
        strip.paste(tile(cell), (0, i * HEIGHT))
    strip = strip.quantize(CLEAR)
    tiles = {cell: strip.crop((0, i * HEIGHT, WIDTH, (i + 1) * HEIGHT))
             for i, cell in enumerate(cells)}
    image = Image.new("P", (screen.columns * WIDTH, screen.lines * HEIGHT), CLEAR)
    image.putpalette((strip.getpalette() + [0] * 768)[:768])

    parts = GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
    for frame, tick, next_tick in zip(frames, ticks, ticks[1:]):
        before = image.copy()
        for y, row in frame.items():
            for x, cell in enumerate(row):
                image.paste(tiles[cell], (x * WIDTH, y * HEIGHT))
        change = ImageChops.difference(image, before)
        box = change.getbbox() or (0, 0, 1, 1)
        patch = image.crop(box)
        patch.paste(CLEAR, mask=change.crop(box).point([255] + [0] * 255, "1"))
        parts += GifImagePlugin.getdata(patch, box[:2], duration=(next_tick - tick) * 10,
                                        transparency=CLEAR, disposal=1)
    with open(path, "wb") as file:
        file.writelines([*parts, b";"])


def size(text: str) -> tuple[int, int]:
    columns, rows = text.split("x")
    return int(columns), int(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", metavar="OUT.png|OUT.gif")
    parser.add_argument("switches", nargs="*", metavar="SWITCH", help="the program's, after --")
    parser.add_argument("--program", default="build/linux/snake")
    parser.add_argument("--size", type=size, default="120x30")
    parser.add_argument("--console", choices=["true", "16", "spaces"], default="true")
    parser.add_argument("--scheme", choices=SCHEMES, default="dark")
    parser.add_argument("--data", metavar="FOLDER", help="SNAKE_DATA_DIR; by default a new one")
    parser.add_argument("--script", default="1")
    args = parser.parse_intermixed_args()
    if not os.access(args.program, os.X_OK):
        parser.error(f"there is no program {args.program}")
    with tempfile.TemporaryDirectory() as scratch:
        output, start, end = run(args, args.data or scratch)
    if args.out.endswith(".gif"):
        save_gif(args.out, Screen(args.size, args.scheme), output, start, end)
    else:
        save_png(args.out, Screen(args.size, args.scheme), output)


if __name__ == "__main__":
    main()
