# Finds what the tests and the benchmarks need beyond the build. Source tools.sh first.
# shellcheck shell=bash

TRUNK_VERSION=0.21.14
GECKODRIVER_VERSION=0.37.1
ACTIONLINT_VERSION=1.7.12
ISSO_VERSION=0.13.0

# Nothing is installed outside the tools' cache unless this is yes.
MAY_INSTALL=no
APT_IS_FRESH=no

apt_install() {
  if [ $MAY_INSTALL = no ] || ! has apt-get; then return 1; fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" -ne 0 ]; then as_root=(sudo "${as_root[@]}"); fi
  if [ $APT_IS_FRESH = no ]; then
    "${as_root[@]}" apt-get update -qq >&2 || return 1
    APT_IS_FRESH=yes
  fi
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >&2
}

# Takes a command, and the Debian package that has it.
need_system_program() {
  has "$1" || apt_install "$2" || fail "$1 is missing. Install it (Debian's $2), or add --install."
}

# Takes a command, its version, and a way to build it where there is no micromamba.
need_pinned_program() {
  local name=$1 version=$2
  shift 2
  use "$TOOLS/$name-$version"
  is_version "$name" "$version" || conda_install "$name-$version" "$name=$version" || "$@" || true
  hash -r
  is_version "$name" "$version" || fail "$name $version is missing, and could not be built."
}

need_chromium() {
  local name
  if [ -n "${CHAGOK_CHROMIUM:-}" ] && ! has "$CHAGOK_CHROMIUM"; then
    fail "CHAGOK_CHROMIUM names $CHAGOK_CHROMIUM, which is not installed."
  fi
  for name in "${CHAGOK_CHROMIUM:-}" chromium google-chrome chromium-browser chromium-headless-shell \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if has "$name"; then
      CHAGOK_CHROMIUM=$(command -v "$name")
      export CHAGOK_CHROMIUM
      return
    fi
  done
  fail "Install Chromium or Chrome, or name its program in CHAGOK_CHROMIUM."
}

# It is the same engine without a browser's windows, in which a short test takes half the time.
prefer_headless_shell() {
  if [ -n "${CHAGOK_CHROMIUM:-}" ]; then return; fi
  if has chromium-headless-shell || apt_install chromium-headless-shell fonts-noto-cjk; then
    CHAGOK_CHROMIUM=chromium-headless-shell
  fi
}

go_install() { has go && GOBIN="$TOOLS/$1/bin" go install "$2"; }

need_trunk() {
  need_pinned_program trunk $TRUNK_VERSION cargo_install trunk-$TRUNK_VERSION trunk --version $TRUNK_VERSION
}

# WordPress comes with a web server unless one is there already, so nginx must be.
need_comment_hosts() {
  need_system_program php php-cli
  need_system_program mariadbd mariadb-server-core
  if [ ! -d /usr/share/wordpress/wp-content/themes/twentytwentyone ]; then
    apt_install wordpress wordpress-theme-twentytwentyone php-fpm php-xml ||
      fail "WordPress is missing. Install Debian's wordpress and wordpress-theme-twentytwentyone, or add --install."
  fi

  local isso="$TOOLS/isso-$ISSO_VERSION"
  if [ ! -x "$isso/bin/isso" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || fail "Python's venv is missing."
    python3 -m venv "$isso"
    "$isso/bin/pip" install --quiet --requirement scripts/lib/isso-requirements.txt >&2
  fi
  PATH="$PATH:$isso/bin"
}

need_link_tools() {
  PATH="$PATH:/usr/sbin"
  need_system_program turnserver coturn
  need_system_program ip iproute2
  isolated true || fail "Matches by link are tested in a network namespace, which unshare could not make here."
}

# Runs a command where only the loopback interface exists. Firefox makes no direct link without a default route, so
# there is one into that interface, from an address that is reserved for examples.
isolated() {
  unshare --net --map-root-user sh -ec '
    ip link set lo up
    ip address add 192.0.2.1/32 dev lo
    ip route add default dev lo src 192.0.2.1
    exec "$@"' sh "$@"
}

need_other_software() {
  PATH="$PATH:/usr/sbin"
  need_system_program nginx nginx-light
  need_system_program hugo hugo
  need_system_program WebKitWebDriver webkit2gtk-driver
  need_system_program Xvfb xvfb
  need_system_program firefox-esr firefox-esr
  need_comment_hosts
  need_link_tools
  need_trunk
  need_pinned_program actionlint $ACTIONLINT_VERSION \
    go_install actionlint-$ACTIONLINT_VERSION github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION
  need_pinned_program geckodriver $GECKODRIVER_VERSION \
    cargo_install geckodriver-$GECKODRIVER_VERSION geckodriver --version $GECKODRIVER_VERSION
}
