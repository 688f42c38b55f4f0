#!/usr/bin/env bash
# Installs the last commit outside the checkout in three ways, and proves the theorem with each in an empty folder.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# The builds share their dependencies. What is tried is the packaging, so nothing is optimised.
export CARGO_TARGET_DIR=$work/target CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off

cargo install --quiet --locked --root "$work/from-git" --git "file://$PWD" ideal-chomp

cargo package --quiet --no-verify --allow-dirty
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do tar -xzf "$crate" -C "$work"; done
checker=$(echo "$work"/ideal-chomp-checker-[0-9]*)
core=$(echo "$work"/ideal-chomp-core-[0-9]*)
cargo install --quiet --root "$work/from-package" --path "$work"/ideal-chomp-[0-9]* \
    --config "patch.crates-io.ideal-chomp-checker.path='$checker'" \
    --config "patch.crates-io.ideal-chomp-core.path='$core'"

for root in from-git from-package; do
    mkdir "$work/$root/empty"
    (cd "$work/$root/empty" && ../bin/ideal-chomp theorem | grep Theorem && ../bin/ideal-chomp check certificates | tail -n 1)
done

python3 -m venv "$work/python"
"$work/python/bin/pip" install --quiet --disable-pip-version-check "git+file://$PWD"
(cd "$work" && python/bin/python -c 'import ideal_chomp as ic; assert ic.theorem().status == "verified"')
