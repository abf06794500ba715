#!/usr/bin/env bash
# Signs each file for Windows, in one of two ways. With neither, it does nothing.
#
#   WINDOWS_SIGN_COMMAND    A signing service's command, which gets the file as %1.
#   WINDOWS_CERTIFICATE     A .pfx file, with WINDOWS_CERTIFICATE_PASSWORD and WINDOWS_TIMESTAMP_URL.
set -euo pipefail

for file in "$@"; do
  if [ -n "${WINDOWS_SIGN_COMMAND:-}" ]; then
    # shellcheck disable=SC2016
    bash -c "${WINDOWS_SIGN_COMMAND//%1/'"$1"'}" sign "$file"
  elif [ -n "${WINDOWS_CERTIFICATE:-}" ]; then
    printf %s "${WINDOWS_CERTIFICATE_PASSWORD:-}" |
      osslsigncode sign -pkcs12 "$WINDOWS_CERTIFICATE" -readpass - -h sha256 -n Garim \
        ${WINDOWS_TIMESTAMP_URL:+-ts "$WINDOWS_TIMESTAMP_URL"} -in "$file" -out "$file.signed" >/dev/null
    mv "$file.signed" "$file"
  fi
done
