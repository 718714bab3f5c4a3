name: Pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  deploy:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: ~/.cache/chagok
          key: build-${{ hashFiles('scripts/bindgen/**') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          CHAGOK_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
      - run: echo "Your builder is at ${SITE}builder.html" >> "$GITHUB_STEP_SUMMARY"
        env:
          SITE: ${{ steps.deploy.outputs.page_url }}
