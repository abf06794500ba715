name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  test-elsewhere:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: npm ci
      - run: cargo test --locked
      - run: node --test tests/everywhere.test.js
        env:
          GARIM_UNDER_TEST: ${{ github.workspace }}/target/debug/garim

  package:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-24.04]
        include:
          # Built on Debian 12, so that the package runs there too.
          - system: ubuntu-24.04
            container: rust:1-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal

      - name: Build the installer
        env:
          SIGNS_FOR_APPLE: ${{ runner.os == 'macOS' && github.event_name != 'pull_request' }}
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # Tauri would take an empty variable for a certificate.
        run: |
          for name in "${!APPLE_@}"; do
            if [ "$SIGNS_FOR_APPLE" != true ] || [ -z "${!name}" ]; then unset "$name"; fi
          done
          npm run package

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os == 'Windows' && 'programs' || format('garim-{0}', matrix.system) }}
          if-no-files-found: error
          path: |
            target/programs/*.exe
            target/app/bundle/dmg/*.dmg
            target/app/bundle/deb/*.deb

  # The programs are built by Visual C++ above, and packed by the same script as a build on Debian.
  package-windows:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: programs
          path: target
      - run: sudo apt-get update && sudo apt-get install --yes debian-archive-keyring debootstrap

      - name: Set up signing, if there is a service for it
        if: github.event_name != 'pull_request' && vars.WINDOWS_SIGN_COMMAND
        env:
          SET_UP: ${{ vars.WINDOWS_SIGN_SET_UP }}
          COMMAND: ${{ vars.WINDOWS_SIGN_COMMAND }}
        run: |
          bash -c "$SET_UP"
          echo "WINDOWS_SIGN_COMMAND=$COMMAND" >> "$GITHUB_ENV"

      - name: Pack both installers
        env:
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
        run: sudo --preserve-env env "PATH=$PATH:/usr/sbin" scripts/windows/installers.sh --from target/programs

      - uses: actions/upload-artifact@v4
        with:
          name: garim-windows
          if-no-files-found: error
          path: target/windows/Garim_*

  draft:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, test-elsewhere, package-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: garim-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" $(find . -type f)
        env:
          GH_TOKEN: ${{ github.token }}
