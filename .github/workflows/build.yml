name: Build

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
        include:
          - { os: ubuntu-latest, command: bash .ci/run }
          - { os: macos-latest, command: make test }
          - { os: windows-latest, command: go test -race -tags ci ./... }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with: { go-version: "1.26" }
      - run: ${{ matrix.command }}

  package:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        include:
          # Debian 12, so that the packages need no newer glibc than the manual says.
          - { os: ubuntu-latest, container: "buildpack-deps:bookworm", targets: package package-windows }
          - { os: macos-latest, container: "", targets: package-macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with: { go-version: "1.26" }
      - name: Check that the tag is the program's version
        run: test "solvemaze ${GITHUB_REF_NAME#v}" = "$(go run ./solver/cmd/solvemaze --version)"
      - if: runner.os == 'Linux'
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          apt-get update && apt-get install -y gcc-mingw-w64-x86-64-win32 zip nsis
      - run: make ${{ matrix.targets }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/mazesolver*

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
