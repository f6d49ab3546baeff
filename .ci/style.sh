#!/usr/bin/env bash
# Refuses the compressed forms of Rust that Clippy has no lint for.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0

# Prints the advice $1 and every line that matches the pattern $2, if there are any.
refuse() {
    local lines
    if lines=$(grep -rnE --include='*.rs' "$2" src tests benches); then
        printf '%s\n%s\n\n' "$1" "$lines" >&2
        status=1
    fi
}

refuse 'Write "flag = !flag":' '\^= true'
refuse 'Write an "if", and not a filter that ignores its value:' '\.filter\(\|_\|'
refuse 'Write an "if" with a push:' '\.extend\(.*\.then(_some)?\('
refuse 'Write one assignment on each line:' '^\s*\([][*a-z_.0-9]+(, [][*a-z_.0-9]+)+\) =( |$)'
exit "$status"
