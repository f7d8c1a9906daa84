#!/bin/sh
# Redraws every PNG of the app icon from icon.svg. Needs rsvg-convert.
set -eu
cd "$(dirname "$0")/.."

draw() { # file, side in pixels, the tile's share of the side in percent
    tile=$(($2 * $3 / 100))
    margin=$((($2 - tile) / 2))
    rsvg-convert --background-color '#33502a' --page-width "$2" --page-height "$2" \
        --width "$tile" --height "$tile" --left "$margin" --top "$margin" --output "$1" icon.svg
}

draw icon.png 1024 80
# Android masks a native icon harder than a web one.
draw icon_android.png 1024 58
draw web/icons/icon-180.png 180 82
draw web/icons/icon-192.png 192 82
draw web/icons/icon-512.png 512 82
# Android may crop this one to a circle of 80% of its side.
draw web/icons/maskable-512.png 512 70
