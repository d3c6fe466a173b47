"""Tags that words show and trees do not: fixed phrases, names, prefixes and tag questions."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import takewhile

from obpipe.shipped import word_list
from obpipe.signs.scheme import CONJUNCTIONS

REACH = 5
"""How many words on each side of a sign these tests read."""

_QUESTION_TAG = re.compile(
    r"(?:am|is|are|was|were|do|does|did|has|have|had|can?|could|will|wo|would|shall|sha|should|must|might|need"
    r"|ought|ai) (?:n['’]t |not )?(?:i|you|ye|he|she|it|we|they|there|one)(?: not| now| then)?(?: [?,.!]|$)"
    r"|(?:right|eh|huh|ok|okay|no|yes|correct|innit) \?",
    re.IGNORECASE,
)


@cache
def _fixed_phrases() -> dict[tuple[str, str], list[tuple[str, str]]]:
    """What stands before and after each phrase's conjunction, under that conjunction and the next word."""
    index: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for words in map(str.split, word_list("fixed-phrases")):
        for at, word in enumerate(words):
            if word in CONJUNCTIONS:
                sides = " ".join(["", *words[:at]]), " ".join([*words[at + 1 :], ""])
                index.setdefault((word, words[at + 1]), []).append(sides)
    return index


def conjunction_tag(before: list[str], conjunction: str, after: list[str]) -> str | None:
    """COMBINATORY or CPA, if the words around a conjunction show either."""
    if not before or not after:
        return None
    for start, end in _fixed_phrases().get((conjunction, after[0].lower()), ()):
        if f" {' '.join(before)}".lower().endswith(start) and f"{' '.join(after)} ".lower().startswith(end):
            return "COMBINATORY"
    if conjunction == "and" and before[-1].istitle() and after[0].istitle() and _is_one_name(before, after):
        return "COMBINATORY"
    last = before[-1].lower()
    hangs = last.endswith("-") and (last.strip("-") != "" or (last == "-" and "-" in after[0].strip("-")))
    return "CPA" if hangs or last in word_list("adjective-prefixes") else None


def _is_one_name(before: list[str], after: list[str]) -> bool:
    """Whether one head serves both sides, as in "the Law and Order Act" or "Ministry of Posts and Roads"."""
    left, right = _capitalised(reversed(before)), _capitalised(after)
    institutions = word_list("institutions")
    if not institutions.isdisjoint(left):
        return False
    lead = [word.lower() for word in before[: -len(left)]][-2:]
    if len(lead) == 2 and lead[0] in institutions and lead[1] in ("of", "for", "on"):
        is_title = before[-len(left) - 2].istitle() and lead[0] not in ("university", "bank")
        return is_title and institutions.isdisjoint(right)
    return 1 < len(right) < 4 and right[-1] in institutions and "the" in (*lead[-1:], left[-1])


def _capitalised(words: Iterable[str]) -> list[str]:
    return [word.lower() for word in takewhile(str.istitle, words)]


def starts_tag_question(after: list[str]) -> bool:
    return _QUESTION_TAG.match(" ".join(after)) is not None
