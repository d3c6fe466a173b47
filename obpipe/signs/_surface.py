"""Tags that the neighbouring words show better than any tree: fixed phrases, gaps and tag questions."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile

from obpipe.shipped import word_list
from obpipe.signs._categories import ADJECTIVES
from obpipe.signs.scheme import CONJUNCTIONS

_REACH = 5
_AUXILIARIES = frozenset(
    {
        *(
            "am",
            "is",
            "are",
            "was",
            "were",
            "be",
            "been",
            "has",
            "have",
            "had",
            "do",
            "does",
            "did",
            "need",
            "ought",
        ),
        *(
            "can",
            "ca",
            "could",
            "will",
            "wo",
            "would",
            "shall",
            "sha",
            "should",
            "may",
            "might",
            "must",
            "ai",
        ),
    }
)
_NEGATIONS = frozenset({"not", "n't", "n’t", "never"})
_CHECKS = frozenset({"right", "eh", "huh", "ok", "okay", "no", "yes", "correct", "innit"})
_QUESTION_TAG = re.compile(
    r"\S+ (n['’]t |not )?(I|you|ye|he|she|it|we|they|there|one)( not| now| then)?( [?,.!]|$)"
)

_GAPS = {
    # a large or a small loaf
    "CMN4": (r"(DT|PRP\$) (RB\w? )?JJ\w?$", r"(RB )?(DT|PRP\$) (RB\w? )?JJ\w? (JJ )?NN"),
    # access to and use of the files
    "CMN3": (r"NNS? IN$", r"(DT |PRP\$ )?(JJ )?NNS? IN"),
    # Ann's and Bob's cars
    "CMN2": (r"POS$", r"(DT |PRP\$ )?(JJ )?(NN\w* )+POS"),
}
"""The parts of speech before and after a conjunction whose first conjoin stops short."""
_STOPS_SHORT = ADJECTIVES | {"IN", "POS"}


def surface_tag(words: Sequence[str], tags: Sequence[str], first: int, stop: int) -> str | None:
    """The tag of a sign among one sentence's words and their parts of speech, if these settle it."""
    if not first or stop == len(words):
        return None
    word = words[stop - 1]
    if word == ",":
        return "STQ" if first > 1 and _is_question_tag(words, stop) else None
    if word not in CONJUNCTIONS:
        return None
    left, right = slice(max(first - _REACH, 0), first), slice(stop, stop + _REACH)
    before, after = words[left], words[right]
    if _is_fixed(before, word, after) or (word == "and" and _is_one_name(before, after)):
        return "COMBINATORY"
    if _is_prefix(before[-1], after[0]):
        return "CPA"
    if _are_auxiliaries(before, after):
        return "CMV3"
    return _gap(" ".join(tags[left]), " ".join(tags[right])) if tags[first - 1] in _STOPS_SHORT else None


def _is_question_tag(words: Sequence[str], first: int) -> bool:
    if words[first] in _AUXILIARIES:
        return _QUESTION_TAG.match(" ".join(words[first : first + _REACH])) is not None
    return words[first] in _CHECKS and "?" in words[first + 1 : first + 2]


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


def _is_fixed(before: Sequence[str], conjunction: str, after: Sequence[str]) -> bool:
    phrases = _fixed_phrases().get((conjunction, after[0].lower()))
    if not phrases:
        return False
    left, right = f" {' '.join(before)}".lower(), f"{' '.join(after)} ".lower()
    # A phrase that starts with its conjunction has to end a phrase too: "or so" is not fixed in "or so far".
    return any(
        left.endswith(start)
        and right.startswith(end)
        and (start or _stands_alone(right.removeprefix(end), end))
        for start, end in phrases
    )


def _stands_alone(rest: str, phrase: str) -> bool:
    return "half" in phrase or not rest[:1].isalpha() or rest.startswith(("ago ", "later ", "of ", "after "))


def _is_one_name(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether one head serves both sides, as in "the Law and Order Act" or "Ministry of Posts and Roads"."""
    if not (before[-1].istitle() and after[0].istitle()):
        return False
    left, right = _capitalised(reversed(before)), _capitalised(after)
    institutions = word_list("institutions")
    if not institutions.isdisjoint(left):
        return False
    head, link = ("", "", *before[: -len(left)])[-2:]
    if head.istitle() and head.lower() in institutions and link in ("of", "for", "on"):
        return head not in ("University", "Bank") and institutions.isdisjoint(right)
    return 1 < len(right) < 4 and right[-1] in institutions and "the" in (link, left[-1])


def _capitalised(words: Iterable[str]) -> list[str]:
    return [word.lower() for word in takewhile(str.istitle, words)]


def _is_prefix(word: str, following: str) -> bool:
    if word in ("-", "post"):
        return "-" in following.strip("-")
    return (word.endswith("-") and word[0] != "-") or word.lower() in word_list("adjective-prefixes")


def _are_auxiliaries(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether two verb groups share what follows them, as in "has not and will not resign"."""
    if before[-1] not in _NEGATIONS and before[-1] not in ("be", "been"):
        return False
    verbs = [next((word for word in side if word not in _NEGATIONS), "") for side in (before[::-1], after)]
    return _AUXILIARIES.issuperset(verbs) and not _NEGATIONS.isdisjoint(after[:2])


def _gap(before: str, after: str) -> str | None:
    return next(
        (tag for tag, (left, right) in _GAPS.items() if re.search(left, before) and re.match(right, after)),
        None,
    )
