"""Layers under the names of GATE's ANNIE, whose tokens carry their text and their part of speech."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.formats.utf16 import Utf16Offsets
from obpipe.layers import Layer

_ROWS_AT_ONCE = 10_000
_FROM_THE_TEXT = ("string", "length", "kind", "orth")


def annotations(doc: Document) -> Iterator[Annotation]:
    """The annotations of every layer, with ``Pos`` as the ``category`` of each ``Token``."""
    own = dict(sorted(doc.layers.items()))
    tokens, tags = own.get("Token"), own.get("Pos")
    if (
        tokens
        and tags
        and [*tags.features] == ["tag"]
        and np.array_equal((tags.starts, tags.ends), (tokens.starts, tokens.ends))
    ):
        own["Token"] = Layer(
            tokens.starts, tokens.ends, **tokens.features | {"category": own.pop("Pos").column("tag")}
        )
    for name, layer in own.items():
        for first in range(0, len(layer), _ROWS_AT_ONCE):
            for each in layer.annotations(name, range(len(layer))[first : first + _ROWS_AT_ONCE]):
                if name == "Token":
                    each.features = _token_features(doc.text[each.start : each.end]) | each.features
                yield each


def layers(by_type: dict[str, list[Annotation]]) -> dict[str, Layer]:
    """The reverse of ``annotations``. If a token has been added without a category, there is no ``Pos``."""
    found = {name: Layer.of(each) for name, each in by_type.items()}
    tokens = found.get("Token", Layer())
    for feature in _FROM_THE_TEXT:
        tokens.features.pop(feature, None)
    if tokens and "Pos" in found and not found["Pos"]:
        del found["Pos"]
        if all(tokens.column("category")):
            found["Pos"] = Layer(tokens.starts, tokens.ends, tag=tokens.features.pop("category"))
    return found


@lru_cache(maxsize=50_000)
def _token_features(word: str) -> dict[str, str]:
    features = {"string": word, "length": str(Utf16Offsets(word).to_units(len(word)))}
    if any(character.isalpha() for character in word):
        return features | {"kind": "word", "orth": _orthography(word)}
    if any(character.isdigit() for character in word):
        return features | {"kind": "number"}
    is_punctuation = all(unicodedata.category(character).startswith("P") for character in word)
    return features | {"kind": "punctuation" if is_punctuation else "symbol"}


def _orthography(word: str) -> str:
    if word[0] in "'’":
        return "apostrophe"
    if word == word.lower():
        return "lowercase"
    if word[1:] == word[1:].lower():
        return "upperInitial"
    return "allCaps" if word.isupper() else "mixedCaps"
