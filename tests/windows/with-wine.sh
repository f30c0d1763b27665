#!/bin/sh
# with-wine.sh COMMAND...: runs it with a Wine of the build's own, whose user's name is not ASCII.
set -eu

export WINEPREFIX="$PWD/build/wine" WINEDEBUG=-all LC_ALL=C.UTF-8 USER=Zoë
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkdir -p "$WINEPREFIX"
# Started here, Wine's services hold no pipe of the command's open, and are not started again.
wineserver --persistent
trap 'wineserver --kill; wineserver --wait' EXIT
wine wineboot >"$WINEPREFIX/boot.log" 2>&1
"$@"
