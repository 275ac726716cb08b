#!/usr/bin/env python3
"""Usage: scripts/dev/check_headers.py [ROOT]

Fails when a file in docs/, src/ or tests/ uses a std:: name whose header comes
neither from it nor from one of our own headers. What one standard header
includes of another differs from library to library, so a compiler cannot tell.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

TABLE = Path(__file__).resolve().with_name("standard_names.txt")
FOLDERS = ("docs", "src", "tests")
INCLUDE_PATH = ("src", "tests")

# Comments and literals are matched too, so that a name inside one is passed over.
TOKEN = re.compile(
    r"""
      ^[ \t]*\#[ \t]*include[ \t]*(?P<include><[^>\n]*>|"[^"\n]*")
    | ^[ \t]*\#[ \t]*(?P<condition>if|endif)
    | //[^\n]* | /\*.*?\*/
    | (?: (?:u8|[uUL])?R"(?P<fence>[^(\s]*)\(.*?\)(?P=fence)"
        | "(?:\\.|[^"\\\n])*"
      ) (?P<text_suffix>sv?\b)?
    | '(?:\\.|[^'\\\n])*'
    | \d[\d'.]*(?P<time_suffix>h|min|s|ms|us|ns)\b
    | \d[\w'.]*
    | (?P<name>std\b(?:\s*::\s*\w+)*)
    | \w+
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def read_table() -> dict[str, list[str]]:
    """For each name, the headers that declare it."""
    table: dict[str, list[str]] = {}
    header = ""
    for word in re.sub("#.*", "", TABLE.read_text(encoding="utf-8")).split():
        if word.startswith("<"):
            header = word
        else:
            table.setdefault(word, []).append(header)
    return table


@cache
def scan(file: Path) -> tuple[list[str], dict[str, int]]:
    """A file's includes, and the first line of each standard name that it uses."""
    text = file.read_text(encoding="utf-8")
    includes = []
    uses: dict[str, int] = {}
    open_conditions = 0
    for token in TOKEN.finditer(text):
        name = ""
        if token["condition"]:
            open_conditions += 1 if token["condition"] == "if" else -1
        # An include under an #if is missing on some system.
        elif token["include"] and open_conditions == 0:
            includes.append(token["include"])
        elif token["name"]:
            name = "".join(token["name"].split())
        elif token["text_suffix"]:
            name = '""' + token["text_suffix"]
        elif token["time_suffix"]:
            name = "1" + token["time_suffix"]
        if name and name not in uses:
            uses[name] = text.count("\n", 0, token.start()) + 1
    return includes, uses


def includes_reached(start: Path, root: Path) -> set[str]:
    """All that a file includes, itself or through our own headers."""
    reached = set()
    files = [start]
    for file in files:
        folders = [file.parent, *(root / folder for folder in INCLUDE_PATH)]
        for include in scan(file)[0]:
            reached.add(include)
            if include.startswith('"'):
                places = ((folder / include[1:-1]).resolve() for folder in folders)
                ours = next(filter(Path.is_file, places), None)
                if ours and ours not in files:
                    files.append(ours)
    return reached


def headers_of(name: str, table: dict[str, list[str]]) -> list[str]:
    """std::string::npos comes with std::string, and so on."""
    parts = name.removeprefix("std::").split("::")
    while parts and "::".join(parts) not in table:
        parts.pop()
    return table.get("::".join(parts), [])


def faults(file: Path, root: Path, table: dict[str, list[str]]) -> Iterator[str]:
    reached = includes_reached(file, root)
    for name, line in scan(file)[1].items():
        place = f"{file.relative_to(root).as_posix()}:{line}"
        headers = headers_of(name, table)
        if not headers:
            yield f"{place}: {name} is no name in scripts/dev/{TABLE.name}"
        elif reached.isdisjoint(headers):
            yield f"{place}: {name} needs {' or '.join(headers)}"


def main() -> int:
    root = Path(sys.argv[1]).resolve() if sys.argv[1:] else TABLE.parents[2]
    files = sorted(
        file
        for folder in FOLDERS
        for file in (root / folder).rglob("*")
        if file.suffix in (".cpp", ".h")
    )
    if not files:
        sys.exit(f"There is no C++ in docs/, src/ or tests/ of {root}")
    table = read_table()
    found = [fault for file in files for fault in faults(file, root, table)]
    print("\n".join(found) or f"All {len(files)} files include what they use.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
