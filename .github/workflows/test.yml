name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian has every browser and host that the tests use, so nothing is skipped.
    container:
      image: rust:1.95.0-bookworm
      # Matches by link are tested in a network namespace, which a container may make only with this.
      options: --init --ipc=host --privileged
    env:
      CHAGOK_TOOLS: /opt/chagok
      # Firefox refuses a home folder that another user owns.
      HOME: /root
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # For actionlint.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: actions/cache@v5
        with:
          path: /opt/chagok
          key: test-${{ hashFiles('**/Cargo.lock', 'rust-toolchain.toml', 'scripts/lib/*') }}
      - run: bash .ci/run
