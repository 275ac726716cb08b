#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [SECONDS [PARSER...]]
# Fuzzes each parser with libFuzzer and the sanitizers, by default for five minutes.
set -euo pipefail

cd "$(dirname "$0")/.."
source scripts/packages.sh
need clang-19 libclang-rt-19-dev libmsgsl-dev

seconds=${1-300}
parsers=("${@:2}")
((${#parsers[@]})) || parsers=(switches sizes levels recordings scores keys)

work=build/fuzz
mkdir -p "$work"
# One translation unit builds much faster than thirty.
printf '#include "%s"\n' src/{base,maze,game,autopilot,autopilot/planner}/*.cpp \
    src/storage/{*_format,score_table}.cpp src/app/{options,switches}.cpp \
    src/platform/key_decoder.cpp tests/tools/fuzzer.cpp >"$work/all.cpp"
clang++-19 -std=c++20 -O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer,address,undefined \
    -fno-sanitize-recover=all -I. -Isrc -Itests "$work/all.cpp" -o "$work/fuzzer"

status=0
for parser in "${parsers[@]}"; do
    mkdir -p "$work/$parser"
    if SNAKE_PARSER=$parser "$work/fuzzer" "-max_total_time=$seconds" -timeout=20 \
        "-artifact_prefix=$work/$parser-" "$work/$parser" tests/samples 2>"$work/$parser.log"; then
        say "$parser: $(tail -n 1 "$work/$parser.log")"
    else
        say "$parser: FAILED, see $work/$parser.log"
        status=1
    fi
done
exit "$status"
