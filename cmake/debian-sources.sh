#!/bin/sh
# debian-sources.sh FOLDER PACKAGE...: unpacks each Debian source package that is not there yet into
# FOLDER/PACKAGE. It is for libraries that Debian has no build of for another target. apt checks
# their signatures, and its own settings and lists are left alone.
set -eu

mkdir -p "$1"
cd "$1"
shift
wanted=$*
set --
for package in $wanted; do
    [ -d "$package" ] || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Unpack the sources of these into $PWD, each in a folder of that name: $*" >&2
    exit 1
fi

echo "Fetching the sources of: $*" >&2
work=$(mktemp -d "$PWD/fetching.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/parts"
# shellcheck disable=SC2016 # The $(...) are apt's own.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep -F " $(. /etc/os-release && echo "$VERSION_CODENAME") " |
    sort -u >"$work/sources.list"
own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}
own_apt update
# That is all but the authors' own signatures, which nothing here reads and not every mirror has.
for part in dsc tar diff; do
    (cd "$work" && own_apt source --download-only --only-source "--$part-only" "$@" >/dev/null)
done
for package; do
    dpkg-source --no-check --no-copy -q -x "$work/$package"_*.dsc "$work/$package"
    mv "$work/$package" .
done
