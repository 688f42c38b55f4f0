#!/usr/bin/env bash
# Builds the core for 32-bit WebAssembly, and has Node.js show that it finds the same certificates there.
set -euo pipefail
cd "$(dirname "$0")/.."
example=(--quiet --locked --package ideal-chomp-core --example hashes)

EXPECTED_HASHES=$(cargo run "${example[@]}")
EXPECTED_HASHES=$EXPECTED_HASHES scripts/wasm-cargo.sh build "${example[@]}"
node --eval 'WebAssembly.instantiate(fs.readFileSync(0)).then(({ instance }) => instance.exports.main(0, 0))' \
    <target/wasm/wasm32-unknown-unknown/debug/examples/hashes.wasm
echo "WebAssembly gives the same $(wc -l <<<"$EXPECTED_HASHES") certificates."
