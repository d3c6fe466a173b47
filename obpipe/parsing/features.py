"""What the network sees of a word: rows of its embedding table."""

import re
import unicodedata
from collections.abc import Sequence
from zlib import crc32

HASHED_ROWS = 8192
"""Shapes and endings share the first rows of the table. The unknown word follows, then the known words."""
UNKNOWN = HASHED_ROWS

_VARIANTS = {
    **{"``": "“", "''": '"', "`": "‘", "«": "“", "»": "”", "„": "“", "—": "--", "―": "--", "…": "..."},
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}", "---": "--"},
}
_CHARACTERS = str.maketrans("’‐‑", "'--", "\xad\u200b\u200c\u200d\u2060")
_DIGITS = str.maketrans("123456789", "0" * 9)
_SHAPES = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "x" * 26 + "X" * 26)
_REPEATS = re.compile(r"(?<=([xX]))\1+|[^\x00-\x7f]+(?<=\w)")


def spelling(word: str) -> str:
    """One spelling for the ways in which a word or mark is typed."""
    return _VARIANTS.get(word) or unicodedata.normalize("NFKC", word).translate(_CHARACTERS)


def entry(word: str) -> str:
    """The form under which a word is listed: all numbers of one shape are one word."""
    return spelling(word).translate(_DIGITS)


class Lexicon:
    def __init__(self, entries: Sequence[str]) -> None:
        self._rows = dict(zip(entries, range(UNKNOWN + 1, UNKNOWN + 1 + len(entries)), strict=True))

    def features(self, word: str) -> tuple[int, int, int, int]:
        """The rows for the word itself, its shape and two of its endings."""
        form = entry(word)
        lower = form.lower()
        shape = _REPEATS.sub("", form.translate(_SHAPES))
        row = self._rows.get(form) or self._nearest(lower)
        return row, _hashed(shape[:6], 1), _hashed(lower[-2:], 2), _hashed(lower[-4:], 3)

    def _nearest(self, lower: str) -> int:
        """The same word in another case or, for a compound, its last part."""
        last = lower.rpartition("-")[2]
        forms = (lower, lower.capitalize(), last, last.capitalize())
        return next(filter(None, map(self._rows.get, forms)), UNKNOWN)


def _hashed(text: str, kind: int) -> int:
    return crc32(text.encode(errors="replace"), kind) % HASHED_ROWS
