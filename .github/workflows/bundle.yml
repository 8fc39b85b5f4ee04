name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # tar keeps the links and permissions that an uploaded folder would lose.
        include:
          - os: ubuntu-24.04
            program: dist/gdviz/gdviz
            pack: tar -czf archive/gdviz-linux.tar.gz -C dist gdviz
          - os: windows-2025
            program: dist/gdviz/gdviz-cli.exe
            pack: mv dist/gdviz archive/
          - os: macos-15
            program: dist/gdviz.app/Contents/MacOS/gdviz
            pack: tar -czf archive/gdviz-macos.tar.gz -C dist gdviz.app
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        run: python packaging/bundle.py
      - name: Fit a CSV and export a PNG
        run: python packaging/check_install.py ${{ matrix.program }}
      - name: Pack
        run: mkdir archive && ${{ matrix.pack }}
      - uses: actions/upload-artifact@v5
        with:
          name: gdviz-${{ runner.os }}-${{ runner.arch }}
          path: archive
          include-hidden-files: true
          if-no-files-found: error
