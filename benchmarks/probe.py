"""Timings through the Python API, printed as JSON: ``probe.py stages|formats PIPELINE FILE``."""

import json
import logging
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.texts import SENTENCE
from obpipe import Document, Pipeline, formats, load
from obpipe.stages.base import DERIVATION


def stages(pipeline: Pipeline, path: Path) -> dict[str, float]:
    """Rewriters take turns on one derivation, so they are timed together."""
    seconds = {"first sentence, which loads the models": _timed(partial(pipeline, SENTENCE))}
    doc = load(path)
    for stage in pipeline.analysis().stages:
        seconds[stage.name] = _timed(partial(stage, doc))
    rewriters = Pipeline([stage for stage in pipeline.stages if DERIVATION in stage.provides])
    rewriters(pipeline(SENTENCE))
    seconds["rewriters"] = _timed(partial(rewriters, doc))
    seconds["whole pipeline"] = _timed(partial(pipeline, Document(doc.text)))
    return seconds


def reading_and_writing(pipeline: Pipeline, path: Path) -> dict[str, float]:
    doc, seconds = pipeline(load(path)), {}
    for to in formats.WRITERS:
        saved = path.with_name(f"saved-{to}{formats.SUFFIXES[to]}")
        seconds[f"write {to}"] = _timed(partial(formats.save, doc, saved, to))
        if to in formats.READERS:
            seconds[f"read {to}"] = _timed(partial(load, saved))
    seconds["write xml, simplified view"] = _timed(partial(formats.render, doc, "xml", "simplified"))
    return seconds


def _timed(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


if __name__ == "__main__":
    logging.getLogger("obpipe").setLevel(logging.ERROR)
    probe = {"stages": stages, "formats": reading_and_writing}[sys.argv[1]]
    print(json.dumps(probe(Pipeline.load(sys.argv[2]), Path(sys.argv[3]))))
