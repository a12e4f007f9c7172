# A tag such as v1.3.0 publishes the downloads and the page. docs/building.md has the steps.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container:
      # The Linux downloads run wherever the C library is as new as this Debian's.
      image: python:3.12-bookworm
      # The trials make namespaces, and systems to try the downloads in.
      options: --privileged
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - name: Make and try every download
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          git config --global --add safe.directory "$PWD"
          ./release --url "$ADDRESS"
          unzip -q build/release/wingbeat-*-web.zip -d build/site
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  attach:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --title "Wingbeat ${GITHUB_REF_NAME#v}" \
            --notes "The README says which download is for whom, and CHANGELOG.md what is new."

  page:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
