"""Run a trained parser network with ONNX Runtime."""

import struct
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obpipe.errors import UsageError
from obpipe.limits import MAX_PARSED_TOKENS
from obpipe.parsing.decoding import Candidates, Decoder, Floats, Indices, Phrases
from obpipe.parsing.features import UNKNOWN, Lexicon
from obpipe.tagging.convention import conventional

_BATCH_TOKENS = 8 * MAX_PARSED_TOKENS
"""Batches of this size stay in the processor's cache."""
_REMEMBERED_WORDS = 1 << 16


class Analysis(NamedTuple):
    """The parses of some sentences, whose words are numbered straight through."""

    phrases: Phrases
    tags: list[str]
    gaps: Floats
    """For each word, the probability that a gap follows it."""


class ParserModel:
    def __init__(self, network: Path | bytes) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
        lists = self._session.get_modelmeta().custom_metadata_map
        self._decode = Decoder(lists["chains"].split("\n"))
        self._tags = np.array(lists["tags"].split("\n"), dtype=object)
        lexicon = Lexicon(lists["words"].split("\n"))
        self._packed = lru_cache(_REMEMBERED_WORDS)(lambda word: struct.pack("4i", *lexicon.features(word)))

    def __call__(self, words: Sequence[str], lengths: Indices) -> Analysis:
        """Parse one or more sentences of the given lengths, each from 1 to ``MAX_PARSED_TOKENS``."""
        features = np.frombuffer(b"".join(map(self._packed, words)), np.int32).reshape(len(words), -1)
        tags, gaps = np.empty(len(words), np.int64), np.empty(len(words), np.float32)
        found = []
        for batch in _batches(lengths):
            spans, logits, chains, tags[batch], gaps[batch] = self._session.run(
                None, {"features": features[batch]}
            )
            offsets = batch[spans[:, 0], 0]
            found.append((offsets + spans[:, 1], offsets + spans[:, 2] + 1, logits, chains))
        candidates = Candidates(*map(np.concatenate, zip(*found, strict=True)))
        names = list(map(conventional, words, self._tags[tags].tolist()))
        # A rare ending, as in "kiln", can outweigh the lack of a capital.
        for place in np.flatnonzero(features[:, 0] == UNKNOWN).tolist():
            if names[place].startswith("NNP") and words[place].isalpha() and words[place].islower():
                names[place] = names[place].replace("NNP", "NN")
        return Analysis(self._decode(candidates, names, lengths), names, gaps)


@cache
def load_model(path: Path) -> ParserModel:
    try:
        return ParserModel(path)
    except Exception as error:  # ONNX Runtime's errors have no narrower base class.
        raise UsageError(
            f"{path}: not a parser model; make one with obpipe train parser ({error})"
        ) from error


def _batches(lengths: Indices) -> Iterator[Indices]:
    """Word numbers by sentence and position. Sentences of one length go together, so nothing is padded."""
    firsts = np.cumsum(lengths) - lengths
    for length in sorted(set(lengths.tolist())):
        rows = firsts[lengths == length, None] + np.arange(length)
        step = _BATCH_TOKENS // length
        yield from (rows[start : start + step] for start in range(0, len(rows), step))
