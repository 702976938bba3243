# shellcheck shell=bash
# A scratch folder, with a clean copy of the project in "hanoi" and a user's program beside it.
set -euxo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
if [ -e "$root/.git" ] && command -v git; then
    git -c safe.directory='*' clone -q "$root" hanoi
else
    mkdir hanoi
    cp -R "$root"/{docs,examples,include,lib,tests,hanoi.pc.in,meson*,README.md} hanoi
fi
cp "$root/tests/package/user.c" .
