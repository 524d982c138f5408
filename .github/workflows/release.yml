# Tests every push on three systems. A tag such as v0.2.0 also makes a release, and publishes the playground.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64, file: framestep }
          - { runner: windows-latest, name: windows-x86_64, file: framestep.exe }
          - { runner: macos-latest, name: macos-arm64, file: framestep }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: cargo test --locked
      - if: github.ref_type == 'tag'
        name: Pack the command
        # An archive keeps the bit that makes a file a program, which a download would lose.
        run: |
          cargo build --release --locked
          cp target/release/${{ matrix.file }} .
          if [ "$RUNNER_OS" = Windows ]; then
            7z a framestep-${{ matrix.name }}.zip ${{ matrix.file }} LICENSE
          else
            tar -czf framestep-${{ matrix.name }}.tar.gz ${{ matrix.file }} LICENSE
          fi
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: framestep-${{ matrix.name }}.*

  playground:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: release-playground
          path: web/dist/framestep.html

  release:
    if: github.ref_type == 'tag'
    needs: [command, playground]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" framestep* --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release-playground
          path: site
      - run: cp site/framestep.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
