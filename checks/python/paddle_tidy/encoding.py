"""Numbers and texts in the form of tool/support/Encoding.h."""

from __future__ import annotations

from typing import Iterable


class Decoder:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._next = 0

    def at_end(self) -> bool:
        return self._next >= len(self._data)

    def number(self) -> int:
        begin, self._next = self._next, self._data.index(b" ", self._next) + 1
        return int(self._data[begin : self._next])

    def text(self) -> bytes:
        size = self.number()
        self._next += size
        return self._data[self._next - size : self._next]

    def texts(self) -> list[bytes]:
        return [self.text() for _ in range(self.number())]


def utf8(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def encode(*values: int | str | bytes) -> bytes:
    parts = []
    for value in values:
        data = utf8(value) if isinstance(value, str) else value
        parts.append(b"%d " % data if isinstance(data, int) else b"%d %s" % (len(data), data))
    return b"".join(parts)


def counted(encoded: Iterable[bytes]) -> bytes:
    items = list(encoded)
    return encode(len(items)) + b"".join(items)
