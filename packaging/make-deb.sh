#!/usr/bin/env bash
# Packs a built cubesight, with its man pages, completions and manual, for the system that it was built on.
#
#   make-deb.sh BINARY FOLDER
set -euo pipefail
umask 022
[[ $# == 2 ]] || { echo "usage: ${0##*/} BINARY FOLDER" >&2; exit 2; }
binary=$(realpath -e -- "$1") folder=$(realpath -m -- "$2")
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/cubesight
share=$root/usr/share

install -D --strip "$binary" "$root/usr/bin/cubesight"
"$binary" man --folder "$share/man/man1" >/dev/null
gzip -9n "$share"/man/man1/*
for place in bash:bash-completion/completions/cubesight zsh:zsh/vendor-completions/_cubesight \
  fish:fish/vendor_completions.d/cubesight.fish; do
  "$binary" completions "${place%%:*}" | install -D -m 644 /dev/stdin "$share/${place#*:}"
done
packaging/desktop-entry.sh "$share"
mkdir -p "$share/doc/cubesight"
cp -r --no-preserve=mode README.md docs samples "$share/doc/cubesight"
packaging/copyright.sh >"$share/doc/cubesight/copyright"

# dpkg-shlibdeps names the packages of the libraries that the program links. It wants these to exist.
mkdir -p "$root/DEBIAN" "$folder"
touch "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/cubesight")
version=$("$binary" --version)
{
  echo "Package: cubesight"
  echo "Version: ${version#cubesight }"
  echo "Architecture: $(dpkg --print-architecture)"
  echo "Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f1)"
  echo "Depends: ${depends#shlibs:Depends=}"
  cat packaging/control
} >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "$folder"
