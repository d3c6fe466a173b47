"""Tags that words show and trees do not: fixed phrases, prefixes and tag questions."""

import re
from functools import cache

from obpipe.shipped import word_list
from obpipe.signs.scheme import CONJUNCTIONS

REACH = 5
"""How many words on each side of a sign these tests read."""

_PREFIXES = frozenset(
    "anti bi di endo exo extra hetero homo hyper hypo infra inter intra macro micro mid mono multi neo non "
    "peri poly post pre pro semi sub supra tri ultra uni".split()
)
_QUESTION_TAG = re.compile(
    r"(?:(?:am|is|are|was|were|do|does|did|has|have|had|can?|could|will|wo|would|shall|sha|should|must|might"
    r"|need|ought|ai) (?:n['’]t |not )?(?:i|you|ye|he|she|it|we|they|there|one)(?: not)?(?: [?,.]|$)"
    r"|(?:right|eh|huh|ok|okay|no|yes|correct|innit) \?)"
)


@cache
def _fixed_phrases() -> dict[tuple[str, str], list[tuple[list[str], list[str]]]]:
    """The words before and after each phrase's conjunction, under that conjunction and the next word."""
    index: dict[tuple[str, str], list[tuple[list[str], list[str]]]] = {}
    for words in map(str.split, word_list("fixed-phrases")):
        for at, word in enumerate(words):
            if word in CONJUNCTIONS:
                index.setdefault((word, words[at + 1]), []).append((words[:at], words[at + 1 :]))
    return index


def conjunction_tag(before: list[str], conjunction: str, after: list[str]) -> str | None:
    """COMBINATORY or CPA, if the lower-case words around a conjunction show either."""
    if not after:
        return None
    for start, end in _fixed_phrases().get((conjunction, after[0]), ()):
        if before[len(before) - len(start) :] == start and after[: len(end)] == end:
            return "COMBINATORY"
    if before and (before[-1] in _PREFIXES or (before[-1].endswith("-") and before[-1].strip("-"))):
        return "CPA"
    hanging_hyphen = before[-1:] == ["-"] and "-" in after[0].strip("-")
    return "CPA" if hanging_hyphen else None


def starts_tag_question(after: list[str]) -> bool:
    return _QUESTION_TAG.match(" ".join(after)) is not None
