"""The Brill part-of-speech tagger."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from obpipe.columns import Column, Indices
from obpipe.document import Document
from obpipe.layers import Layer, Offsets
from obpipe.stages.base import Stage
from obpipe.tagging.model import SHIPPED_MODEL, load_model

_QUOTES = frozenset(('"', "''", "'"))
_EMPHASIS = frozenset(("_", "__", "*", "**"))

Objects = NDArray[np.object_]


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
                doc.word_column().at(rows),
                np.sort(np.concatenate((sentences.starts, sentences.ends))),
            )
        doc.layers["Pos"] = Layer(tokens.starts, tokens.ends, tag=tags.tolist())

    def _tags(self, text: str, tokens: Layer, words: Column, edges: Offsets) -> Objects:
        quotes = words.rows_among(_QUOTES)
        words = words.with_strings(quotes, _directed_quotes(text, tokens, quotes, edges))
        # Emphasis marks would hide a word's real neighbours from the rules.
        rows = np.delete(np.arange(len(tokens)), words.rows_among(_EMPHASIS))
        lengths = np.diff(np.searchsorted(tokens.starts[rows], edges), prepend=0, append=len(rows))
        tags = np.full(len(tokens), "SYM", dtype=object)
        tags[rows] = np.array(load_model(self.model).tag(words.at(rows), lengths[lengths > 0]), object)
        return tags


def _parser_tags(doc: Document) -> Objects:
    """The parser's tag for each token, or ``None``."""
    tokens, given = doc.layers["Token"], doc.layers.get("ParserTag")
    tags = np.full(len(tokens), None, dtype=object)
    if given:
        _, rows, sources = np.intersect1d(tokens.starts, given.starts, return_indices=True)
        tags[rows] = np.array(given.column("tag"), dtype=object)[sources]
    return tags


def _directed_quotes(text: str, tokens: Layer, rows: Indices, edges: Offsets) -> Iterator[str]:
    """Respell straight quote marks as opening or closing, by their spacing or else by taking turns."""
    starts, ends = tokens.starts[rows], tokens.ends[rows]
    sentences = np.searchsorted(edges, starts, "right")
    are_last = np.searchsorted(edges, ends) < np.searchsorted(edges, ends, "right")
    opened_in = None
    for start, end, sentence, is_last in zip(
        starts.tolist(), ends.tolist(), sentences.tolist(), are_last.tolist(), strict=True
    ):
        is_glued = bool(text[start - 1 : start].strip("([—-").strip())
        after = text[end : end + 1].strip()
        opens = not is_glued and after not in ",.;:)"
        if text[start:end] == "'":
            yield "`" if opens else "'"
            continue
        if not is_glued and not after:
            opens = opened_in != sentence and not is_last
        opened_in = sentence if opens else None
        yield "``" if opens else "''"
