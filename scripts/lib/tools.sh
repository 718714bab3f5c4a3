# Sourced by the other scripts. Each `need_` function installs the pinned version of a tool and puts it first on PATH.
# Tools go in a per-user cache, so that a second clone does not install them again.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${CHAGOK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/chagok}"
WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION=$(sed -n 's/^channel = "\(.*\)"/\1/p' rust-toolchain.toml)
# The command must be the very version of the crate.
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"

has() { command -v "$1" >/dev/null; }
fail() { echo "$1" >&2; exit 1; }
use() { PATH="$1/bin:$PATH"; hash -r; }

# Takes a command and the version that it must report.
is_version() { has "$1" && [[ " $("$1" --version 2>/dev/null | head -n 1) " == *[\ v]"$2 "* ]]; }

# Takes a folder of the cache, and packages.
conda_install() {
  local folder="${TOOLS:?}/$1"
  shift
  has micromamba || return 1
  echo "Installing $* from conda-forge" >&2
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2
}

# Takes a folder of the cache, and what `cargo install` takes.
cargo_install() {
  local name=$1
  shift
  echo "Building $name, once" >&2
  env -u CARGO_TARGET_DIR -u RUSTFLAGS cargo install --quiet --locked --force --debug --root "$TOOLS/$name" "$@"
}

has_rust() {
  is_version rustc "$RUST_VERSION" && [ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]
}

need_rust() {
  if has rustup; then
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
    is_version rustc "$RUST_VERSION" ||
      rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal --component clippy,rustfmt >&2
    # Another rustc, such as Homebrew's, may stand before rustup's.
    use "$(dirname "$(dirname "$(rustup which rustc)")")"
    has_rust || { rustup target add $WASM_TARGET && rustup component add rust-src; } >&2
    # An image whose profile is minimal has the right compiler, and neither of these.
    { rustup which rustfmt && rustup which cargo-clippy; } &>/dev/null || rustup component add clippy rustfmt >&2
  else
    use "$TOOLS/rust-$RUST_VERSION"
    has_rust || conda_install "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-src=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" || true
  fi
  hash -r
  has_rust || fail "Rust $RUST_VERSION with its wasm target and its sources is missing. Install rustup (https://rustup.rs), then run this again."
  cargo fetch --quiet --locked
}

need_bindgen() {
  local name="bindgen-$(cat scripts/bindgen/Cargo.lock scripts/bindgen/src/main.rs | cksum | cut -d ' ' -f 1)"
  [ -x "$TOOLS/$name/bin/wasm-bindgen" ] || cargo_install "$name" --path scripts/bindgen --target-dir "$TOOLS/bindgen-target"
  use "$TOOLS/$name"
  is_version wasm-bindgen "$BINDGEN_VERSION" || fail "Set both versions in scripts/bindgen/Cargo.toml to $BINDGEN_VERSION."
}

# Everything from npm, Binaryen included, is pinned in package-lock.json.
need_node() {
  use "$TOOLS/node"
  has node || conda_install node nodejs=22 || true
  has node && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' ||
    fail "Install Node.js 20 or later, then run this again."
  # npm itself runs the build when it installs from git, and by then the packages are there.
  [ "${npm_lifecycle_event:-}" = prepare ] && [ -d node_modules/binaryen ] ||
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --loglevel=error >&2
}

# Takes a folder and the game's wasm. The folder becomes a copy of www/, with the wasm and its glue.
stage_site() {
  rm -rf "$1"
  mkdir -p "$(dirname "$1")"
  cp -R www "$1"
  wasm-bindgen --out-dir="$1" --out-name=chagok "$2"
}
