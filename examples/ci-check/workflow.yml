name: Gauges

on: pull_request

permissions:
  contents: read

jobs:
  gauges:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Take the check from the base, where the change cannot edit it
        run: git archive "origin/$GITHUB_BASE_REF:ci-check" --prefix=ci-check/ | tar -x -C "$RUNNER_TEMP"
      - run: npm ci --prefix "$RUNNER_TEMP/ci-check"
      - run: node "$RUNNER_TEMP/ci-check/check.js" "origin/$GITHUB_BASE_REF" "npm test"
