#!/bin/sh
# Installs those of the named Debian packages that are missing, and says which. On a system without
# apt it installs nothing, and points to the manual.
#
#   install-packages.sh PACKAGE...
set -eu

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian or Ubuntu, so no packages are installed for you. See docs/install.md." >&2
  exit 0
fi

missing=
for package; do
  dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing with apt:$missing" >&2
sudo=
if [ "$(id -u)" != 0 ]; then
  sudo=sudo
  if ! command -v sudo >/dev/null; then
    echo "That needs root, and there is no sudo. As root, run: apt-get install$missing" >&2
    exit 1
  fi
fi
# One broken source fails the update, and the packages may be there all the same.
$sudo apt-get update -qq >&2 || true
# shellcheck disable=SC2086 # The list is meant to be split.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $missing >&2
