#!/usr/bin/env bash
# Usage: scripts/dev/fuzz.sh [SECONDS [PARSER...]]
# Fuzzes each parser of tests/support/parsers.h with libFuzzer and the sanitizers, by default
# for five minutes.
set -euo pipefail

cd "$(dirname "$0")/../.."
source scripts/packages.sh
need cmake ninja-build clang-19 libclang-rt-19-dev libmsgsl-dev libgtest-dev

seconds=${1-300}
# To libFuzzer, 0 or a word means for ever.
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "Usage: scripts/dev/fuzz.sh [SECONDS [PARSER...]]"

cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build --preset fuzz
fuzzer=build/fuzz/tests/snake_fuzzer
work=build/fuzz/runs

known=$(env -u SNAKE_PARSER "$fuzzer")
parsers=("${@:2}")
((${#parsers[@]})) || mapfile -t parsers <<<"$known"
for parser in "${parsers[@]}"; do
    grep -qxFe "$parser" <<<"$known" || fail "There is no parser $parser. There are: ${known//$'\n'/, }"
done

status=0
for parser in "${parsers[@]}"; do
    mkdir -p "$work/$parser"
    if SNAKE_PARSER=$parser "$fuzzer" "-max_total_time=$seconds" -timeout=20 \
        "-artifact_prefix=$work/$parser-" "$work/$parser" tests/samples 2>"$work/$parser.log"; then
        say "$parser: $(tail -n 1 "$work/$parser.log")"
    else
        say "$parser: FAILED, see $work/$parser.log"
        status=1
    fi
done
exit "$status"
