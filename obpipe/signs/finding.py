"""Find the signs among a document's tokens."""

import re
from collections.abc import Sequence
from itertools import repeat

import numpy as np
from numpy.typing import ArrayLike

from obpipe.columns import Indices
from obpipe.shipped import word_list
from obpipe.signs.scheme import CONJUNCTIONS, MARKS, SUBORDINATORS

MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = " ".join(sorted(word_list("weekdays")))

_MARK, _WORD, _CALENDAR = 1, 2, 3


def _calendar_forms(names: str) -> list[str]:
    stems = {name[:length] for name in names.split() for length in (3, 4, None)}
    return [
        form + dot for stem in sorted(stems) for form in (stem.title(), stem.upper()) for dot in ("", ".")
    ]


_KINDS = {
    **dict.fromkeys(MARKS, _MARK),
    **{form: _WORD for word in CONJUNCTIONS + SUBORDINATORS for form in (word, word.title(), word.upper())},
    **dict.fromkeys(_calendar_forms(f"{MONTHS} {WEEKDAYS}"), _CALENDAR),
}
_MONTH = f"(?:{'|'.join(map(re.escape, _calendar_forms(MONTHS)))})"
_WEEKDAY = f"(?:{'|'.join(map(re.escape, _calendar_forms(WEEKDAYS)))})"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
# Matched against the two tokens on each side of a comma.
_INSIDE_DATE = (
    rf"(?:{_MONTH} {_DAY}(?:[-–]{_DAY})?|\S* {_MONTH}) , \d{{4}} "
    rf"|\S* {_WEEKDAY} , (?:{_MONTH} {_DAY}\b|{_DAY} {_MONTH})"
)


def find_signs(words: Sequence[str], sentence_firsts: ArrayLike = ()) -> tuple[Indices, Indices]:
    """The first token of each sign, and the token after its last.

    A mark and a following word are one sign, unless that word is among ``sentence_firsts``.
    """
    kinds = np.zeros(len(words) + 1, np.int8)
    kinds[:-1] = np.fromiter(map(_KINDS.get, words, repeat(0)), np.int8, len(words))
    calendar = np.flatnonzero(kinds[:-1] == _CALENDAR)
    for position in np.concatenate((calendar + 1, calendar + 2)).tolist():
        if position < len(words) and _is_inside_date(words, position):
            kinds[position] = 0
    joins_mark = np.zeros(len(kinds), bool)
    joins_mark[1:] = (kinds[1:] == _WORD) & (kinds[:-1] == _MARK)
    joins_mark[np.asarray(sentence_firsts, np.intp)] = False
    firsts = np.flatnonzero(((kinds == _MARK) | (kinds == _WORD)) & ~joins_mark)
    return firsts, firsts + 1 + joins_mark[firsts + 1]


def _is_inside_date(words: Sequence[str], position: int) -> bool:
    if words[position] != ",":
        return False
    window = (words[at] if 0 <= at < len(words) else "" for at in range(position - 2, position + 3))
    return re.match(_INSIDE_DATE, " ".join(window)) is not None
