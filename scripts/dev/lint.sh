#!/usr/bin/env bash
# Usage: scripts/dev/lint.sh [--fix] [--since COMMIT] [FOLDER...]
# Checks the C++ with clang-format and clang-tidy, the scripts with shellcheck, and the Python
# with flake8 and mypy.
# --fix reformats first. Folders, named from the top of the repository, narrow the C++ checks.
# --since narrows clang-tidy to the units that hold a file which affected.py lists, and
# shortens the static analyzer's search.
set -euo pipefail

cd "$(dirname "$0")/../.."
source scripts/packages.sh
need_linters

usage="Usage: lint.sh [--fix] [--since COMMIT] [FOLDER...]"
format=(--dry-run --Werror)
if [[ ${1-} == --fix ]]; then
    shift
    format=(-i)
fi
unset since
if [[ ${1-} == --since ]]; then
    (($# > 1)) || fail "$usage"
    need git
    since=$2
    shift 2
fi
(($#)) || set -- docs src tests
for folder in "$@"; do
    [[ -d $folder ]] || fail "There is no folder $folder. $usage"
done
mapfile -t folders < <(realpath --relative-to=. "$@")
mapfile -t files < <(find "${folders[@]}" -name '*.cpp' -o -name '*.h')
((${#files[@]})) || fail "There is no C++ in: $*"

status=0

say "== clang-format"
clang-format-19 "${format[@]}" "${files[@]}" || status=1

say "== shellcheck"
find .ci/run scripts tests \( -path .ci/run -o -name '*.sh' \) -exec shellcheck -x {} + || status=1

say "== flake8 and mypy"
mapfile -t python < <(find docs scripts tests -name '*.py')
flake8 docs/bot.py || status=1 # A reader copies it, so it keeps to the default width.
flake8 --max-line-length=100 "${python[@]}" || status=1
mypy --strict --cache-dir=/dev/null "${python[@]}" || status=1

say "== clang-tidy"
# A folder for each run, so that two can go at once. It is in the tree, to find .clang-tidy.
mkdir -p build
work=$(mktemp -d "$PWD/build/lint.XXXXXX")
trap 'rm -rf "$work"' EXIT
for preset in linux mingw; do
    cmake --preset "$preset" -B "$work/$preset" -DCMAKE_UNITY_BUILD=OFF --log-level=WARNING >/dev/null
done
printf '%s\n' "${files[@]}" >"$work/files"
tidy=(clang-tidy-19 --quiet)
if [[ -v since ]]; then
    scripts/dev/affected.py "$since" >"$work/affected"
    # The static analyzer's default, 225,000 steps a function, takes most of clang-tidy's time.
    steps=25000
    say "The static analyzer stops at $steps steps a function."
    tidy+=("--extra-arg="{-Xclang,-analyzer-config,-Xclang,"max-nodes=$steps"})
else
    cp "$work/files" "$work/affected"
fi
cmake "-DWORK=$work" -P scripts/dev/LintUnits.cmake

own_files="/($(IFS='|' && echo "${folders[*]}"))/"
own_files=${own_files//\//(/|/./)} # An include path may end in a dot.
# The units with the most files go first, so that no core is left with a long one at the end.
find "$work/units" -name UnifiedSource.cpp -printf '%s %p\0' | sort -zrn | cut -zd' ' -f2- |
    xargs -0 -r -n1 -P"$(nproc)" "${tidy[@]}" "--header-filter=$own_files" || status=1

((status == 0)) || fail "Lint failed. scripts/dev/lint.sh --fix mends the formatting."
say "Lint passed."
