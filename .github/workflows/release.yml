# On a tag such as v0.2.0, builds the download for each system and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    uses: ./.github/workflows/site.yml

  # The game makes its links with this address. It is empty if the repository publishes no site.
  address:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      url: ${{ vars.BNV2_SITE_URL || steps.pages.outputs.url }}
    steps:
      - id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "url=$url" >> "$GITHUB_OUTPUT"
          fi

  archive:
    needs: [site, address]
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu in a container, since the program runs only where the C library is at least as new.
          - { runner: ubuntu-latest, container: "ubuntu:22.04", target: x86_64-unknown-linux-gnu }
          # With its C runtime inside, the program needs nothing installed.
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      BNV2_SITE_URL: ${{ needs.address.outputs.url }}
    steps:
      - name: Give the container the tools that a runner has
        if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            build-essential ca-certificates curl git python-is-python3
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          rustup default stable
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      - name: Build the archive
        run: python packaging/archive --target "$TARGET" --site site --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum bnv2-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes bnv2-* SHA256SUMS
