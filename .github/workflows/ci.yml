name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    # The integration tests expect Debian 12's versions of the programs they crash.
    container:
      image: node:20-bookworm
      options: --init --cap-add SYS_PTRACE
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run

  portable:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: macos-15
            packages: core agent-pigeon testslop idemcheck sideeye
          - os: windows-2025
            packages: core agent-pigeon testslop idemcheck
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Test, skipping what needs a Linux program
        shell: bash
        env:
          CI: 'false'
        run: npm test -- --selectProjects ${{ matrix.packages }}
