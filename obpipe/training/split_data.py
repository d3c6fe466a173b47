"""One-to-two splits, each with the candidate spans of its parsed source, for training and scoring."""

import dataclasses
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from obpipe import formats
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.evaluation.examples import read_examples
from obpipe.evaluation.systems import document_of, reference_sentences
from obpipe.pipeline import Pipeline
from obpipe.splits.candidates import ParsedSentence, parsed_sentences
from obpipe.splits.gold import Division, Triplet, derive_triplet, division, passes_filter
from obpipe.splits.triplets import triplet_document, triplets_in
from obpipe.stages.split_finder import SplitFinder


@dataclass(frozen=True)
class Instance:
    triplet: Triplet
    """Where the data names no construct, it is that of the first right candidate."""
    gold: Division | None
    sentence: ParsedSentence | None
    is_right: Sequence[bool]
    """For each candidate, whether it divides the words as the gold span does."""


def read_triplets(path: Path, filtered: bool = True) -> list[Triplet]:
    """Annotated triplets as they are, or one-to-two pairs from JSON Lines with their spans derived."""
    if formats.format_of(path) == "xml":
        return triplets_in(formats.load(path))
    pairs = [(each.source, reference_sentences(each)[0]) for each in read_examples(path)]
    triplets = [
        derive_triplet(source, (parts[0], parts[1]))
        for source, parts in pairs
        if len(parts) == 2 and (not filtered or passes_filter(source, parts))
    ]
    if not triplets:
        raise InputError(f"{path}: no record is a split of one sentence into two that passes the filter")
    return triplets


def save_triplets(triplets: Sequence[Triplet], path: Path) -> None:
    formats.save(triplet_document(triplets), path, "inline")


def with_finder(pipeline: Pipeline, finder: SplitFinder) -> Pipeline:
    """A pipeline's analysis, ending in this split finder."""
    stages = [stage for stage in pipeline.analysis().stages if not isinstance(stage, SplitFinder)]
    return Pipeline([*stages, finder], pipeline.name)


def analyse(triplets: Sequence[Triplet], pipeline: Pipeline) -> tuple[Document, list[Instance]]:
    """Parse the sources, as the sentences of one document on which the baseline has run."""
    doc = with_finder(pipeline, SplitFinder("baseline"))(document_of([each.source for each in triplets]))
    starts = doc.layers["Sentence"].starts.tolist()
    parsed = {bisect_right(starts, each.spans[0][0]) - 1: each for each in parsed_sentences(doc)}
    return doc, [_instance(each, parsed.get(n), starts[n]) for n, each in enumerate(triplets)]


def _instance(triplet: Triplet, sentence: ParsedSentence | None, offset: int) -> Instance:
    gold, candidates = division(triplet), sentence.candidates if sentence else ()
    spans = map(sentence.characters, candidates) if sentence else ()
    is_right = [gold is not None and gold.is_made_by((start - offset, end - offset)) for start, end in spans]
    if triplet.construct is None and any(is_right):
        triplet = dataclasses.replace(triplet, construct=candidates[is_right.index(True)].construct)
    return Instance(triplet, gold, sentence, is_right)
