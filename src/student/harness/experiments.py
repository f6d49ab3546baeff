"""Ways to call check_board that set one mistake aside, so that what lies behind it can be tested."""

from __future__ import annotations

import re
from typing import Any

from .protocol import Json

# The course's starter file keeps its board in a global of this name.
STARTER_BOARD_NAME = "board_lol"
# Students write an empty square as one of these, and a queen as any other text.
TEXTS_FOR_EMPTY = {"", ".", "-", "_", "0", "o", "e", "empty", "false", "none"}
MAX_WORDS_LENGTH = 200
WORD = re.compile(r"[^\W\d]+")


def put_in_globals(board: list[Any], namespace: dict[str, Any]) -> None:
    """Puts the board in place of every global that looks like one."""
    for name, value in list(namespace.items()):
        is_grid = isinstance(value, list) and value and isinstance(value[0], list)
        if is_grid and len(value[0]) == len(value):
            namespace[name] = board
    namespace[STARTER_BOARD_NAME] = board


class TextSquare(int):
    """A square that also equals the text for a queen, or for no queen."""

    # This is the latest text that any square was compared with.
    compared_with: str | None = None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, str):
            return int(self) == other
        TextSquare.compared_with = other
        means_queen = other.strip().lower() not in TEXTS_FOR_EMPTY
        return means_queen == bool(self)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


def words_said(value: object, printed: str) -> Json:
    """Returns each text that may be the answer of a call, by the names of `WordSource`."""
    lines = [words_of(line) for line in printed.splitlines() if line.strip()]
    said = {
        "last_line": lines[-1] if lines else "",
        "all_lines": " / ".join(sorted(set(lines)))[:MAX_WORDS_LENGTH],
    }
    if isinstance(value, str) and value:
        said["returned"] = words_of(value)
    return said


def words_of(text: str) -> str:
    """Leaves out the numbers, so that "attack at (0, 1)" and "attack at (2, 3)" are one answer."""
    return (" ".join(WORD.findall(text)) or text.strip())[:MAX_WORDS_LENGTH]


def answer_in_words(value: object, printed: str, safe_words: Json) -> bool:
    """Returns whether the call said that the board is safe. A value that is no text counts as it is."""
    words = words_said(value, printed).get(safe_words["source"])
    return bool(value) if words is None else words in safe_words["texts"]
