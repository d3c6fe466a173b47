"""Java counts a character above U+FFFF as two, where obpipe counts one."""

import re
from bisect import bisect_left

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Utf16Offsets:
    def __init__(self, text: str) -> None:
        self._points = [match.start() for match in _ASTRAL.finditer(text)]
        self._units = [point + earlier for earlier, point in enumerate(self._points)]

    def to_units(self, offset: int) -> int:
        return offset + bisect_left(self._points, offset)

    def to_points(self, start: int, end: int) -> tuple[int, int]:
        """A span that holds half a character is given all of it."""
        first = start - bisect_left(self._units, start)
        return first, first if start == end else end - bisect_left(self._units, end - 1)
