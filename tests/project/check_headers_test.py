#!/usr/bin/env python3
"""Tries scripts/dev/check_headers.py on small trees, sound and faulty."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "scripts/dev/check_headers.py"
OUR_HEADERS = {
    "src/base/inner.h": '#include <vector>\n#include "base/outer.h"\n',
    "src/base/outer.h": '#include "inner.h"\n',
    "tests/support/helpers.h": "#include <map>\n",
}


class CheckHeaders(unittest.TestCase):
    def check(self, file: str, text: str) -> tuple[int, str]:
        with tempfile.TemporaryDirectory() as root:
            for name, content in {**OUR_HEADERS, file: text}.items():
                path = Path(root, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(content, encoding="utf-8")
            run = subprocess.run(
                [sys.executable, CHECK, root], stdout=subprocess.PIPE, text=True
            )
        return run.returncode, run.stdout

    def expect_sound(self, text: str) -> None:
        status, said = self.check("tests/a.cpp", text)
        self.assertEqual(status, 0, said)

    def expect_fault(self, text: str, words: str, file: str = "src/a.cpp") -> None:
        status, said = self.check(file, text)
        self.assertEqual(status, 1, text)
        self.assertRegex(said, f"^{file}:.*{words}")

    def test_every_kind_of_file_needs_its_headers(self) -> None:
        for file in ("src/ui/a.h", "src/console/win32/a.cpp", "tests/e2e/a.cpp", "docs/a.cpp"):
            self.expect_fault(
                "#include <algorithm>\nstd::back_inserter(v);",
                "2: std::back_inserter needs <iterator>",
                file,
            )

    def test_our_own_headers_supply_theirs(self) -> None:
        self.expect_sound('#include "base/outer.h"\nstd::vector<int> v;')
        self.expect_sound('#include "support/helpers.h"\nstd::map<int, int> m;')

    def test_no_other_include_counts(self) -> None:
        for include in (
            "#include <gtest/gtest.h>",
            "// #include <string>",
            "#ifdef _WIN32\n#include <string>\n#endif",
        ):
            self.expect_fault(include + "\nauto n = std::string::npos;", "<string>")

    def test_any_header_that_declares_a_name_will_do(self) -> None:
        self.expect_sound("#include <cmath>\nstd::abs(1);")
        self.expect_sound("#if A\n#endif\n#include <cstdlib>\nstd::abs(1);")

    def test_ranges_come_from_several_headers(self) -> None:
        self.expect_fault("#include <ranges>\nstd::ranges::sort(v);", "<algorithm>")
        self.expect_fault("#include <algorithm>\nv | std::views::keys;", "<ranges>")

    def test_literals_need_headers(self) -> None:
        self.expect_fault("wait(1'000ms);", "<chrono>")
        self.expect_fault('say("a"s);', "<string>")
        self.expect_fault('say(R"(a)"sv);', "<string_view>")

    def test_a_name_that_is_not_in_the_table_fails(self) -> None:
        for text in ("std::novel();", "std::ranges::novel();", "using namespace std;"):
            self.expect_fault(text, "is no name in")

    def test_comments_and_strings_are_not_code(self) -> None:
        self.expect_sound('// std::map\n/* 5ms\n*/ f("std::set", u8R"x()" std::map)x");')
        self.expect_fault("f('\"', 1'0, \"//\", std::cout, '\"');", "<iostream>")


if __name__ == "__main__":
    unittest.main()
