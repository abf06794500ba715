#!/usr/bin/env bash
# Builds garim.exe on Debian, and runs the tests that hold on any system under Wine, with Windows's
# own Claude Code, Node and PowerShell. Needs root and micromamba. All of it goes in target/wine.
#
#   scripts/wine.sh [prepare | build | cli [FILTER…] | client [FILE…]]    With no step, all of them.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
place=$PWD/target/wine
system=x86_64-pc-windows-gnu
person="김 민수"

from_conda() {
  local folder=$1
  shift
  [ -d "$place/$folder" ] || MAMBA_ROOT_PREFIX=$place/mamba CONDA_OVERRIDE_WIN=10 \
    micromamba create --quiet --yes --prefix "$place/$folder" --channel conda-forge "$@"
}

# Without rustup's help, the standard library for Windows is built from its source.
prepare_rust() {
  [ -d "$place/rust" ] && return
  local rust=$place/rust.part objects
  from_conda rust-src --no-deps "rust-src=$(rustc --version | cut -d' ' -f2)"
  objects=$rust/lib/rustlib/$system/lib
  mkdir -p "$rust"
  cp -a "$(rustc --print sysroot)"/{bin,lib} "$rust"
  cp -a "$place/rust-src/lib/rustlib/src" "$rust/lib/rustlib"
  mkdir -p "$objects"
  for source in "$rust"/lib/rustlib/src/rust/library/rtstartup/*.rs; do
    RUSTC_BOOTSTRAP=1 "$rust/bin/rustc" "$source" --target $system --emit obj -C panic=abort \
      -o "$objects/$(basename "$source" .rs).o"
  done
  mv "$rust" "$place/rust"
}

# Rust's programs need a library that Wine has only since Debian 13.
prepare_wine() {
  [ -x "$place/debian/usr/lib/wine/wine64" ] && return
  debootstrap --variant=minbase trixie "$place/debian" >/dev/null
  cp /etc/hosts /etc/resolv.conf "$place/debian/etc"
  chroot "$place/debian" env DEBIAN_FRONTEND=noninteractive \
    sh -c 'apt-get -qq update && apt-get -qq install --no-install-recommends wine wine64' >/dev/null
}

prepare() {
  mkdir -p "$place/client"
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends debootstrap gcc-mingw-w64-x86-64-win32
  prepare_rust
  prepare_wine
  from_conda powershell --platform win-64 powershell=7.5
  from_conda node --platform win-64 nodejs=22
  if [ ! -f "$place/client/claude.exe" ]; then
    local version
    version=$(node -p 'require("./package.json").devDependencies["@anthropic-ai/claude-code"]')
    (cd "$place/client" && tar -xzf "$(npm pack --silent "@anthropic-ai/claude-code-win32-x64@$version")" --strip-components 1)
  fi
}

build() {
  PATH=$place/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_STRIP=true \
    cargo test --locked --no-run -p garim --test all -Z build-std --target $system --target-dir "$place/build"
}

# In a new profile, with no network but loopback and nothing of this computer but the repository.
# Takes a line of sh, in which `wine` is at hand.
inside() {
  local root=$place/debian prefix=/tmp/prefix
  rm -rf "$root$prefix"
  mkdir -p "$root$repository" "$root$prefix"
  # shellcheck disable=SC2016
  unshare --net --mount --pid --fork --kill-child env -i PATH=/usr/sbin:/usr/bin:/bin LANG=C.UTF-8 \
    USER="$person" HOME=$prefix WINEPREFIX=$prefix WINEDEBUG=-all sh -ec '
      ip link set lo up
      mount -t proc proc "$1/proc"
      mount --rbind /dev "$1/dev"
      mount --bind "$2" "$1$2"
      exec unshare --root "$1" --wd "$2" sh -ec "
        WINEDLLOVERRIDES=mscoree,mshtml= wine wineboot --init 2>/dev/null
        wineserver -w
        wineserver -p
        export WINEDLLOVERRIDES=mshtml,winedbg.exe,winemenubuilder.exe=
        $3"' sh "$root" "$repository" "$1" </dev/null 2>&1 | cat
}

cli() {
  local tests
  tests=$(find "$place/build/$system/debug" -name 'all-*.exe' -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2)
  inside "wine '$tests' $*"
}

# Node cannot write to a pipe of Linux's.
client() {
  inside "GARIM_ISOLATED=1 GARIM_UNDER_TEST='Z:$place/build/$system/debug/garim.exe' \
    CLAUDE_UNDER_TEST='Z:$place/client/claude.exe' WINEPATH='Z:$place/powershell/powershell' \
    wine '$place/node/node.exe' --test --test-reporter=spec ${*:-tests/everywhere.test.js} \
    >/tmp/out 2>&1 && passed=true; cat /tmp/out; \${passed:-false}"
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
