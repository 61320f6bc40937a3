name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, so that an older page never replaces a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # A fixed release, since each new Clippy adds warnings and these fail the tests.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      # The tests' Chromium 108 comes in a package that needs a Python before 3.12, and Qt's libraries.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libxkbcommon0 libxkbfile1
      - run: npm test
      - run: npm run test:release

  # Needs "GitHub Actions" as the source under the repository's Settings, Pages.
  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build && mkdir site && cp -r dist/index.html dist/runners site
        env:
          STRANGE_LIFT_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
