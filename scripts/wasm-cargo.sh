#!/usr/bin/env bash
# Cargo for wasm32-unknown-unknown, with a Rust from conda-forge that micromamba installs on first use.
# Usage: scripts/wasm-cargo.sh build --package CRATE [--release]     The output is in target/wasm/.
set -euo pipefail
version=1.96.0
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/ideal-chomp/rust-wasm-$version
if [ ! -d "$prefix/lib/rustlib/wasm32-unknown-unknown" ]; then
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge \
        "rust=$version" "rust-std-wasm32-unknown-unknown=$version" >&2
fi

export PATH=$prefix/bin:$PATH CARGO_BUILD_TARGET=wasm32-unknown-unknown
CARGO_TARGET_DIR=$(cd "$(dirname "$0")/.." && pwd)/target/wasm
# A search recurses as deep as its cases nest, and the linker's own stack is 1 MiB.
export CARGO_TARGET_DIR CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C link-arg=-zstack-size=$((32 << 20))"
exec cargo "$@"
