# Sourced by ./test. Installs the system packages that the tests need, if it may.
# `look_for_packages` lists in $skipped what cannot be tested, and why.

skipped=()
wanted=()
qt_for_x11="libsm6 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-randr0 libxcb-shape0 libxcb-sync1"
qt_for_x11+=" libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0 libx11-xcb1"

# want GROUP PACKAGES PROBE...: the group of tests needs the packages, unless the probe succeeds.
want() {
    local group="$1" packages="$2"
    shift 2
    "$@" >/dev/null 2>&1 && return
    wanted+=($packages)
    skipped+=("$group. Install: $packages")
}

has_library() { [[ "$(uname)" != Linux ]] || PATH="$PATH:/sbin" ldconfig -p | grep "$1"; }
has_postgres() { command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb'; }
has_nginx() { PATH="$PATH:/usr/sbin" command -v nginx; }
has_sshd() { PATH="$PATH:/usr/sbin" command -v sshd && command -v ssh; }
has_browser() { command -v chromedriver && { command -v chromium || command -v chromium-browser; }; }
has_font() { [[ "$(uname)" != Linux ]] || find /usr/share/fonts -name "$1*" | grep .; }
has_x11() { command -v Xvfb && command -v xdotool && command -v gio && has_library libxcb-cursor.so.0; }
has_qt_libraries() {
    local library
    for library in libEGL.so.1 libGL.so.1 libxkbcommon.so.0 libdbus-1.so.3 libfontconfig.so.1 libglib-2.0.so.0; do
        has_library "$library" || return 1
    done
}

look_for_packages() {
    skipped=()
    wanted=()
    want "the browser tests" "chromium chromium-driver chromium-headless-shell" has_browser
    want "the JavaScript checks and the Selenium IDE suite" "nodejs npm" command -v npm
    want "XHTML validation" "libxml2-utils" command -v xmllint
    want "XHTML validation" "w3c-sgml-lib" test -d /usr/share/xml/w3c-sgml-lib
    want "CSS validation" "default-jdk-headless" command -v javac
    want "the PostgreSQL tests" "postgresql" has_postgres
    want "the load balancer test" "nginx-light" has_nginx
    want "the ssh tunnel's tests" "openssh-server openssh-client" has_sshd
    want "the desktop tests" "libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 libglib2.0-0" has_qt_libraries
    want "the desktop icon's test" "xvfb xdotool libglib2.0-bin $qt_for_x11" has_x11
    want "the load balancer's and the tunnels' tests" "openssl" command -v openssl
    want "the tests that measure text" "fonts-dejavu-core" has_font DejaVuSerif
    want "the tests that measure text" "fonts-liberation" has_font LiberationSerif
    want "the tests that measure text" "fonts-noto-core" has_font NotoSerif-
}

install_system_packages() {
    look_for_packages
    if [[ ${#wanted[@]} -gt 0 && "$(id -u)" == 0 && -f /etc/debian_version ]]; then
        echo "Installing ${wanted[*]} ..." >&2
        apt-get update -qq >&2
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${wanted[@]}" >/dev/null
    fi
}
