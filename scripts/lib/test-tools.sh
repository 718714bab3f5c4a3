# What the tests and the benchmarks need beyond the build. Source tools.sh first.
# shellcheck shell=bash

TRUNK_VERSION=0.21.14
GECKODRIVER_VERSION=0.37.1
ACTIONLINT_VERSION=1.7.12

# The names of what could not be had, split by spaces. The browser tests read it.
export CHAGOK_SKIPPED=""

skip() {
  [ -z "${CI:-}" ] || fail "$1 is missing, and CI skips nothing."
  CHAGOK_SKIPPED="$CHAGOK_SKIPPED $1"
}

apt_install() {
  local sudo=(env)
  # A password prompt would stop an unattended run.
  [ "$(id -u)" -eq 0 ] || sudo=(sudo --non-interactive env)
  has apt-get || return 1
  [ -n "${APT_IS_FRESH:-}" ] || "${sudo[@]}" apt-get update -qq >&2 || return 1
  APT_IS_FRESH=yes
  "${sudo[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >&2
}

# Takes a command, and the Debian package that has it.
system_program() { has "$1" || { apt_install "$2" && has "$1"; }; }

# Takes a command, its version, and a way to build it where there is no micromamba.
pinned_program() {
  local name=$1 version=$2
  shift 2
  use "$TOOLS/$name-$version"
  is_version "$name" "$version" || conda_install "$name-$version" "$name=$version" || "$@" || return 1
  hash -r
  is_version "$name" "$version"
}

need_chromium() {
  local name
  for name in "${CHAGOK_CHROMIUM:-}" chromium google-chrome chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if has "$name"; then break; fi
  done
  has "$name" || { name=chromium && apt_install chromium fonts-noto-cjk; } ||
    fail "Install Chromium or Chrome, or name its program in CHAGOK_CHROMIUM."
  CHAGOK_CHROMIUM=$(command -v "$name")
  export CHAGOK_CHROMIUM
}

# The same engine without a browser's windows, in which a short test takes half the time.
prefer_headless_shell() {
  if [ -z "${CHAGOK_CHROMIUM:-}" ] && { has chromium-headless-shell || apt_install chromium-headless-shell fonts-noto-cjk; }; then
    CHAGOK_CHROMIUM=chromium-headless-shell
  fi
}

need_trunk() { pinned_program trunk $TRUNK_VERSION cargo_install trunk-$TRUNK_VERSION trunk --version $TRUNK_VERSION; }

go_install() { has go && GOBIN="$TOOLS/$1/bin" go install "$2"; }

want_other_software() {
  PATH="$PATH:/usr/sbin"
  need_trunk || skip Trunk
  pinned_program actionlint $ACTIONLINT_VERSION \
    go_install actionlint-$ACTIONLINT_VERSION github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION || skip actionlint
  system_program nginx nginx-light || skip nginx
  system_program hugo hugo || skip Hugo
  { system_program WebKitWebDriver webkit2gtk-driver && system_program Xvfb xvfb; } || skip WebKit
  system_program firefox-esr firefox-esr && pinned_program geckodriver $GECKODRIVER_VERSION \
    cargo_install geckodriver-$GECKODRIVER_VERSION geckodriver --version $GECKODRIVER_VERSION || skip Firefox
}
