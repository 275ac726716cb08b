#!/usr/bin/env python3
"""Tries scripts/dev/affected.py on a small repository, with one kind of change at a time."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/dev/affected.py"
TREE = {
    "docs/example.cpp": '#include "low/outer.h"\n',
    "src/high/apart.cpp": "#include <vector>\n",
    "src/high/system.cpp": '#ifdef _WIN32\n  #  include "../low/system.h"\n#endif\n',
    "src/low/inner.h": '#include "low/outer.h"\n',
    "src/low/outer.h": '#include "inner.h"\n',
    "src/low/system.h": "// Only one system sees this.\n",
    "src/version.h": "",
    "tests/low/outer_test.cpp": '#include "support/helpers.h"\n',
    "tests/support/helpers.h": "#include <low/outer.h>\n",
}
# Neither the user's settings nor the variables of a git hook may reach the test's repository.
ENVIRONMENT = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}


class Affected(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        self.git("init")
        for file, text in TREE.items():
            self.append(file, text)
        self.commit()
        self.git("branch", "base")

    def output_of(self, *command: str) -> str:
        return subprocess.run(
            command, cwd=self.root, env=ENVIRONMENT, capture_output=True, text=True, check=True
        ).stdout

    def git(self, *arguments: str) -> None:
        self.output_of("git", "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments)

    def append(self, file: str, text: str = "// Changed.\n") -> None:
        path = self.root / file
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as stream:
            stream.write(text)

    def commit(self) -> None:
        self.git("add", "--all")
        self.git("commit", "--message=Change")

    def select(self, *arguments: str) -> str:
        return self.output_of(sys.executable, str(SCRIPT), *arguments)

    def expect_only(self, *files: str) -> None:
        self.assertEqual(self.select("base").splitlines(), sorted(files))
        self.assertEqual(self.select("--why-all", "base"), "")

    def expect_all(self, reason: str, base: str = "base") -> None:
        self.assertEqual(self.select(base).splitlines(), sorted(TREE))
        self.assertIn(reason, self.select("--why-all", base))

    def test_a_page_of_the_manual_affects_nothing(self) -> None:
        self.append("docs/playing.md")
        self.expect_only()

    def test_every_commit_since_the_base_counts(self) -> None:
        for file in ("src/high/apart.cpp", "docs/example.cpp", "README.md"):
            self.append(file)
            self.commit()
        self.expect_only("src/high/apart.cpp", "docs/example.cpp")

    def test_uncommitted_and_new_files_count(self) -> None:
        self.append("src/high/apart.cpp")
        self.append("src/high/né w.cpp")
        self.expect_only("src/high/apart.cpp", "src/high/né w.cpp")

    def test_a_header_affects_all_that_reach_it(self) -> None:
        self.append("src/low/inner.h")
        self.expect_only(
            "docs/example.cpp",
            "src/low/inner.h",
            "src/low/outer.h",
            "tests/low/outer_test.cpp",
            "tests/support/helpers.h",
        )

    def test_an_include_under_a_condition_counts(self) -> None:
        self.append("src/low/system.h")
        self.expect_only("src/high/system.cpp", "src/low/system.h")

    def test_a_moved_header_affects_what_includes_its_old_name(self) -> None:
        self.git("mv", "src/low/system.h", "src/low/moved.h")
        self.commit()
        self.expect_only("src/high/system.cpp", "src/low/moved.h")

    def test_a_new_version_affects_all_even_from_an_earlier_commit(self) -> None:
        for file in ("src/version.h", "README.md"):
            self.append(file)
            self.commit()
        self.expect_all("src/version.h changed")

    def test_a_release_tag_affects_all(self) -> None:
        self.git("tag", "experiment")
        self.expect_only()
        self.git("tag", "v1.0.0")
        self.expect_all("release v1.0.0")

    def test_the_settings_of_the_checks_affect_all(self) -> None:
        for file in (
            ".clang-tidy",
            "tests/.clang-tidy",
            "CMakePresets.json",
            "src/CMakeLists.txt",
            "scripts/cmake/Compiler.cmake",
            "scripts/dev/lint.sh",
        ):
            self.append(file)
            self.expect_all(f"{file} changed")
            (self.root / file).unlink()

    def test_without_usable_history_all_is_affected(self) -> None:
        self.expect_all("no commit", base="")
        self.expect_all("cannot compare", base="1" * 40)
        self.expect_all("cannot compare", base="src")
        shutil.rmtree(self.root / ".git")
        self.expect_all("cannot compare")


if __name__ == "__main__":
    unittest.main()
