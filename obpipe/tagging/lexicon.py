"""The lexicon: each word's ambiguity class, and what spelling says about a word that it lacks."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from obpipe.columns import Column
from obpipe.tagging.rules import Table

Lexicon = dict[str, str]
"""The ambiguity class of each form: its likeliest tag, then its other tags, joined by slashes.

Tags after a ``?`` were not seen with the word, but are usual for rare words like it.
"""

FIRST = "^"
"""Put before a capitalised word that opens a sentence, where its capital proves nothing."""
EDGE = "<edge>"
"""The form and tag of the padding between sentences."""

_PLAIN = str.maketrans(
    {**dict.fromkeys("123456789", "0"), "’": "'", "‘": "`", "\xad": None, "‑": "-", "–": "-"}
)
_SHAPES = str.maketrans(
    {chr(code): "x" if chr(code).islower() else "X" for code in range(0x400) if chr(code).isalpha()}
)
_REPEATS = re.compile(r"(.)\1+")
_ENDINGS = (
    *(("ies", "y"), ("s", ""), ("es", ""), ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", ""), ("ing", "e")),
    *(
        ("ily", "y"),
        ("ly", ""),
        ("er", ""),
        ("er", "e"),
        ("est", ""),
        ("est", "e"),
        ("", "s"),
        ("", "ed"),
        ("", "ly"),
    ),
)
SPELLING_FEATURES = ("last1", "last2", "last3", "last4", "last5", "first2", "shape", "lower", "stem", "tail")


def normalised(word: str) -> str:
    """One spelling for all digits, apostrophes and ligatures."""
    if word.isascii():
        return word if word.isalpha() else word.translate(_PLAIN)
    return unicodedata.normalize("NFKC", word).translate(_PLAIN) or word


def unknown_form(tag: str) -> str:
    """The lexicon's entry for all the unknown words whose spelling suggests this tag."""
    return f"<unknown:{tag}>"


def look_up(lexicon: Lexicon, form: str) -> str | None:
    found = lexicon.get(form)
    if found is None and form[0] == FIRST:
        return lexicon.get(form[1:].lower()) or lexicon.get(form[1:])
    return found


@cache
def tags_of(ambiguity_class: str) -> tuple[str, ...]:
    return tuple(tag for tag in ambiguity_class.split("/") if tag[0] != "?")


def shape(form: str) -> str:
    if form.isalpha():
        return "x" if form.islower() else "Xx" if form.istitle() else "X" if form.isupper() else "XxX"
    return _REPEATS.sub(lambda run: run[1], form[:20].translate(_SHAPES))[:5]


def spelling_table(forms: Sequence[str], lexicons: Sequence[Lexicon], tag_numbers: dict[str, int]) -> Table:
    """Unknown words, each with the lexicon that lacks it, for the unknown-word rules. All start as nouns."""
    rows = [_spelling(form, lexicon) for form, lexicon in zip(forms, lexicons, strict=True)]
    columns = {name: Column.of([row[place] for row in rows]) for place, name in enumerate(SPELLING_FEATURES)}
    columns["tag"] = Column(np.full(len(forms), tag_numbers["NN"], dtype=np.intp), tag_numbers)
    return Table(columns, np.zeros(len(forms), dtype=np.intp), np.ones((len(tag_numbers), 1), dtype=bool))


def _spelling(form: str, lexicon: Lexicon) -> tuple[str, ...]:
    word = form.lower().removeprefix(FIRST)
    lower, tail = lexicon.get(word), lexicon.get(word.rpartition("-")[2]) if "-" in word else None
    return (
        *(word[-1:], word[-2:], word[-3:], word[-4:], word[-5:], word[:2], shape(form)),
        tags_of(lower)[0] if lower else "none",
        _stem(word, lexicon),
        tags_of(tail)[0] if tail else "none",
    )


@cache
def _endings_with(letter: str) -> list[tuple[str, str]]:
    return [pair for pair in _ENDINGS if pair[0][-1:] in ("", letter)]


def _stem(word: str, lexicon: Lexicon) -> str:
    """The first regular ending that relates the word to a known one, with that word's likeliest tag."""
    for ending, replacement in _endings_with(word[-1:]):
        if word.endswith(ending) and (found := lexicon.get(word.removesuffix(ending) + replacement)):
            return f"{tags_of(found)[0]}{'+' + ending if ending else '-' + replacement}"
    return "none"
