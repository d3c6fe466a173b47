"""The CRF's features, worked out in the same way for training and for tagging.

A template names some observations. Their values, hashed with the template, make one feature.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from obpipe.columns import Indices
from obpipe.signs._observations import observe
from obpipe.signs.text import Codes, Items, TaggedText

_CORE = "sign, sign tag, tag tag+1, tag-1 tag tag+1, tag tag+1 tag+2"
_WORDS = """
    sign shape position, sign word-1, sign word+1, type word+1, type word-1, type word-2, type word+2,
    word-1 word+1, sign word+1 word+2, type word-2 word-1, type kind-1 kind+1, type kind+1 kind+2,
    type kind-2 kind-1, type tag+1 tag+2 tag+3, type tag-2 tag-1 tag+1, type tag-1 tag+1 tag+2,
    type shape-1 shape+1 shape+2, type ending-1, type ending+1, type same-ending tag+1, type word+1 tag+2
"""
_OUTLINE = """
    type head+1 head+2, type head+1 head+2 head+3, type head-1 head+1 head+2, type head-2 head-1 head+1,
    type head-3 head-2 head-1, type bone+1 bone+2, type bone+1 bone+2 bone+3, bone+1 bone+2 bone+3 bone+4,
    type bone-2 bone-1 bone+1, bone-4 bone-3 bone-2 bone-1, type head-word+1, type head-word+2,
    type head-word-2, type head-kind+1 head-kind+2, type kind-1 head-kind+1, type same-head same-opener,
    type head-length-1 head-length+1 head+1, type head-opener-1 kind+1,
    head-length-1 head-length+1 head+2 head-2
"""
_STRETCHES = """
    type verbs-1 verbs+1, type verbs-1 verbs+1 head+1, type lead-1 kind+1, type lead-1 verbs-1 bound-1,
    type lead-word-1 verbs-1, type length-1 lead-head-1 bound-1, type length+1 head+1 bound+1,
    type kind+1 verbs+1 bound+1, type length-1 length+1, type parallel head+1, type word+1 verbs+1,
    type lead-2 verbs-2 verbs-1, type verbs+1 lead+2 bound+1, type verbs+1 verbs+2 lead-head+2,
    type tail-2 lead-1 bound-1, type tail+1 bound+1 length+1, type lead-head-1 head+1 bound-1 bound+1,
    type length+1 length+2 bound+1 bound+2,
    type lead-ending-1 verbs-1 bound-1
"""
_CLAUSES = """
    type main-left main-right, type main-left main-right head+1, type main-left bone+1 bone+2,
    type main-left verbs+1 lead-head-1, type verb-left kind+1, type finite-left finite-right bone+1,
    type verb-word-left, type finite-word-right main-right, type opener-left since-opener,
    type since-opener main-left head+1, type breaks-to-finite openers-to-finite before-finite-right,
    type opening main-left main-right, type opening-word breaks-left, type opening-head breaks-left verbs-1,
    type closing breaks-right, type quote bracket head+1, type to-conjunction head+1 head-1,
    type to-conjunction after-conjunction kind+1, type to-conjunction matches-conjoin verbs+1,
    type repeats-preposition head+1, type preposition-left head+1 head-2
"""


def _templates(*groups: str) -> tuple[str, ...]:
    return tuple(template.strip() for group in groups for template in group.split(","))


FEATURE_SETS = {
    "core": _templates(_CORE),
    "extended": _templates(_CORE, _WORDS, _OUTLINE, _STRETCHES, _CLAUSES),
}
"""The paper's core templates, and those with our long-range ones in place of Evans's."""

_MIXER = np.uint32(0x9E3779B1)
_BATCH = 256


def feature_batches(text: TaggedText, items: Items, templates: Sequence[str]) -> Iterator[Codes]:
    """For a few items at a time, a table with a row for each template and a column for each item."""
    names, seeds, places = _compiled(tuple(templates))
    observations = observe(text, items)
    values = np.zeros((len(names) + 1, len(items.firsts)), np.uint32)
    for row, name in enumerate(names, 1):
        values[row] = observations[name]
    for first in range(0, len(items.firsts), _BATCH):
        batch, features = values[:, first : first + _BATCH], seeds
        for rows in places:
            features = (features ^ batch[rows]) * _MIXER
        yield features


@cache
def _compiled(templates: tuple[str, ...]) -> tuple[list[str], Codes, Indices]:
    """The observations used, each template's seed, and the rows of its first, second ... observations."""
    split = [template.split() for template in templates]
    names = sorted({name for template in split for name in template})
    places = np.zeros((max(map(len, split)), len(templates)), np.intp)
    for column, template in enumerate(split):
        places[: len(template), column] = [names.index(name) + 1 for name in template]
    seeds = np.array([[zlib.crc32(template.encode())] for template in templates], np.uint32)
    return names, seeds, places
