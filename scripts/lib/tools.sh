# Sourced by the other scripts. Each `need_` function installs what is missing and puts it on PATH.
# Tools go in a per-user cache, so that a second clone does not install them again.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${CHAGOK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/chagok}"
WASM_TARGET=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
CONDA_RUST_VERSION=1.96
# The command must be the very version of the crate.
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"

has() { command -v "$1" >/dev/null; }
fail() { echo "$1" >&2; exit 1; }
use() { if [ -d "$1/bin" ]; then PATH="$1/bin:$PATH"; fi; }

conda_install() {
  local name=$1
  shift
  has micromamba || return 1
  echo "Installing $* from conda-forge" >&2
  rm -rf "${TOOLS:?}/$name"
  micromamba create --quiet --yes --prefix "$TOOLS/$name" --channel conda-forge "$@" >&2 && use "$TOOLS/$name"
}

cargo_install() {
  local name=$1
  shift
  echo "Building $name, which takes a few minutes once" >&2
  env -u CARGO_TARGET_DIR cargo install --quiet --root "$TOOLS/$name" "$@" && use "$TOOLS/$name"
}

# Takes pairs of a command and its Debian package.
need_programs() {
  local missing=()
  while [ $# -gt 0 ]; do
    has "$1" || missing+=("$2")
    shift 2
  done
  [ ${#missing[@]} -eq 0 ] || apt_install "${missing[@]}" || fail "Install ${missing[*]}, then run this again."
}

apt_install() {
  local sudo=(env)
  [ "$(id -u)" -eq 0 ] || sudo=(sudo env)
  has apt-get && "${sudo[@]}" apt-get update -qq >&2 &&
    "${sudo[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >&2
}

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target $WASM_TARGET 2>/dev/null)" ]; }

need_rust() {
  use "$TOOLS/conda"
  has_wasm_target || { has rustup && rustup target add $WASM_TARGET 2>/dev/null && has_wasm_target; } ||
    conda_install conda "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" "trunk=$TRUNK_VERSION" binaryen ||
    fail "Install Rust with rustup (https://rustup.rs), then run this again."

  use "$TOOLS/trunk"
  [[ "$(trunk --version 2>/dev/null)" == "trunk 0.21."* ]] || conda_install trunk "trunk=$TRUNK_VERSION" ||
    cargo_install trunk trunk --version $TRUNK_VERSION --locked || fail "Install Trunk $TRUNK_VERSION, then run this again."

  use "$TOOLS/wasm-opt"
  has wasm-opt || conda_install wasm-opt binaryen || cargo_install wasm-opt wasm-opt ||
    fail "Install binaryen, for wasm-opt, then run this again."

  use "$TOOLS/wasm-bindgen-$BINDGEN_VERSION"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ] ||
    cargo_install "wasm-bindgen-$BINDGEN_VERSION" wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen ||
    fail "Install wasm-bindgen-cli $BINDGEN_VERSION, then run this again."

  cargo fetch --quiet --locked
}

need_node() {
  use "$TOOLS/node"
  has node || conda_install node nodejs=22 || fail "Install Node.js 20 or later, then run this again."
  # npm itself runs the build when it installs from git, and by then the packages are there.
  [ "${npm_lifecycle_event:-}" = prepare ] && [ -d node_modules/esbuild ] ||
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --loglevel=error >&2
}

need_chromium() {
  local name
  for name in "${CHAGOK_CHROMIUM:-}" chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if has "$name"; then break; fi
  done
  has "$name" || { name=chromium && apt_install chromium fonts-noto-cjk; } ||
    fail "Install Chromium or Chrome, or name its program in CHAGOK_CHROMIUM."
  CHAGOK_CHROMIUM=$(command -v "$name")
  export CHAGOK_CHROMIUM
}

# What the hosting tests and the other two engines need.
need_other_software() {
  PATH="$PATH:/usr/sbin"
  need_programs nginx nginx-light hugo hugo firefox-esr firefox-esr WebKitWebDriver webkit2gtk-driver Xvfb xvfb
  use "$TOOLS/geckodriver"
  has geckodriver || conda_install geckodriver geckodriver || cargo_install geckodriver geckodriver ||
    fail "Install geckodriver, then run this again."
}
