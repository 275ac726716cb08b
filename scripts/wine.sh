#!/bin/sh
# Usage: scripts/wine.sh PROGRAM [ARGUMENT...]
# Runs a Windows program under Wine, quietly, and leaves the user's own ~/.wine alone.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
export WINEPREFIX="${SNAKE_WINE_PREFIX:-$root/build/mingw/wine}"
export WINEDEBUG=-all
# Without a UTF-8 locale, Wine cannot open a file whose name is not ASCII.
[ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8
# No offers to download Mono and Gecko, and no entries in the desktop's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# Wine's services outlive the program, so start them apart from the caller's pipes, or whoever
# reads those waits for them. wineserver fails when it already runs; it ends after 20 idle seconds.
mkdir -p "$WINEPREFIX"
flock --close "$WINEPREFIX" sh -c 'if wineserver -p20; then DISPLAY= wine wineboot; fi' \
    </dev/null >>"$WINEPREFIX/boot.log" 2>&1 || {
    echo "Wine did not start: see $WINEPREFIX/boot.log" >&2
    exit 1
}

exec wine "$@"
