#!/bin/sh
# Puts Footprint Manor in this user's applications menu. Run it again after moving this folder.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/footprint-manor.desktop"
    # Path takes any folder name as it is, where Exec would need it quoted twice over.
    printf 'Path=%s\nIcon=%s\n' "$here" "$here/footprint-manor.svg" | sed 's/\\/\\\\/g'
    echo 'Exec=env ./footprint-manor'
} >"$menu/footprint-manor.desktop"
echo "Footprint Manor is in the menu. To take it out, delete $menu/footprint-manor.desktop"
