#!/usr/bin/env bash
# Builds garim.exe on Debian, and runs the tests that hold on any system under Wine, with Windows's
# own Claude Code, Node and PowerShell. Needs root and micromamba. All of it goes in target/wine.
#
#   scripts/wine.sh [prepare | build | cli [FILTER…] | client [FILE…]]    With no step, all of them.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/windows/tools.sh

prepare() {
  prepare_rust
  prepare_wine
}

build() {
  cargo_for_windows test --no-run -p garim --test all
}

cli() {
  local tests
  tests=$(find "$place/build/$system/debug" -name 'all-*.exe' -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2)
  inside "wine '$tests' $*"
}

client() {
  node_tests "GARIM_UNDER_TEST='Z:$place/build/$system/debug/garim.exe'" "${@:-tests/everywhere.test.js}"
}

if [ $# -gt 0 ]; then
  "$@"
else
  prepare
  build
  cli
  client
  echo "Under Wine, every test has passed."
fi
