#!/usr/bin/env bash
# Compiles the core to WebAssembly, and writes it with its bindings to web/generated.
set -euo pipefail
cd "$(dirname "$0")/.."
target=$(cd .. && mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)
wasm=wasm32-unknown-unknown

# Where rustup can't add the target, conda-forge has a toolchain with it.
if [ ! -d "$(rustc --print target-libdir --target $wasm)" ]; then
  toolchain=$target/wasm-toolchain
  if [ -d "$toolchain" ] || ! rustup target add $wasm 2>/dev/null; then
    if [ ! -d "$toolchain" ] && ! command -v micromamba >/dev/null; then
      echo "Rust's $wasm target is missing, and neither rustup nor micromamba could add it. See docs/page.md." >&2
      exit 1
    fi
    [ -d "$toolchain" ] ||
      micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge rust=1.96.0 rust-std-$wasm=1.96.0
    PATH="$toolchain/bin:$PATH"
  fi
fi

export CARGO_TARGET_DIR=$target/wasm CARGO_INCREMENTAL=0
# A panic names its file, and the page should not tell where it was built.
flags=(-Ctarget-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" "--remap-path-prefix=${PWD%/*}=.")
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
  cargo build --locked --release --target $wasm --package cubesight-worker

built=$CARGO_TARGET_DIR/$wasm/release/cubesight_worker.wasm
if [ "$built" -nt generated/core_bg.wasm ]; then
  RUSTFLAGS='' cargo run --locked --package bindgen -- "$built" generated
  cargo tree --locked --package cubesight-worker --target $wasm --edges normal,no-proc-macro --prefix none --format '{p}: {l}' |
    sed -e '/^cubesight/d' -e 's/ (\*)$//' | sort -u >generated/crates.txt
fi
