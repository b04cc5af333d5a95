#!/usr/bin/env bash
# Prints the copyright file of a binary package: our licence, the embedded fonts', and the crates that are built in.
set -euo pipefail
cd "$(dirname "$0")/.."

echo "cubesight is under the MIT licence below or, at your choice, the Apache License 2.0, which is in"
echo "/usr/share/common-licenses/Apache-2.0."
echo
cat LICENSE-MIT

printf '\nIt embeds the DejaVu fonts.\n\n'
manifest=$(cargo metadata --locked --format-version 1 --filter-platform "$(rustc --print host-tuple)" |
  grep -o '[^"]*/dejavu-[0-9.]*/Cargo\.toml')
find "$(dirname "$manifest")/assets" -iname 'licen*' -exec cat {} +

printf '\nIt embeds parts of the Noto Sans CJK fonts.\n\n'
cat fonts/OFL.txt

printf '\nIt is built from these Rust crates, each under the licence named.\n\n'
cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p}: {l}' | sed -e 1d -e 's/ (\*)$//' | sort -u
