#!/usr/bin/env python3
"""Usage: scripts/dev/compare_programs.py OLD NEW [TEXT]

Runs two builds of snake without a console, and prints each command whose output, exit code or
written files differ. With TEXT, it runs only the commands that contain it.
"""

import difflib
import itertools
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/samples"
BOT = "'python3 -S bot.py'"
PILOTS = ["planner", "forager", "bfs", "cycle"]
ALGORITHMS = ["prim", "amazing", "backtracker", "kruskal", "wilson"]
LEVELS = ["rooms", "cross", "pillars", "slalom", "keep", "maze", "random", "level.txt"]
FILES = {"bot.py": ROOT / "docs/bot.py", "level.txt": SAMPLES / "level-1.txt",
         "game.txt": SAMPLES / "recording-1.txt"}

# Each switch's values, right and wrong. The first is the one for pairs, and "" stands for none.
VALUES = {name: [""] for name in """menu classic endless scores print maze solve walk stats check
    bench tournament json nobaseline patient second help version""".split()} | {
    name: ["", "no", "yes"] for name in ["wrap", "wide", "lines", "mono"]} | {
    "resume": ["", "2", "0"],
    "stages": ["", "1", "3", "11"],
    "adventure": ["", "1", "25"],
    "arena": ["2,3,4,5", "", "friend,1", "1,2,3,4,5"],
    "race": ["game.txt", "", "level.txt"],
    "edit": ["level.txt", "", "game.txt"],
    "foods": ["3", "0", "10"],
    "twist": ["portals", "walls,poison", "wals"],
    "daily": ["", "2026-12-25", "2026-02-30"],
    "size": ["8x8", "5,7", "3x3", "1x1", "8", "20000x4"],
    "speed": ["15", "wild", "0", "100,001"],
    "seed": ["7", "18446744073709551615", "18446744073709551616", "-1"],
    "level": ["level.txt", "rooms", "maze", "random", "roms", "game.txt"],
    "duel": ["2,3", "", "easy", "1,2,3", "11", "hrad"],
    "look": ["solid", "classic", "soild"],
    "keys": ["zqsd", "wwww", "abc"],
    "auto": ["", *PILOTS, "planer"],
    "record": ["new.txt", "game.txt", "level.txt", "data/scores.txt", "none/new.txt"],
    "replay": ["game.txt", "", "level.txt", "none.txt"],
    "algorithm": [*ALGORITHMS, "prym"],
    "out": ["out.pdf", "out.svg", "out.txt", "out.png", "game.txt"],
    "paper": ["letter", "a4", "a3"],
    "count": ["3", "0", "1001"],
    "to": ["9x9", "2x2"],
    "per-page": ["4", "3"],
    "title": ["'Class 3'", "蛇"],
    "answers": ["key.pdf", "out.pdf", "key.txt"],
    "jobs": ["1", "0"],
    "games": ["2", "0"],
    "bot": [BOT, "./none", "true"],
}
# Every value of every switch is tried with each of these.
USES = ["/bench /size:6x6 /games:2", "/bench /duel:2,3 /size:6x6 /games:2",
        "/tournament /duel:1,2 /size:6x6 /games:1", "/check /level:level.txt",
        "/check /level:maze /size:8x8", "/maze /size:4x3 /seed:1", "/replay:game.txt /print",
        "/maze /size:4x3 /seed:1 /out:out.pdf /count:2", "/duel:3", "/stages", f"/bot:{BOT}"]
# Every three of these are tried together.
MODES = "bench tournament duel bot level check maze out count auto replay print record".split()


def switch(name: str, value: str) -> str:
    return f"/{name}:{value}" if value else f"/{name}"


def shortened(command: str) -> str:
    # The default of 100 games on the classic board would take too long.
    is_long = re.search("/bench|/tournament", command) and "/games" not in command
    return command + " /games:1" if is_long else command


def together(names: tuple[str, ...]) -> str:
    return shortened(" ".join(switch(name, VALUES[name][0]) for name in names))


def switch_commands() -> Iterator[str]:
    yield from ["", "/?", "-?", "maze", "/", "--", "game.txt", "8x8", "/size 8x8", "/bench/json"]
    for name, values in VALUES.items():
        limit = " /size:4x4" if name == "bench" else ""
        spellings = [f"/{name}", f"/{name}:", f"/{name}:?", f"/{name[:-1]}", f"/{name}s", name,
                     f"/{name[1]}{name[0]}{name[2:]}", f"--{name.upper()}={values[0]}"]
        for spelling in spellings + [switch(name, value) for value in values]:
            yield spelling + limit
        for use, value in itertools.product(USES, values):
            others = [word for word in shlex.split(use) if word.split(":")[0] != f"/{name}"]
            yield shortened(f"{shlex.join(others)} {switch(name, value)}")
    yield from map(together, itertools.combinations_with_replacement(VALUES, 2))
    yield from (together(names) + " /size:6x6" for names in itertools.combinations(MODES, 3))


