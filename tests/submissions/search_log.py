"""The naive way to follow a search: each call writes its own board, and nothing is decoded.

Usage: python search_log.py FILE. Each line is a call's depth and its pieces, or the word crash.
"""

import io
import json
import os
import signal
import sys

out = sys.stdout
calls = 0


def squares(pairs):
    return [(r, c, "Q") for r, c in pairs if c is not None and c >= 0]


def columns(cols):
    return squares(enumerate(cols))


def grid_of(rows, queen):
    return squares((r, c) for r, row in enumerate(rows) for c, v in enumerate(row) if v == queen)


def diagonals(cells, n, symbols=(1, 2)):
    marks = dict(zip(symbols, "\\/"))
    return [(i // n, i % n, marks[v]) for i, v in enumerate(cells) if v in marks]


def stop(*_):
    out.flush()
    os._exit(0)


def log(pieces):
    global calls
    calls += 1
    if calls > 20_000:
        stop()
    frame = sys._getframe(1)
    code = frame.f_code
    depth = 0
    while frame:
        depth += frame.f_code is code
        frame = frame.f_back
    print(json.dumps([depth, pieces]), file=out)


if hasattr(signal, "SIGVTALRM"):
    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, 10)
sys.stdout = io.StringIO()
helpers = {f.__name__: f for f in (squares, columns, grid_of, diagonals, log)}
try:
    with open(sys.argv[1], encoding="utf-8") as file:
        exec(file.read(), {"__name__": "__main__", **helpers})  # noqa: S102
except Exception:  # noqa: BLE001
    print("crash", file=out)
