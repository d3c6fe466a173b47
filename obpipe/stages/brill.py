"""The Brill part-of-speech tagger."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from obpipe.document import Document
from obpipe.layers import Layer, Offsets
from obpipe.shipped import RESOURCES
from obpipe.stages.base import Stage
from obpipe.tagging.model import BrillModel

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
        tags = _parser_tags(doc)
        rows = np.flatnonzero(~tags.astype(bool)) if "ParserTag" in doc.layers else np.arange(len(tags))
        if len(rows):
            # Cutting at both edges keeps tokens that a user left outside every sentence apart.
            tags[rows] = self._tags(
                doc.text,
                Layer(tokens.starts[rows], tokens.ends[rows]),
                np.union1d(sentences.starts, sentences.ends),
            )
        doc.layers["Pos"] = Layer(tokens.starts, tokens.ends, tag=tags.tolist())

    def _tags(self, text: str, tokens: Layer, edges: Offsets) -> Objects:
        words = tokens.texts(text)
        marks = list(compress(range(len(words)), map(_MARKS.__contains__, words)))
        _direct_quotes(text, tokens, words, [row for row in marks if words[row] in _QUOTES], edges)
        # Emphasis marks would hide a word's real neighbours from the rules.
        is_word = np.ones(len(words), dtype=bool)
        is_word[[row for row in marks if words[row] in _EMPHASIS]] = False
        if not is_word.all():
            words = list(compress(words, is_word.tolist()))
        cuts = np.union1d(np.searchsorted(tokens.starts[is_word], edges), [0, len(words)]).tolist()
        tags = np.full(len(tokens), "SYM", dtype=object)
        tags[is_word] = np.fromiter(
            _load(self.model).tag([words[first:stop] for first, stop in pairwise(cuts)]), object
        )
        return tags


def _parser_tags(doc: Document) -> Objects:
    """The parser's tag for each token, or ``None``."""
    tokens, given = doc.layers["Token"], doc.layers.get("ParserTag")
    tags = np.full(len(tokens), None, dtype=object)
    if given:
        _, rows, sources = np.intersect1d(tokens.starts, given.starts, return_indices=True)
        tags[rows] = np.array(given.column("tag"), dtype=object)[sources]
    return tags


def _direct_quotes(text: str, tokens: Layer, words: list[str], rows: list[int], edges: Offsets) -> None:
    """Respell straight quote marks as opening or closing, by their spacing or else by taking turns."""
    starts, ends = tokens.starts[rows], tokens.ends[rows]
    sentences = np.searchsorted(edges, starts, "right")
    opened_in = None
    for row, start, end, sentence, is_last in zip(
        rows, starts.tolist(), ends.tolist(), sentences.tolist(), np.isin(ends, edges).tolist(), strict=True
    ):
        is_glued = bool(text[start - 1 : start].strip("([—-").strip())
        after = text[end : end + 1].strip()
        opens = not is_glued and after not in ",.;:)"
        if words[row] == "'":
            words[row] = "`" if opens else "'"
            continue
        if not is_glued and not after:
            opens = opened_in != sentence and not is_last
        words[row], opened_in = ("``", sentence) if opens else ("''", None)
