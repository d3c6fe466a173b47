"""Layers under the names of GATE's ANNIE, whose tokens carry their text and their part of speech."""

import unicodedata
from functools import lru_cache

from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.formats.utf16 import Utf16Offsets
from obpipe.layers import Layer

_FROM_THE_TEXT = ("string", "length", "kind", "orth")


def annotations(doc: Document) -> list[Annotation]:
    """The annotations of every layer, with ``Pos`` as the ``category`` of each ``Token``."""
    by_type = {name: doc.select(name) for name in sorted(doc.layers)}
    tokens = by_type.get("Token", [])
    for token in tokens:
        token.features = _token_features(doc.text[token.start : token.end]) | token.features
    tags = doc.layers.get("Pos")
    if tokens and tags and [*tags.features] == ["tag"] and tags.spans() == doc.layers["Token"].spans():
        del by_type["Pos"]
        for token, tag in zip(tokens, tags.features["tag"], strict=True):
            token.features["category"] = tag
    return [each for layer in by_type.values() for each in layer]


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
