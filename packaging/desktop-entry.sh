#!/usr/bin/env bash
# Puts cubesight's entry and icon where a desktop finds them.
#
#   desktop-entry.sh SHARE_FOLDER [PROGRAM]
#
# PROGRAM is for one that a desktop's PATH may lack.
set -euo pipefail
[[ $# == 1 || $# == 2 ]] || { echo "usage: ${0##*/} SHARE_FOLDER [PROGRAM]" >&2; exit 2; }
here=$(dirname "$0") entry=$1/applications/cubesight.desktop
install -D -m 644 "$here/cubesight.svg" "$1/icons/hicolor/scalable/apps/cubesight.svg"
install -D -m 644 "$here/cubesight.desktop" "$entry"
if [[ $# == 2 ]]; then
  sed -i '/^Exec=/d' "$entry"
  printf 'Exec="%s" start\n' "$2" >>"$entry"
fi
