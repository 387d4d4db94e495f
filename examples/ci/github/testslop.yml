# Looks for twins in a pull request, in three shards, and merges them into one verdict.
name: testslop
on: pull_request
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
        with:
          # --base needs the merge base.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - id: testslop
        uses: OWNER/skeptics/.github/actions/run@COMMIT
        with:
          tool: testslop
          version: 0.1.0
          args: twin --all --base "origin/$GITHUB_BASE_REF" --shard ${{ matrix.shard }}/3
          # The next job decides.
          fail-on: ''
      - uses: actions/upload-artifact@v4
        with:
          name: testslop-${{ matrix.shard }}
          path: ${{ steps.testslop.outputs.report }}

  verdict:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          repository: OWNER/skeptics
          ref: COMMIT
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run setup
      - uses: actions/download-artifact@v5
        with:
          pattern: testslop-*
          path: reports
      - run: node examples/core/merge.mjs 3 reports/*/testslop.json >> "$GITHUB_STEP_SUMMARY"
