#!/usr/bin/env bash
# Runs every test, the window's included. With --screenshots, regenerates screenshots/ instead.
set -euo pipefail
cd "$(dirname "$0")/.."

install_what_is_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "The window tests need Xvfb, xdotool, xclip, xprop, ImageMagick, zenity and OpenGL." >&2
        return
    fi
    local package missing=() sudo=()
    for package in xvfb xdotool xclip x11-utils imagemagick libgl1 libgl1-mesa-dri libx11-6 \
        libxi6 libxkbcommon0 python3 bubblewrap zenity; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed" ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -q
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qy --no-install-recommends "${missing[@]}"
}

[[ $(uname) != Linux ]] || install_what_is_missing

if [[ ${1:-} == --screenshots ]]; then
    mkdir -p screenshots
    SCREENSHOTS=$PWD/screenshots exec cargo test --locked --test program screenshots -- --ignored
fi

options=(--include-ignored)
if ! bwrap --unshare-all --ro-bind / / --proc /proc true 2>/dev/null; then
    echo "bubblewrap does not work on this system, so the sandbox's test is skipped." >&2
    options+=(--skip the_sandbox)
fi
cargo test --locked -- "${options[@]}"
