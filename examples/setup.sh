# shellcheck shell=bash
# Set-up for examples/run, tests/run and the other scripts, which source this file. It prints only
# on stderr and never reads stdin: both belong to the program that runs afterwards.
# Users run these with macOS's bash 3.2 too, where an empty array counts as unset.

unset CDPATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$root/build
# Either may hold options too, as in CC='gcc -m64'.
read -ra cc <<<"${CC:-cc}"
read -ra cxx <<<"${CXX:-c++}"

die() {
    echo "error: $*" >&2
    exit 2
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        echo "$output" >&2
        die "this failed: $*"
    }
}

# Whether the system has what a Debian package provides.
has_package() {
    case $1 in
    check) pkg-config --exists check ;;
    libgmp-dev) pkg-config --exists gmp ;;
    libc6-dev) echo '#include <stdio.h>' | "${cc[@]}" -E - ;;
    gcc) command -v "${cc[0]}" ;;
    g++) command -v "${cxx[0]}" ;;
    # Without it, Meson on Debian installs into a libdir where pkg-config does not look.
    dpkg-dev) [ ! -e /etc/debian_version ] || command -v dpkg-architecture ;;
    ninja-build) command -v ninja ;;
    nodejs) command -v node ;;
    cmake | doxygen | git | meson | npm | pkg-config | python3) command -v "$1" ;;
    *) [ "$(dpkg-query -W -f '${db:Status-Status}' "$1")" = installed ] ;;
    esac >/dev/null 2>&1
}

# Installs the build tools, and the Debian packages that are named, where they are missing.
need() {
    local package missing=() as_root=(env)
    for package in gcc libc6-dev dpkg-dev meson ninja-build pkg-config python3 "$@"; do
        has_package "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    command -v apt-get >/dev/null ||
        die "install these first (they are Debian's names): ${missing[*]}"
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || die "run this as root first: apt-get install ${missing[*]}"
        as_root=(sudo env)
    fi
    echo "Installing ${missing[*]}" >&2
    quietly "${as_root[@]}" apt-get update
    quietly "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

# Installs the JavaScript tools of the checks into build/node. The date fixes what they depend on.
need_node_tools() {
    need nodejs npm
    mkdir -p "$build/node"
    quietly npm install --prefix "$build/node" --no-audit --no-fund --ignore-scripts \
        --before 2026-12-01 eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0 typescript@5.9.3 \
        @types/node@20.19.25 esbuild@0.25.12
}

# Takes build/ for this shell, since two runs must not install, build or test at once.
claim_build() {
    if ! mkdir -p "$build" 2>/dev/null || [ ! -w "$build" ] || [ ! -w "$root" ]; then
        die "$build cannot be written; copy the project to a folder of your own"
    fi
    command -v flock >/dev/null || return 0
    # NFS locks only a file that is open for writing. It lies outside build/, which may be wiped.
    exec 9>>"$root/.build.lock"
    flock -w 20 9 || { echo "Waiting for another run in $build" >&2 && flock 9; }
}

# Builds the Ninja targets that are named. Meson looks for optional packages only while it
# configures, so it does that again when one has come or gone, or when Meson itself has changed.
# A build that has moved still holds its old paths: --wipe starts it anew, with the same options.
build_targets() {
    local package found before
    found="$root: $(meson --version)"
    for package in check libgmp-dev cmake g++; do
        if has_package "$package"; then found+=" $package"; fi
    done
    before=$(cat "$build/configured-for" 2>/dev/null) || before="$root: by hand"
    if [ ! -f "$build/build.ninja" ]; then
        echo "Building in $build" >&2
        quietly meson setup "$build" "$root"
    elif [ "$found" != "$before" ]; then
        if [ "${before%: *}" != "$root" ] ||
            ! meson setup --reconfigure "$build" "$root" </dev/null >/dev/null 2>&1; then
            echo "Building anew in $build" >&2
            quietly meson setup --wipe "$build" "$root"
        fi
    fi
    echo "$found" >"$build/configured-for"
    quietly ninja -C "$build" "$@"
}
