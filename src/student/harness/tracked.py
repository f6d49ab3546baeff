"""A board that tells which of its squares are read. It behaves as a list of lists does."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from typing import Any, Callable, List

# This is called with the row and the column of each square that is read.
OnRead = Callable[[int, int], None]


class Row(List[bool]):
    def __init__(self, squares: list[bool], on_read: OnRead) -> None:
        super().__init__(squares)
        self.on_read = on_read
        # The code last reached this row by this index, which may be negative.
        self.index_used = 0

    def __getitem__(self, index: Any) -> Any:
        value = super().__getitem__(index)
        if isinstance(index, slice):
            for col in range(len(self))[index]:
                self.on_read(self.index_used, col)
        else:
            self.on_read(self.index_used, operator.index(index))
        return value

    def __iter__(self) -> Iterator[bool]:
        for col, value in enumerate(super().__iter__()):
            self.on_read(self.index_used, col)
            yield value

    def __reversed__(self) -> Iterator[bool]:
        return (self[col] for col in reversed(range(len(self))))

    def __contains__(self, value: object) -> bool:
        return any(square == value for square in self)

    def __eq__(self, other: object) -> bool:
        # Taking a slice reports each square in it as read.
        return self[:] == other  # type: ignore[no-any-return]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __reduce_ex__(self, _protocol: object) -> tuple[Any, ...]:
        """Makes a copy of the row a plain list."""
        return list, (self[:],)

    def copy(self) -> list[bool]:
        return list(self)

    def count(self, value: bool) -> int:
        return list(self).count(value)

    def index(self, value: bool, *bounds: Any) -> int:
        found = super().index(value, *bounds)
        for col in range(found + 1):
            self.on_read(self.index_used, col)
        return found


class Board(List[Row]):
    def __init__(self, rows: list[list[bool]], on_read: OnRead) -> None:
        super().__init__(Row(row, on_read) for row in rows)
        for index, row in enumerate(super().__iter__()):
            row.index_used = index

    def __getitem__(self, index: Any) -> Any:
        row = super().__getitem__(index)
        if isinstance(row, Row):
            row.index_used = operator.index(index)
        return row

    def __reduce_ex__(self, _protocol: object) -> tuple[Any, ...]:
        return list, (list(self),)
