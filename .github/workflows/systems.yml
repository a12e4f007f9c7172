# Builds the game, the contest server and a wheel on macOS and Windows. A failure here holds no release up.
name: Other systems
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  # The server carries the web pages, and needs two small libraries that not every system packages.
  parts:
    runs-on: ubuntu-24.04
    container: python:3.12-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: |
          ./release web
          scripts/libraries.sh sources sqlitecpp qr-code-generator
          tar -cf parts.tar web/dist build/libraries/sources/sqlitecpp build/libraries/sources/qr-code-generator
      - uses: actions/upload-artifact@v4
        with:
          name: parts
          path: parts.tar

  programs:
    needs: parts
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: macos-15, shell: bash }
          - { system: windows-2025, shell: "msys2 {0}" }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: parts
      - if: runner.os == 'macOS'
        run: brew install libmicrohttpd libsodium pkgconf utf8proc
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: libmicrohttpd:p libsodium:p libutf8proc:p pkgconf:p sqlite3:p
      - name: Build and try the game
        run: ./play verify tests/replay/runs.jsonl
      - name: Build and try the server
        run: |
          tar -xf parts.tar
          scripts/libraries.sh native sqlitecpp qr-code-generator
          cmake build/native -DWINGBEAT_BOARD=ON -DCMAKE_PREFIX_PATH="$PWD/build/libraries/native/usr"
          cmake --build build/native --target wingbeat-board
          build/native/wingbeat-board serve --seed 4711 &
          curl --fail --retry 10 --retry-connrefused http://127.0.0.1:4712/api/contest
          kill $!

  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: pypa/cibuildwheel@v2.23.3
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.system }}
          path: wheelhouse/*.whl
