#!/bin/sh
# Makes, plays, edits and exports a game with slat.exe, and then saves and continues in that game.
# It needs a display. Its screenshots are left in build/windows/maker.
set -eu

linux=$PWD/build/slat
work=$PWD/build/windows/maker
saves="$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/slat/saves"
rm -rf "$work" "${saves%/saves}"
mkdir -p "$work/Zoë's 城"
cp build/windows/slat.exe "$work/Zoë's 城"
cd "$work/Zoë's 城"
export SDL_AUDIODRIVER=dummy

await() {
    for _ in $(seq 300); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    echo "This never came true: $*" >&2
    cat log >&2
    exit 1
}

# launch TITLE PROGRAM [WORD...]
launch() {
    title=$1
    shift
    wine "$@" >log 2>&1 &
    program=$!
    await focus
}

focus() {
    xdotool search --onlyvisible --name "$title" windowfocus
}

screenshots() {
    find . -name 'slat-*.png' | wc -l
}

has_new_screenshot() {
    focus && xdotool key F12 sleep 1 && [ "$(screenshots)" -gt "$before" ]
}

# A screenshot shows that the window is ready, and has read the keys before it.
press() {
    for key; do xdotool key "$key" sleep 0.5; done
    before=$(screenshots)
    await has_new_screenshot
}

# It must have failed, and be waiting in a box.
dismiss_box() {
    await is_dismissed
    if wait "$program"; then exit 1; fi
}

is_dismissed() {
    focus || return 0
    xdotool key Return sleep 1
    return 1
}

walk() {
    xdotool keydown w sleep 1 keyup w sleep 1
}

quit() {
    xdotool key alt+F4
    wait "$program"
}

fetch_save() {
    cp "$saves"/*/quick.sav saved.sav
}

# quick_save PROGRAM: prints the place and the tick that were saved, as Linux reads them.
quick_save() {
    rm -f "$saves"/*/quick.sav
    xdotool key F5
    await fetch_save
    printf 'load saved.sav\nprint\n' | "$linux" simulate "$1" --script - | jq -c '{at, tick}'
}

wine slat.exe new 'Mön' >/dev/null
# A whole path with backslashes is what Explorer gives for a folder that is dropped on a program.
launch 'My Level - Slat' slat.exe "$(wine winepath --windows "$PWD/Mön")"
press
walk
press
sed -i 's/^name: .*/name: Château\nicon: banner.png\nwindow_name: Château 城/; s/^floor: .*/floor: brick.png/' Mön/level.yaml
await grep "reloaded .*Zoë's 城/Mön/level.yaml" log
title=Château
press
quit
echo "A new level plays, and reloads on save"

# `start` gives it a console of its own, as Explorer does.
echo 'grid: [' >bad.yaml
launch '^Slat$' start /wait slat.exe bad.yaml
dismiss_box
echo "A bad level that is dropped on it brings a box"

wine slat.exe export 'Mön' -o 'Château.exe' >/dev/null
"$linux" export 'Mön' --player slat.exe -o from-linux.exe >/dev/null
cmp Château.exe from-linux.exe
unzip -tq Château.exe >/dev/null
tr -d '\0' <Château.exe | LC_ALL=C grep -a 'ProductNameCh.teau ' >/dev/null
x86_64-w64-mingw32-objdump -p Château.exe | grep -q 'Subsystem.*Windows GUI'
wine Château.exe --notices >notices.txt
grep -q 'GNU LESSER GENERAL PUBLIC LICENSE' notices.txt
if wine slat.exe studio -o studio.html; then grep -q '= preact =' notices.txt; fi
rm -r Mön slat.exe from-linux.exe

launch Château Château.exe
press
press Return Return
walk
saved=$(quick_save Château.exe)
quit
launch Château Château.exe
press
press Return
continued=$(quick_save Château.exe)
quit
echo "The exported game saved $saved, and went on to $continued"
echo "$saved $continued" | jq -es '.[0].at[0] > 3 and .[1].at == .[0].at and .[1].tick > .[0].tick' >/dev/null

# A byte of the first file in its zip is spoilt.
offset=$(unzip -Zv Château.exe | awk '/offset of local header/ { print $NF + 60; exit }')
cp Château.exe broken.exe
printf spoilt | dd of=broken.exe bs=1 seek="$offset" conv=notrunc status=none
launch broken.exe broken.exe
dismiss_box
grep -q damaged log
head -c -3000 Château.exe >short.exe
launch short.exe short.exe
dismiss_box
grep -q 'cut short' log
echo "A game that is damaged or cut short says so in a box"
