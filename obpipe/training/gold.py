"""Documents with gold layers, from treebanks or from files whose signs a user has annotated."""

import logging
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np

from obpipe.columns import Indices
from obpipe.corpus.inputs import Reading, find_sources
from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.signs.finding import find_signs
from obpipe.signs.from_tree import tags_from_tree
from obpipe.signs.scheme import TAGS, canonical_tag
from obpipe.training.corpus import Part
from obpipe.training.treebanks import BRACKETED, TreebankSentence, read_treebanks


@dataclass(frozen=True)
class SignedDocument:
    register: str
    doc: Document
    """Without its signs, so that a pipeline can tag them."""
    signs: Layer

    def copy(self) -> Document:
        return replace(self.doc, layers=dict(self.doc.layers))


def by_document(sentences: Iterable[TreebankSentence]) -> Iterator[list[TreebankSentence]]:
    for _, group in groupby(sentences, lambda each: (each.source, each.register, each.document)):
        yield list(group)


def treebank_document(sentences: Sequence[TreebankSentence]) -> Document:
    """A text with the treebank's sentences and tokens as its own, one sentence on each line."""
    pieces, starts, ends, position = [], [], [], 0
    for sentence in sentences:
        for word, tag, following in zip(
            sentence.words, sentence.tags, [*sentence.tags[1:], None], strict=True
        ):
            # Only its spacing tells whether a straight quote mark opens or closes.
            gap = "\n" if following is None else "" if tag == "``" or following == "''" else " "
            pieces.append(word + gap)
            starts.append(position)
            ends.append(position + len(word))
            position += len(word) + len(gap)
    tokens = Layer(starts, ends)
    edges = np.cumsum([0, *(len(sentence.words) for sentence in sentences)])
    layers = {"Token": tokens, "Sentence": Layer(tokens.starts[edges[:-1]], tokens.ends[edges[1:] - 1])}
    return Document("".join(pieces), sentences[0].document, layers=layers)


def derive_signs(sentences: Sequence[TreebankSentence]) -> SignedDocument:
    """One document of a treebank, with the signs that its trees imply."""
    doc = treebank_document(sentences)
    tokens = doc.layers["Token"]
    spans, tags, offset = [], [], 0
    for sentence in sentences:
        if sentence.tree:
            signs = np.column_stack(find_signs(sentence.words))
            tags += tags_from_tree(sentence.tree, signs.tolist())
            spans.append(signs + offset)
        offset += len(sentence.words)
    firsts, stops = np.concatenate(spans).T
    layer = Layer(tokens.starts[firsts], tokens.ends[stops - 1], tag=tags)
    return SignedDocument(sentences[0].register, doc, layer)


def read_signed(paths: Sequence[Path], part: Part, reading: Reading | None = None) -> list[SignedDocument]:
    """One part of each folder of treebanks, and the whole of any other file or folder.

    The register of an annotated file is the name of the folder that holds it.
    """
    documents = []
    for path in paths:
        if _holds_trees(path):
            trees = (sentence for sentence in read_treebanks(path, part) if sentence.tree)
            documents += [derive_signs(sentences) for sentences in by_document(trees)]
        else:
            documents += _read_annotated(path, reading or Reading())
    if not any(len(each.signs) for each in documents):
        names = ", ".join(map(str, paths))
        raise InputError(
            f"{names}: found no tagged signs, in annotated files or the {part} part of treebanks"
        )
    return documents


def _holds_trees(path: Path) -> bool:
    return any(each.name.removesuffix(".gz").endswith(BRACKETED) for each in path.rglob("*"))


def _read_annotated(path: Path, reading: Reading) -> Iterator[SignedDocument]:
    for source in find_sources(path, reading):
        doc = reading(source, source.read_bytes())
        signs = doc.layers.pop("Sign", Layer())
        rows = [row for row, tag in enumerate(signs.column("tag")) if tag]
        tags = [canonical_tag(str(tag)) for tag in signs.column("tag") if tag]
        if unknown := sorted(set(tags) - set(TAGS)):
            raise InputError(f"{source}: the sign scheme has no tag {', '.join(map(repr, unknown[:5]))}")
        if not rows:
            logging.getLogger("obpipe").warning("%s: has no signs with tags of the scheme", source)
        layer = Layer(signs.starts[rows], signs.ends[rows], tag=tags)
        yield SignedDocument(Path(source.path).absolute().parent.name, doc, layer)


def sample(
    documents: Sequence[SignedDocument], signs_per_register: int | None, seed: int
) -> list[SignedDocument]:
    """Whole documents drawn at random, until each register has about this many signs."""
    sizes: Counter[str] = Counter()
    chosen = []
    for each in random.Random(seed).sample(documents, len(documents)):
        if len(each.signs) and (signs_per_register is None or sizes[each.register] < signs_per_register):
            sizes[each.register] += len(each.signs)
            chosen.append(each)
    return chosen


def up_to_layer(pipeline: Pipeline, layer: str) -> Pipeline:
    """As much of a pipeline as it takes to make the layer that is to be scored."""
    for stage in pipeline.stages:
        if layer in stage.provides:
            return pipeline.until(stage.name)
    raise UsageError(f"no stage of {pipeline.name} makes the layer {layer}")


def overlapping(wanted: Layer, offered: Layer) -> Indices:
    """For each wanted annotation, the first offered one that overlaps it, or -1."""
    rows = np.searchsorted(offered.ends, wanted.starts, "right")
    starts = np.append(offered.starts, np.iinfo(np.int32).max)
    return np.where(starts[rows] < wanted.ends, rows, -1)
