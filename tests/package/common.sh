# shellcheck shell=bash
# A scratch folder, with a copy of the project in "hanoi" and a user's program beside it.
set -euxo pipefail
unset CDPATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir hanoi
cp -R "$root"/{docs,examples,include,lib,tests,hanoi.pc.in,meson*,LICENSE,README.md} hanoi
chmod -R u+w hanoi
cp "$root/tests/package/user.c" .
# shellcheck disable=SC2034 # for the scripts that source this file
{
    read -ra cc <<<"${CC:-cc}"
    read -ra cxx <<<"${CXX:-c++}"
}

# For commands that must fail, which "set -e" would let pass after a "!".
fails() {
    if "$@"; then exit 1; fi
}
