name: Release

on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # Signs the provenance statement.
  id-token: write

jobs:
  release:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    # The oldest runner, so that sideeye's prebuilt parts load with an older glibc too.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: pnpm install --frozen-lockfile
      - name: Name the repository, which provenance is checked against
        run: |
          for folder in packages/*; do
            (cd "$folder" && npm pkg set repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      # Opens a version pull request; once that is merged, publishes each package whose version is new.
      - uses: changesets/action@v1
        with:
          version: pnpm exec changeset version
          publish: pnpm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
