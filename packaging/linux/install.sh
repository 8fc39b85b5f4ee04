#!/bin/sh
# Adds the gdviz in this folder to your applications menu, and opens .gdviz files with it.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/gdviz.desktop
icon=$data/icons/hicolor/scalable/apps/gdviz.svg
type=$data/mime/packages/gdviz.xml

fail() {
    printf '%s\n' "$1" >&2
    exit 2
}

case $* in
"")
    [ -x "$here/gdviz" ] || fail "Run the install.sh that is in the bundle, beside gdviz."
    case $here in
    *[\"\`\$\\%=]*) fail "A menu entry cannot start a path with \" \` \$ \\ % or =. Move this folder." ;;
    esac
    install -D -m 644 "$here/gdviz.svg" "$icon"
    install -D -m 644 "$here/gdviz.xml" "$type"
    mkdir -p "$data/applications"
    {
        grep -v '^Exec=' "$here/gdviz.desktop"
        printf 'Exec="%s/gdviz" %%f\n' "$here"
    } >"$entry"
    echo "gdviz is in your applications menu. If you move this folder, run this again."
    ;;
--remove)
    rm -f "$entry" "$icon" "$type"
    echo "gdviz is out of your applications menu. You can delete this folder."
    ;;
*) fail "Usage: install.sh [--remove]" ;;
esac

refresh() {
    if ! command -v "$1" >/dev/null; then
        echo "$1 is missing, so a double click may not open .gdviz files." >&2
    elif [ -d "$2" ]; then
        "$1" "$2"
    fi
}
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
