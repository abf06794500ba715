#!/usr/bin/env bash
# Runs clippy on the Windows and macOS code, from Linux. Rust needs both targets installed. Nothing
# is linked, so this script itself stands in for the C tools, and only makes the file that they would.
set -euo pipefail

if [ "${STANDING_IN:-}" ]; then
  for argument; do
    case $argument in -out:*) touch "${argument#-out:}" ;; esac
  done
  exit
fi

cd "$(dirname "$0")/.."
self=$PWD/scripts/check-other-systems.sh
for target in x86_64-pc-windows-msvc aarch64-apple-darwin; do
  env STANDING_IN=1 "CC_${target//-/_}=$self" "AR_${target//-/_}=$self" \
    cargo clippy --locked --target "$target" -p garim -p garim-app -- -D warnings
done
