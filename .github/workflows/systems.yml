name: Systems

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

defaults:
  run:
    shell: bash

jobs:
  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["20.19", "24"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - name: Install, build, and test paths, locks, renames, links and process trees
        run: npm run test:systems
      - name: Use the built command on this checkout
        env:
          GROMIT_HOME: ${{ runner.temp }}/gromit home
        run: |
          gromit() { node apps/cli/dist/bin.js "$@"; }
          expect() { output=$(gromit "${@:2}"); echo "$output"; grep -qF "$1" <<<"$output"; }
          gromit project inspect
          expect packages/artifact/src/lock/lock.ts find withLock
          expect packages/artifact/src/lock/lock.ts brief "Make withLock wait longer"
          gromit doctrine add "Keep locks short" --scope packages/artifact/src/lock
          expect "Keep locks short" rules PACKAGES/Artifact/src/lock/LOCK.ts
          expect AGENTS.md rules PACKAGES/Artifact/src/lock/LOCK.ts
          echo "export const addedJustNow = 1;" >>packages/artifact/src/lock/owner.ts
          expect packages/artifact/src/lock/owner.ts find addedJustNow
          expect packages/artifact/src/lock/owner.ts brief --changed
          gromit plan --version
          gromit agent --version

  everything:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    # Many tests assume Linux's shell and programs, so elsewhere their failures are reported and block nothing.
    continue-on-error: ${{ matrix.os != 'ubuntu-latest' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "20.19"
      - if: runner.os == 'Linux'
        run: .ci/run
      # Without CI, the tests that need tmux or a browser are skipped.
      - if: runner.os != 'Linux'
        run: env -u CI npm test
