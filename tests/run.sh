#!/usr/bin/env bash
# Installs what the tests need, and runs them.
#
#   tests/run.sh                 the app and its window, on this computer
#   tests/run.sh --web           the pages, in Chromium, Firefox and WebKitGTK
#   tests/run.sh --windows       the Windows program and its wheel, under wine
#   tests/run.sh --wheel         the wheel for this computer, in a fresh environment
#   tests/run.sh --autograder    the scripts of Gradescope's zip, in a scratch folder
#   tests/run.sh --macos         a type check for macOS
#   tests/run.sh --screenshots   regenerates screenshots/
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/tools.sh

need_a_display() {
    [[ $(uname) != Linux ]] || need_packages xvfb xdotool xclip x11-utils imagemagick libgl1 \
        libgl1-mesa-dri libx11-6 libxi6 libxkbcommon0 python3 bubblewrap zenity
}

test_the_app() {
    local options=(--include-ignored)
    need_a_display
    if ! bwrap --unshare-all --ro-bind / / --proc /proc true 2>/dev/null; then
        echo "bubblewrap does not work on this system, so the sandbox's test is skipped." >&2
        options+=(--skip the_sandbox)
    fi
    cargo test --locked -- "${options[@]}"
}

set_up_wine() {
    need_packages wine wine64 x11-xkb-utils xauth
    CONDA_OVERRIDE_WIN=10 need_conda windows-python --platform win-64 python=3.11
    export WINDOWS_PYTHON=$tools/windows-python/python.exe WINEPREFIX=$tools/wine
    export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ ! -e $library ]] || return 0
    xvfb-run -a sh -c 'wine wineboot -i && wine winecfg -v win10 && wineserver -w'
    [[ -e $library ]] ||
        x86_64-w64-mingw32-gcc -shared -o "$library" tests/packaged/process_prng.c -ladvapi32
}

case ${1:-} in
"") test_the_app ;;
--web)
    [[ -n ${CHROMIUM:-} ]] || need_packages chromium
    need_a_display
    need_packages firefox-esr gir1.2-webkit2-4.1 python3-gi openbox libegl1 libpci3
    packaging/build web
    cargo build --locked
    node --test --test-concurrency=1 packaging/web/tests/*.test.js
    ;;
--windows)
    need_a_display
    packaging/build windows
    packaging/build wheel windows
    set_up_wine
    cargo test --locked --test packaged -- wine:: --test-threads=1 "${@:2}"
    ;;
--wheel)
    need_a_display
    packaging/build wheel
    cargo test --locked --test packaged wheel::
    ;;
--autograder)
    need_packages python3
    packaging/build autograder
    cargo test --locked --test packaged autograder::
    ;;
--macos)
    need_target aarch64-apple-darwin
    cargo-clippy clippy --locked --release --target aarch64-apple-darwin --target-dir target/lint -- -D warnings
    ;;
--screenshots)
    need_a_display
    SCREENSHOTS=$PWD/screenshots cargo test --locked --test program screenshots -- --ignored
    [[ -n ${CHROMIUM:-} ]] || need_packages chromium
    packaging/build web
    SCREENSHOTS=$PWD/screenshots node --test --test-concurrency=1 packaging/web/tests/{assignment,phone,report}.test.js
    ;;
*)
    sed -n 's/^#   //p' "$0" >&2
    exit 2
    ;;
esac
