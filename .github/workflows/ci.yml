name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Keep Node 22 for pi
        run: echo "FLYWHEEL_NODE22=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Allow user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install what the macOS image lacks
        if: runner.os == 'macOS'
        run: brew install redis git-crypt git-lfs go tmux
      - name: Install micromamba, which brings Gitea
        uses: mamba-org/setup-micromamba@v2
      # Ubuntu's chromium package is only a way to a snap, and both images come with Chrome.
      - name: Let Chrome stand in for Chromium
        run: |
          chrome=$(command -v google-chrome || echo "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
          mkdir "$RUNNER_TEMP/browser"
          printf '#!/bin/sh\nexec "%s" "$@"\n' "$chrome" > "$RUNNER_TEMP/browser/chromium"
          chmod +x "$RUNNER_TEMP/browser/chromium"
          echo "$RUNNER_TEMP/browser" >> "$GITHUB_PATH"
      - run: bash .ci/run
