# shellcheck shell=bash
# What the scripts for Windows share: a compiler, the packaging tools, Wine, and Windows's own Claude
# Code, Node and PowerShell. It needs root and micromamba, and keeps all of them in target/wine.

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

from_apt() {
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

# Debian 12's Wine lacks a library that Rust's programs need, and its packaging tools are too old.
from_debian_13() {
  if [ ! -x "$place/debian/usr/bin/apt-get" ]; then
    from_apt debootstrap
    debootstrap --variant=minbase trixie "$place/debian" >/dev/null
    cp /etc/hosts /etc/resolv.conf "$place/debian/etc"
  fi
  chroot "$place/debian" dpkg --status "$@" >/dev/null 2>&1 && return
  chroot "$place/debian" env DEBIAN_FRONTEND=noninteractive \
    sh -c "apt-get -qq update && apt-get -qq install --no-install-recommends $*" >/dev/null
}

# Without rustup's help, the standard library for Windows is built from its source.
prepare_rust() {
  command -v x86_64-w64-mingw32-gcc >/dev/null || from_apt gcc-mingw-w64-x86-64-win32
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

# Takes a command of cargo's, and its arguments.
cargo_for_windows() {
  PATH=$place/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_STRIP=true \
    cargo "$@" --locked -Z build-std --target $system --target-dir "$place/build"
}

prepare_wine() {
  mkdir -p "$place/client"
  from_debian_13 wine wine64
  from_conda powershell --platform win-64 powershell=7.5
  from_conda node --platform win-64 nodejs=22
  if [ ! -f "$place/client/claude.exe" ]; then
    local version
    version=$(node -p 'require("./package.json").devDependencies["@anthropic-ai/claude-code"]')
    (cd "$place/client" && tar -xzf "$(npm pack --silent "@anthropic-ai/claude-code-win32-x64@$version")" --strip-components 1)
  fi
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

# Runs files of tests with Windows's Node. The first argument has more variables for it, as sh writes
# them. Node cannot write to a pipe of Linux's.
node_tests() {
  local variables=$1
  shift
  inside "$variables GARIM_ISOLATED=1 \
    CLAUDE_UNDER_TEST='Z:$place/client/claude.exe' WINEPATH='Z:$place/powershell/powershell' \
    wine '$place/node/node.exe' --test --test-reporter=spec $* \
    >/tmp/out 2>&1 && passed=true; cat /tmp/out; \${passed:-false}"
}
