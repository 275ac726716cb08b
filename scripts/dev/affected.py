#!/usr/bin/env python3
"""Lists the C++ files that the change since a commit can affect, one a line.

A file is affected if it changed, or if it includes one that changed, directly
or not. Uncommitted work counts. Run it from the top of the repository.
"""

import argparse
import os
import re
import subprocess
import sys
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

FOLDERS = ("docs", "src", "tests")
INCLUDE_PATH = ("src", "tests")
# An include under an #if counts too, since some system sees it.
INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)', re.MULTILINE)
VERSION = "src/version.h"
# These can change the verdict on a file that stays the same.
SETTINGS = (
    "*.clang-tidy",
    "*CMakeLists.txt",
    ".ci/run",
    "CMakePresets.json",
    "scripts/cmake/*",
    "scripts/dev/LintUnits.cmake",
    "scripts/dev/affected.py",
    "scripts/dev/compile_alone.py",
    "scripts/dev/lint.sh",
)


def git(*arguments: str) -> str:
    return subprocess.run(["git", *arguments], capture_output=True, text=True, check=True).stdout


@cache
def changed_since(base: str) -> set[str]:
    # A moved file counts under both names, for something may still include the old one.
    tracked = git("diff", "-z", "--name-only", "--no-renames", f"{base}^{{commit}}", "--")
    new = git("ls-files", "-z", "--others", "--exclude-standard")
    return set((tracked + new).split("\0"))


def reason_for_all(base: str) -> str:
    """Why every file must be checked, or nothing if the affected ones will do."""
    if not base:
        return "no commit was named"
    try:
        changed = changed_since(base)
    except subprocess.CalledProcessError as error:
        return f"git cannot compare with {base}: " + str(error.stderr).partition("\n")[0]
    if tags := git("tag", "--points-at", "HEAD", "--list", "v*").split():
        return f"this is the release {tags[0]}"
    for file in sorted(changed):
        if file == VERSION or any(fnmatch(file, pattern) for pattern in SETTINGS):
            return f"{file} changed since {base}"
    return ""


@cache
def included_by(file: str) -> set[str]:
    """Every place where the file's includes are looked for, so that a removed header counts."""
    if not os.path.isfile(file):
        return set()
    return {
        os.path.normpath(os.path.join(folder, os.fsdecode(name)))
        for name in INCLUDE.findall(Path(file).read_bytes())
        for folder in (os.path.dirname(file), *INCLUDE_PATH)
    }


def inputs_of(file: str) -> set[str]:
    inputs = {file}
    unread = [file]
    while unread:
        new = included_by(unread.pop()) - inputs
        inputs |= new
        unread.extend(new)
    return inputs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument(
        "--why-all",
        action="store_true",
        help="print only why every file must be checked, or nothing if there is no need",
    )
    arguments = parser.parse_args()
    base = arguments.commit

    files = sorted(
        file.as_posix()
        for folder in FOLDERS
        for file in Path(folder).rglob("*")
        if file.suffix in (".cpp", ".h")
    )
    if not files:
        sys.exit("There is no C++ here. Run this from the top of the repository.")

    reason = reason_for_all(base)
    if arguments.why_all:
        print(reason, end="")
        return
    if reason:
        affected = files
        print(f"Every C++ file counts as affected: {reason}", file=sys.stderr)
    else:
        affected = [file for file in files if inputs_of(file) & changed_since(base)]
        share = f"{len(affected)} of {len(files)}"
        print(f"The change since {base} affects {share} C++ files.", file=sys.stderr)
    for file in affected:
        print(file)


if __name__ == "__main__":
    main()
