name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        # A zip for Linux needs a glibc as new as the one that it was built with.
        system: [ubuntu-22.04, windows-latest, macos-14]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install uv

      - name: Install OpenGL and a screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libgl1-mesa-dri libatomic1 xvfb xdotool glslang-tools
      - name: Install OpenGL
        if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v3
      - if: runner.os == 'Windows'
        run: echo GALLIUM_DRIVER=llvmpipe >>"$GITHUB_ENV"

      - name: Test
        if: runner.os == 'Linux'
        run: scripts/test
      - name: Test what needs no X11
        if: runner.os != 'Linux'
        run: >-
          uv run --frozen pytest -q -n auto --dist loadfile
          --ignore tests/app --ignore tests/screensaver --ignore tests/view/test_display.py

      - name: Bundle
        if: ${{ !cancelled() }}
        run: scripts/bundle
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: ${{ runner.os }}
          path: dist/*.zip
          compression-level: 0
