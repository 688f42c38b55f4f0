#!/usr/bin/env bash
# Builds the browser page in target/page/. Needs micromamba, and Node.js 20.19 or later with npm.
set -euo pipefail
cd "$(dirname "$0")/../src/web"

../../scripts/wasm-cargo.sh build --locked --profile web --package ideal-chomp-web
npm ci --no-audit --no-fund
npx vite build
