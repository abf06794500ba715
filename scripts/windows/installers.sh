#!/usr/bin/env bash
# Builds both installers for Windows on Debian, in target/windows: setup.exe and the MSI.
#
#   scripts/windows/installers.sh [--debug]         Compiles the programs, and packs them.
#   scripts/windows/installers.sh --from FOLDER     Packs garim.exe and garim-app.exe from that folder.
#
# They are signed if the environment says how. See sign.sh.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/windows/tools.sh
output=${GARIM_INSTALLERS:-$repository/target/windows}
programs=$output/programs
sign=$repository/scripts/windows/sign.sh
version=${GARIM_VERSION:-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)}

# Takes the name of one of cargo's profiles.
compile() {
  prepare_rust
  [ -d node_modules ] || npm ci
  npx vite build ui --logLevel warn
  cargo_for_windows build --profile "$1" -p garim -p garim-app --features tauri/custom-protocol
}

# A build by MinGW needs WebView2's loader beside it. Visual C++ links that in.
collect() {
  rm -rf "$programs"
  mkdir -p "$programs"
  cp "$1/garim.exe" "$1/garim-app.exe" "$programs"
  [ ! -f "$1/WebView2Loader.dll" ] || cp "$1/WebView2Loader.dll" "$programs"
  cp LICENSE "$programs/LICENSE.txt"
  "$sign" "$programs/garim.exe" "$programs/garim-app.exe"
}

# Runs a program of Debian 13's with its own libraries, but among this computer's files, so that it
# can call the signing command.
tool() {
  local libraries=$place/debian/usr/lib/x86_64-linux-gnu program=$place/debian/usr/bin/$1
  shift
  LC_ALL=C.UTF-8 LOCPATH=$place/debian/usr/lib/locale GCONV_PATH=$libraries/gconv \
    NSISDIR=$place/debian/usr/share/nsis \
    "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries" "$program" "$@"
}

pack() {
  local setup=$output/Garim_${version}_x64-setup.exe msi=$output/Garim_${version}_x64.msi has_loader=no
  [ ! -f "$programs/WebView2Loader.dll" ] || has_loader=yes
  from_debian_13 nsis wixl msitools
  tool makensis -V2 -WX "-DVERSION=$version" "-DPROGRAMS=$programs" "-DOUTPUT=$setup" \
    "-DSIGN=env -u LOCPATH -u GCONV_PATH \"$sign\"" installers/setup.nsi
  tool wixl --arch x64 -D "Version=$version" -D "HasLoader=$has_loader" \
    -D "Programs=$(realpath --relative-to . "$programs")" --output "$msi" installers/machine.wxs
  # The minus sign takes Garim off the path again when it is removed. wixl cannot write it.
  tool msibuild "$msi" -q "UPDATE Environment SET Name = '=-*PATH'"
  "$sign" "$setup" "$msi"
  printf 'The installers:\n  %s\n  %s\n' "$setup" "$msi"
}

case ${1:-} in
  "")
    compile release
    collect "$place/build/$system/release"
    ;;
  --debug)
    compile dev
    collect "$place/build/$system/debug"
    ;;
  --from) collect "${2:?Name the folder with the programs.}" ;;
  *)
    echo "There is no option $1. The options are --debug and --from FOLDER." >&2
    exit 2
    ;;
esac
pack
