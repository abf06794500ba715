#!/usr/bin/env bash
# Tries both installers under Wine, in a Korean profile and with Windows's own Claude Code.
# Build them first, with scripts/windows/installers.sh. Arguments go to Node's test runner.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/windows/tools.sh
built=$repository/target/windows
next=$place/next-release

prepare_wine

# The update has the same programs. One more byte makes its garim.exe another file.
rm -rf "$next"
mkdir -p "$next"
cp -r "$built/programs" "$next/changed"
printf '\0' >>"$next/changed/garim.exe"
GARIM_VERSION=99.0.0 GARIM_INSTALLERS=$next scripts/windows/installers.sh --from "$next/changed"

node_tests "GARIM_UNDER_TEST='Z:$built/programs/garim.exe' INSTALLERS='Z:$built' UPDATES='Z:$next'" \
  "$@" tests/windows/installers.js
