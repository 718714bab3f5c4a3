name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: ~/.cache/chagok
          key: build-${{ hashFiles('scripts/bindgen/**') }}
      - run: scripts/build
      - run: zip --quiet --recurse-paths ../chagok-site.zip .
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/chagok.html chagok-site.zip --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
