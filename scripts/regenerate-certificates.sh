#!/usr/bin/env bash
# Searches again for everything in certificates/, and records the hashes of the theorems.
# Usage: scripts/regenerate-certificates.sh [BINARY]     The default is a release build of this checkout.
set -euo pipefail
binary=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
if [ -z "$binary" ]; then
    cargo build --release
    binary=$PWD/target/release/ideal-chomp
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$binary" theorem --out "$work" >/dev/null
for rank in 7 8 9 10 11; do
    "$binary" theorem --rank "$rank" --out "$work" >/dev/null
done
for theorem in tables.json rank-{6,7,8,9,10,11}.json; do
    echo "$(jq -r .sha256 "$work/$theorem")  $theorem"
done >"$work/HASHES"

rm -rf certificates/{classes,table-1,table-2} certificates/*.json
cp -r "$work"/* certificates
"$binary" check certificates | tail -n 1
