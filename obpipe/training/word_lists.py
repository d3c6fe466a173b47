"""Derive the open-class word lists from WordNet's database files."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from obpipe.errors import InputError

_CREDIT = "Derived by `obpipe train words` from WordNet 3.0, copyright 2006 Princeton University."
_PERSON, _TIME, _GROUP = "18", "28", "14"  # WordNet's lexicographer files
_TOP_PERSONS = ("individual", "person")  # filed with the roots of the hierarchy
_COMMON_SENSES = 2


def derive_word_lists(wordnet: Path) -> dict[str, str]:
    """The text of each list, by name."""
    synsets = {fields[0]: fields for fields in _records(wordnet / "data.noun")}
    # A sense that is spelt with a capital is a name, such as Cancer, and says nothing of the common noun.
    senses = {
        word: kinds
        for word, offsets in _entries(wordnet / "index.noun")
        if (kinds := [synsets[offset][1] for offset in offsets if word in synsets[offset]])
    }
    lists = {
        "person-nouns": (
            "Nouns with a person among their commonest senses.",
            [
                word
                for word, found in senses.items()
                if _PERSON in found[:_COMMON_SENSES] or word in _TOP_PERSONS
            ],
        ),
        "group-nouns": (
            "Nouns whose commonest sense is a group.",
            [word for word, found in senses.items() if found[0] == _GROUP],
        ),
        "time-nouns": (
            "Nouns whose commonest sense is a time.",
            [word for word, found in senses.items() if found[0] == _TIME],
        ),
        "verbs": ("The base forms of verbs.", [word for word, _ in _entries(wordnet / "index.verb")]),
    }
    return {
        name: f"# {about}\n# {_CREDIT}\n" + textwrap.fill(", ".join(words), 110) + "\n"
        for name, (about, words) in lists.items()
    }


def _entries(index: Path) -> Iterator[tuple[str, list[str]]]:
    for fields in _records(index):
        if fields[0].isalpha():
            yield fields[0], fields[-int(fields[2]) :]


def _records(path: Path) -> list[list[str]]:
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; name WordNet's dict folder") from error
    # The licence at the top of each file is indented.
    return [line.split() for line in lines if not line.startswith(" ")]
