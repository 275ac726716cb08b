name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  msvc:
    name: Snake.sln and CMake with MSVC, on ${{ matrix.image }}
    strategy:
      fail-fast: false
      matrix:
        image: [windows-2022, windows-2025-vs2026]
    runs-on: ${{ matrix.image }}
    timeout-minutes: 75
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v4
      # First, to show that playing needs nothing that the tests install.
      - name: Build and start the solution's Release program
        run: scripts\play.cmd /version
      - name: Build and test
        run: scripts\test.cmd

  linux:
    name: Linux, and MinGW under Wine
    runs-on: ubuntu-24.04
    # The scripts install Debian's packages. --init reaps the processes that Wine leaves behind.
    container:
      image: debian:bookworm
      options: --init
    timeout-minutes: 90
    steps:
      # Without git, the checkout has no history, and .ci/run cannot tell what has changed.
      - name: Install git
        run: |
          apt-get -qq update
          apt-get -qq install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Build, test and lint
        run: .ci/run ${{ github.ref_type == 'tag' && '--all' || '' }}
      - name: Make the zip
        working-directory: build/mingw
        run: cpack
      - uses: actions/upload-artifact@v4
        with:
          name: zip
          path: build/mingw/snake-*.zip
          if-no-files-found: error

  release:
    name: Attach the zip to the tag
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [msvc, linux]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: zip
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          zip=snake-${TAG#v}-windows-x64.zip
          if [[ ! -e $zip ]]; then
            echo "The tag $TAG does not match src/version.h, which gave:" snake-*.zip >&2
            exit 1
          fi
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" "$zip" --clobber
