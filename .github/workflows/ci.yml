name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

jobs:
  test:
    if: github.event_name != 'schedule'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11", command: .ci/run }
          - { os: ubuntu-latest, python: "3.15", command: python packaging/bootstrap.py test --require-compilers }
          - { os: windows-latest, python: "3.11", command: python packaging/bootstrap.py test --require-compilers }
          - { os: macos-latest, python: "3.11", command: python packaging/bootstrap.py test --require-compilers }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ matrix.command }}

  # An early warning: `pip install .` takes the newest versions, and the lock will one day.
  newest:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: python packaging/lock.py --upgrade
      - run: git diff packaging/lock.txt
        if: ${{ !cancelled() }}
      # A wheel that another system lacks is no reason to leave this one untested.
      - run: python packaging/bootstrap.py test --require-compilers
        if: ${{ !cancelled() }}

  # The Windows installer holds it, and it is built from Debian's source.
  tinycc:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: "python:3.11-bookworm"
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - run: python packaging/build.py tinycc
      - uses: actions/upload-artifact@v5
        with:
          name: tinycc
          path: dist/
          if-no-files-found: error

  installers:
    needs: tinycc
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux app runs on systems no older than the one that built it.
          - { os: ubuntu-latest, container: "python:3.11-bookworm", targets: deb portable }
          - { os: windows-latest, targets: windows }
          - { os: macos-latest, targets: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v6
        with:
          name: tinycc
          path: dist
      - run: python packaging/build.py ${{ matrix.targets }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.targets }}
          path: dist/sudoku-lab*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, installers]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - name: Refuse a tag that is not the version
        run: ls "dist/sudoku-lab-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - name: Attach the installers
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum sudoku-lab* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber sudoku-lab* SHA256SUMS
