"""Suggestions for misspelt names."""

from collections.abc import Iterable
from difflib import get_close_matches


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message: the nearest known name or, if none is near, all of a few."""
    by_fold = {each.casefold(): each for each in sorted(known)}
    if near := get_close_matches(name.casefold(), by_fold, 1):
        return f"; did you mean {by_fold[near[0]]}?"
    names = [*by_fold.values()]
    return f"; try {', '.join(names)}" if 0 < len(names) <= 12 else ""
