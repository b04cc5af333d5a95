# Publishes the page on GitHub Pages, and attaches the Debian package and the one-file page to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - run: make web-lint deb
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            target/deb/*.deb
            target/web/cubesight.html
          if-no-files-found: error

  page:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber deb/*.deb web/cubesight.html
