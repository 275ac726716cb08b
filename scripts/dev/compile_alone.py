#!/usr/bin/env python3
"""Shows that each source, and each header of src/, compiles on its own.

Visual Studio builds them so, and a unity build hides a missing include.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def commands_of(preset: str, build: Path) -> dict[Path, str]:
    """The command for each of our files. A header's unit goes by the header's name."""
    subprocess.run(
        ["cmake", "-S", str(ROOT), "-B", str(build), "--preset", preset]
        + ["-DCMAKE_UNITY_BUILD=OFF", "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"]
        + ["-DSNAKE_WERROR=ON"],
        stdout=subprocess.DEVNULL,
        check=True,
    )
    header_units = build / "src/alone"
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_bytes()):
        file = Path(entry["file"])
        if file.is_relative_to(header_units):
            file = ROOT / "src" / file.relative_to(header_units).with_suffix(".h")
        if file.is_relative_to(ROOT) and file.suffix in (".cpp", ".h"):
            commands[file] = entry["command"]
    return commands


def compiles(command: str) -> bool:
    return subprocess.run([*shlex.split(command), "-fsyntax-only"]).returncode == 0


def affected_since(commit: str) -> set[Path]:
    names = subprocess.check_output([ROOT / "scripts/dev/affected.py", commit], cwd=ROOT, text=True)
    return {ROOT / name for name in names.splitlines()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--since", metavar="COMMIT", help="only the files that affected.py lists")
    parser.add_argument("folders", metavar="FOLDER", nargs="*", default=["docs", "src", "tests"])
    arguments = parser.parse_args()
    folders = [ROOT / folder for folder in arguments.folders]
    with tempfile.TemporaryDirectory() as work:
        linux = commands_of("linux", Path(work, "linux"))
        # A portable file is read once, unless Windows sees other lines of it.
        windows = {
            file: command
            for file, command in commands_of("mingw", Path(work, "mingw")).items()
            if file not in linux or b"_WIN32" in file.read_bytes()
        }
        units = [
            (file, command)
            for file, command in (*linux.items(), *windows.items())
            if any(map(file.is_relative_to, folders))
        ]
        if not units:
            sys.exit("These folders have no file of any build.")
        if arguments.since is not None:
            affected = affected_since(arguments.since)
            units = [(file, command) for file, command in units if file in affected]
        commands = [command for _, command in units]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            passed = sum(pool.map(compiles, commands))
    print(f"{passed} of {len(commands)} files compile alone.")
    return 0 if passed == len(commands) else 1


if __name__ == "__main__":
    sys.exit(main())