def game_commands() -> Iterator[str]:
    """Give seeded games. In a command, `;` separates runs that share a folder."""
    boards = ["/size:6x6", "/size:7x5", "/size:10x8", "/size:6x5 /wrap", "/level:level.txt",
              "/level:random /size:10x8", "/level:maze /size:8x8 /algorithm:wilson /wrap"]
    players = [f"/auto:{pilot}" for pilot in PILOTS] + ["/duel:1,2", "/duel:3,5", "/duel:6,4"]
    replayed = "/record:new.txt ; /replay:new.txt /print"
    for seed, (player, board) in enumerate(itertools.product(players, boards)):
        yield f"/bench {player} {board} /seed:{seed}00 /games:40 /json {replayed}"
        yield f"/bench {player} {board} /seed:{seed} /games:3 {replayed}"
    for seed, board in enumerate(boards):
        for bot in ["", "/duel:4", f"/duel /bot:{BOT}", "/nobaseline"]:
            yield f"/bench /bot:{BOT} {bot} {board} /seed:{seed} /games:2 /json {replayed}"
        yield f"/bench /bot:{BOT} {board} /seed:{seed} /games:2"
        yield f"/bench /duel:{7 + seed % 4},7 {board} /seed:{seed} /games:2 /json {replayed}"
        yield f"/tournament /duel:1,3,5 {board} /seed:{seed} /games:8 /json"
        yield (f"/tournament /duel:2,4 /bot:{BOT} /bot:./none {board} /games:1 /record:rounds"
               " ; /replay:rounds/2-4-1.txt /print")
    for level, wrap in itertools.product(LEVELS, ["", "/wrap"]):
        yield f"/check /level:{level} {wrap} /out:out.txt"
        for player in ["/auto:bfs", "/auto:cycle", "/duel:2,3"]:
            yield f"/bench {player} /level:{level} {wrap} /games:1 {replayed}"
    for algorithm, seed in itertools.product(ALGORITHMS, range(40)):
        extra = ["/solve /stats", "/out:out.svg", "/print", "/count:3 /out:out.pdf"][seed % 4]
        yield f"/maze /algorithm:{algorithm} /size:{2 + seed % 9}x7 /seed:{seed} {extra}"
    for sample in sorted(path.name for path in SAMPLES.glob("*.*")):
        # The word after `<` is the name under which a sample is put in the data folder.
        yield f"{sample}<last-game.txt ; /replay /print ; /check /level:data/last-game.txt"
        for name in ["scores", "progress", "settings", "kept-game", "kept-games"]:
            yield f"{sample}<{name}.txt ; /scores ; /resume"


def run(program: str, words: list[str], folder: Path) -> str:
    done = subprocess.run([program, *words], cwd=folder, input=b"5,4\n", capture_output=True,
                          env=os.environ | {"SNAKE_DATA_DIR": "data"}, timeout=600)
    text = b"exit %d\nstdout:\n%bstderr:\n%b" % (done.returncode, done.stdout, done.stderr)
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            text += b"file %b:\n%b" % (bytes(path.relative_to(folder)), path.read_bytes())
    return re.sub(r'(CPU time a game: |"cpu_seconds_per_game": )[\d.]+', r"\1N",
                  text.decode(errors="backslashreplace"))


def outcome(program: str, command: str, folder: Path) -> str:
    (folder / "data").mkdir(parents=True)
    for name, source in FILES.items():
        shutil.copyfile(source, folder / name)
    text = ""
    for step in command.split(" ; "):
        if "<" in step:
            sample, name = step.split("<")
            shutil.copyfile(SAMPLES / sample, folder / "data" / name)
        else:
            text += run(program, shlex.split(step), folder)
    shutil.rmtree(folder)
    # What a fresh seed gives cannot be compared, so the command runs again with a fixed one.
    if "/seed" not in command and re.search(r"Seed: \d+", text):
        return "a fresh seed\n" + outcome(program, command + " /seed:1", folder)
    return text


def main(old: str, new: str, wanted: str = "") -> int:
    old, new = os.path.abspath(old), os.path.abspath(new)
    every = dict.fromkeys([*switch_commands(), *game_commands()])
    commands = [command for command in every if wanted in command]
    if not commands:
        sys.exit(f"No command contains {wanted}.")
    differing = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "run"
        for program in old, new:
            listed = re.findall(r" /([a-z-]+)", outcome(program, "/?", folder))
            if missing := set(listed) - set(VALUES):
                sys.exit(f"VALUES lacks these switches of {program}: {' '.join(sorted(missing))}")
        for command in commands:
            before, after = (outcome(program, command, folder) for program in (old, new))
            if before != after:
                differing += 1
                diff = difflib.unified_diff(before.split("\n"), after.split("\n"), n=1)
                lines = (line.rstrip("\n")[:200] for line in itertools.islice(diff, 3, 15))
                print(f"snake {command}", *lines, sep="\n    ", flush=True)
    print(f"{differing} of {len(commands)} commands differ.")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else __doc__)
