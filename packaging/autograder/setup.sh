#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder.
set -euo pipefail
cd "$(dirname "$0")"

if [[ ! -x /usr/bin/python3 ]]; then
    apt-get update
    apt-get install -y python3
fi
chmod +x checkboard
# A program that cannot run here should fail now, and not on the first submission.
./checkboard --version
