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

# The highest rank at which every class is decided, and the most that is kept in the repository.
highest=${HIGHEST_RANK:-8}
most_bytes=5000000

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
record() {
    echo "$(jq -r .sha256 "$work/all/$1")  $1" >>"$work/HASHES"
    if [ "$(du -sb "$work/all" | cut -f1)" -le "$most_bytes" ]; then
        cp -r "$work/all/." "$work/kept"
    fi
}

"$binary" theorem --out "$work/all" >/dev/null
record tables.json
record rank-6.json
for rank in $(seq 7 "$highest"); do
    "$binary" theorem --rank "$rank" --out "$work/all" >/dev/null
    record "rank-$rank.json"
done

rm -rf certificates/{classes,table-1,table-2} certificates/*.json
cp -r "$work/kept/." "$work/HASHES" certificates
"$binary" check certificates | tail -n 1
