#!/bin/sh
# clang takes the C++ headers of the newest GCC that it finds, which Ubuntu 22.04 and Mint 21 have without
# them. OpenCV's bindings would then fail minutes into the build, so this tries first and installs them.
set -eu

compiles() { echo '#include <memory>' | clang -x c++ -fsyntax-only - 2>/dev/null; }

if ! command -v clang >/dev/null || compiles; then
  exit 0
fi
gcc=$(clang -v 2>&1 | sed -n 's|^Selected GCC installation: .*/\([0-9][0-9]*\)[0-9.]*$|\1|p')
[ -z "$gcc" ] || "$(dirname "$0")/install-packages.sh" "libstdc++-$gcc-dev"
if ! compiles; then
  echo "clang can't find the C++ headers. Install those of the GCC that \`clang -v\` selects." >&2
  exit 1
fi
