# shellcheck shell=bash
# Sourced by the other scripts: `need PACKAGE...` installs those Debian packages that are missing.

say() {
    echo "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

# Looks for what a package provides, so that a copy from elsewhere counts too.
is_present() {
    case $1 in
    ninja-build) command -v ninja ;;
    gnuplot-nox) command -v gnuplot ;;
    libclang-rt-19-dev | python3-pyte | python3-pil) dpkg -s "$1" 2>&1 ;;
    fonts-urw-base35) fc-list -q 'Nimbus Sans' 2>&1 ;;
    fonts-noto-cjk) fc-list -q 'Noto Sans CJK SC' 2>&1 ;;
    poppler-utils) command -v pdftoppm ;;
    poppler-data) [[ -d /usr/share/poppler/cMap ]] ;;
    # Without it, Debian's Wine fails to start a program now and then: its heap is in the way.
    wine64-preloader) dpkg -s "$1" 2>&1 || ! command -v apt-get ;;
    nsnake) [[ -e /usr/games/nsnake ]] ;;
    time) [[ -e /usr/bin/time ]] ;;
    xvfb) command -v xvfb-run ;;
    imagemagick) command -v import ;;
    librsvg2-bin) command -v rsvg-convert ;;
    fonts-dejavu-core) [[ -e /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf ]] ;;
    g++-mingw-w64-x86-64-posix) command -v x86_64-w64-mingw32-g++{-posix,} ;;
    # Where there is no apt, CMake finds or fetches these libraries.
    libmsgsl-dev) [[ -e /usr/include/gsl/narrow ]] || ! command -v apt-get ;;
    libgtest-dev) [[ -e /usr/include/gtest/gtest.h ]] || ! command -v apt-get ;;
    *) command -v "$1" ;;
    esac >/dev/null
}

need() {
    local package missing=()
    for package in "$@"; do
        is_present "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    command -v apt-get >/dev/null ||
        fail "This system has no apt-get. Install its packages for: ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "There is no sudo. As root, run:" \
            "apt-get update && apt-get install --no-install-recommends ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi

    say "Installing with apt-get: ${missing[*]}"
    # One unreachable source fails the update, yet the others may have all that is needed.
    "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; trying to install anyway."
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        fail "Could not install: ${missing[*]}"
}

# All that the presets with GCC need. libgtest-dev brings the sources with it.
need_all_builds() {
    need cmake ninja-build g++ g++-mingw-w64-x86-64-posix libmsgsl-dev libgtest-dev "$@"
}

need_linters() {
    need_all_builds clang-format-19 clang-tidy-19 shellcheck flake8 mypy python3
}
