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
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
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
        # An old Ubuntu, since the program needs a C library as new as the one that it was built on.
        include:
          - os: ubuntu-22.04
            program: dist/footprint-manor/footprint-manor
          - os: windows-latest
            program: dist/footprint-manor/footprint-manor-cli.exe
          - os: macos-latest
            program: dist/Footprint Manor.app/Contents/MacOS/footprint-manor
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: python -m tools.build
      - name: Play each game with the built program
        env:
          PROGRAM: ${{ matrix.program }}
        run: for game in cake pie disguise; do "$PROGRAM" simulate "$game" --games 1; done
      - uses: actions/upload-artifact@v4
        with:
          name: footprint-manor-${{ runner.os }}
          path: dist/footprint-manor-*.*
          if-no-files-found: error
