"""Derive the open-class word lists from WordNet's database files."""

import textwrap
from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path

from obpipe.errors import InputError

_CREDIT = "Derived by `obpipe train words` from WordNet 3.0, copyright 2006 Princeton University."
_PERSON, _GROUP = "18", "14"  # WordNet's lexicographer files
_TOP_PERSONS = ("individual", "person")  # filed with the roots of the hierarchy
_COMMON_SENSES = 2
_OBJECTLESS = frozenset({1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27})  # frames such as "Somebody ----s PP"
# The first word and the lexicographer file of the synsets that places are kinds of.
_PLACES = {
    *((word, "06") for word in ("area", "building", "building_complex", "establishment", "facility")),
    *((word, "06") for word in ("housing", "road", "shelter", "workplace")),
    *((word, "15") for word in ("district", "geographical_area")),
    *((word, "17") for word in ("body_of_water", "geological_formation", "land")),
}


def derive_word_lists(wordnet: Path) -> dict[str, str]:
    """The text of each list, by name."""
    synsets = {fields[0]: fields for fields in _records(wordnet / "data.noun")}
    # A sense that is spelt with a capital is a name, such as Cancer, and says nothing of the common noun.
    meanings = {
        word: common
        for word, offsets in _entries(wordnet / "index.noun")
        if (common := [offset for offset in offsets if word in synsets[offset]])
    }
    senses = {word: [synsets[offset][1] for offset in offsets] for word, offsets in meanings.items()}
    patterns = {fields[0]: _frames(fields) for fields in _records(wordnet / "data.verb")}
    frames = {
        word: [patterns[each] for each in offsets] for word, offsets in _entries(wordnet / "index.verb")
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
        "place-nouns": (
            "Nouns with a building, a room or another place among their commonest senses.",
            [
                word
                for word, offsets in meanings.items()
                if any(_is_place(each, synsets) for each in offsets[:_COMMON_SENSES])
            ],
        ),
        "transitive-verbs": (
            "Verbs that take an object in each of their commonest senses.",
            [word for word, found in frames.items() if _OBJECTLESS.isdisjoint(chain(*found[:3]))],
        ),
        "intransitive-verbs": (
            "Verbs that take no object in their commonest senses.",
            [
                word
                for word, found in frames.items()
                if _OBJECTLESS.issuperset(chain(*found[:_COMMON_SENSES]))
            ],
        ),
        "verbs": ("The base forms of verbs.", [*frames]),
    }
    return {
        name: f"# {about}\n# {_CREDIT}\n" + textwrap.fill(", ".join(words), 110) + "\n"
        for name, (about, words) in lists.items()
    }


def _is_place(offset: str, synsets: dict[str, list[str]]) -> bool:
    fields = synsets[offset]
    broader = [after for pointer, after in pairwise(fields) if pointer == "@"]
    return (fields[4], fields[1]) in _PLACES or any(_is_place(each, synsets) for each in broader)


def _frames(synset: list[str]) -> list[int]:
    """The numbers of a verb's sentence frames, each of which follows a plus sign."""
    fields = synset[: synset.index("|")]
    return [int(after) for mark, after in pairwise(fields) if mark == "+" and len(after) == 2]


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
