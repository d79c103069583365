name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # It installs the system packages, and Chromium if the runner has no browser to print the sheets with.
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: python tools/run.py test

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # An old Debian, since the program needs a C library as new as the one that it was built on.
            container: python:3.11-bullseye
            program: dist/footprint-manor/footprint-manor
          - os: windows-latest
            program: dist/footprint-manor/footprint-manor-cli.exe
          - os: macos-latest
            program: dist/Footprint Manor.app/Contents/MacOS/footprint-manor
          - os: macos-15-intel
            program: dist/Footprint Manor.app/Contents/MacOS/footprint-manor
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: python -m tools.build
      - name: Play each game with the built program
        env:
          PROGRAM: ${{ matrix.program }}
        run: for game in cake pie disguise manor; do "$PROGRAM" simulate "$game" --games 1; done
      - uses: actions/upload-artifact@v4
        with:
          name: footprint-manor-${{ runner.os }}-${{ runner.arch }}
          path: dist/footprint-manor-*.*
          if-no-files-found: error
