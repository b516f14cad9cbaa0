#!/bin/sh
# Put this copy of Sudoku Lab in your menu, with its icons and file types. --remove takes it out.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/sudoku-lab.desktop
cd "$here/share"

add() {
    mkdir -p "$data"
    find . -type f -exec cp --parents {} "$data" \;
    # A desktop entry escapes twice: once within the quotes, and once as a string.
    command=$(printf %s "$here/sudoku-gui" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$entry"; printf 'Exec="%s" %%f\n' "$command"; } >"$data/$entry"
    echo "Sudoku Lab is in your menu. Run this again if you move its folder."
}

remove() {
    find . -type f | while read -r file; do rm -f "$data/$file"; done
    echo "Sudoku Lab has left your menu. You can now delete $here."
}

refresh() {
    if command -v "$1" >/dev/null && [ -d "$2" ]; then "$1" "$2"; fi
}

case ${1-} in
    "") add ;;
    --remove) remove ;;
    *) echo "usage: $0 [--remove]" >&2; exit 2 ;;
esac
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
