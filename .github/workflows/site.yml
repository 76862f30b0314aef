# Builds the site for the other workflows, as the artifact `site`.
name: Site

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust and LLVM
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          rustup default stable
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends clang llvm
      - name: Build the site
        run: |
          packaging/web
          python3 packaging/licences.py > target/web/THIRD-PARTY-LICENSES.txt
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/web
          if-no-files-found: error
