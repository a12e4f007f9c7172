# Builds the game and a wheel on macOS and Windows. A failure here holds no release up.
name: Other systems
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  game:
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
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
      - run: ./play verify tests/replay/runs.jsonl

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
