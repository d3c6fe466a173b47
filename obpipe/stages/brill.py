"""The Brill part-of-speech tagger."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.shipped import RESOURCES
from obpipe.stages.base import Stage
from obpipe.tagging.model import BrillModel
from obpipe.tagging.rules import Indices

SHIPPED_MODEL = RESOURCES / "models" / "brill.txt"
_QUOTES = frozenset(('"', "''", "'"))
_EMPHASIS = frozenset(("_", "__", "*", "**"))

_MARKS = _QUOTES | _EMPHASIS

Objects = NDArray[np.object_]

_load = cache(BrillModel.load)


@dataclass(frozen=True)
class BrillTagger(Stage):
    """Give each token a Penn tag. Where the parser has tagged a sentence, its tags stand."""

    name = "brill-tagger"
    requires = frozenset({"Sentence", "Token"})
    uses = frozenset({"ParserTag"})
    provides = frozenset({"Pos"})

    model: Path = SHIPPED_MODEL

    def files(self) -> Sequence[Path]:
        return [self.model]

    def __call__(self, doc: Document) -> None:
        tokens, sentences = doc.layers["Token"], doc.layers["Sentence"]
        words = np.array(doc.words(), dtype=object)
        tags = _parser_tags(doc)
        # Tokens that a user left outside every sentence are tagged too.
        edges = np.searchsorted(tokens.starts, np.union1d(sentences.starts, sentences.ends))
        marks = [row for row, word in enumerate(words.tolist()) if word in _MARKS]
        quotes = [row for row in marks if words[row] in _QUOTES]
        _direct_quotes(doc, words, quotes, edges)
        # Emphasis marks would hide a word's real neighbours from the rules.
        tags[[row for row in marks if words[row] in _EMPHASIS and tags[row] is None]] = "SYM"
        rows = np.flatnonzero(~tags.astype(bool))
        if len(rows):
            untagged = words[rows].tolist()
            cuts = np.union1d(np.searchsorted(rows, edges), [0, len(rows)]).tolist()
            tags[rows] = _load(self.model).tag([untagged[first:stop] for first, stop in pairwise(cuts)])
        doc.layers["Pos"] = Layer(tokens.starts, tokens.ends, tag=tags.tolist())


def _parser_tags(doc: Document) -> Objects:
    """The parser's tag for each token, or ``None``."""
    tokens, given = doc.layers["Token"], doc.layers.get("ParserTag", Layer())
    tags = np.full(len(tokens), None, dtype=object)
    _, rows, sources = np.intersect1d(tokens.starts, given.starts, assume_unique=True, return_indices=True)
    tags[rows] = np.array(given.column("tag"), dtype=object)[sources]
    return tags


def _direct_quotes(doc: Document, words: Objects, rows: list[int], edges: Indices) -> None:
    """Respell straight quote marks as opening or closing, by their spacing or else by taking turns."""
    text, tokens = doc.text, doc.layers["Token"]
    opened_in = None
    places = zip(tokens.starts[rows].tolist(), tokens.ends[rows].tolist(), strict=True)
    for row, (start, end), sentence in zip(
        rows, places, np.searchsorted(edges, rows, "right").tolist(), strict=True
    ):
        before, after = text[start - 1 : start].strip("([—-"), text[end : end + 1]
        is_loose = not before.strip() and not after.strip()
        opens = not before.strip() and after not in ",.;:)" and not after.isspace()
        if words[row] == "'":
            words[row] = "`" if opens else "'"
            continue
        if is_loose:
            opens = (
                opened_in != sentence
                and row + 1 < len(words)
                and row + 1 != edges[min(sentence, len(edges) - 1)]
            )
        words[row], opened_in = ("``", sentence) if opens else ("''", None)
