"""Search documents for a pattern, analysing them as far as the pattern needs."""

import dataclasses
import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from obpipe.document import Document
from obpipe.patterns.names import Names
from obpipe.patterns.search import PHRASE_LAYERS, Query
from obpipe.pipeline import Pipeline
from obpipe.stages.parser import Parser


@dataclass(frozen=True)
class Line:
    """A match, with the text on either side of it."""

    doc: str
    start: int
    end: int
    left: str
    match: str
    right: str
    captures: dict[str, str]


def search(
    pattern: str,
    documents: Iterable[Document | str] | Document,
    pipeline: Pipeline | None = None,
    width: int = 40,
) -> Iterator[Line]:
    """Every match of ``pattern``, with ``width`` characters of context.

    A document's own layers are searched as they are, unless a ``pipeline`` is given to bring them up to date.
    """
    query = Query(pattern)
    analyser = _analyser(query, pipeline or Pipeline.load())
    names, has_found = Names(), False
    for source in [documents] if isinstance(documents, str | Document) else documents:
        doc = _analysed(source, analyser)
        if pipeline is None and isinstance(source, Document):
            # The default pipeline remakes what another one saved. Only its phrases are worth more.
            unnamed = {*PHRASE_LAYERS} - query.labels
            doc.layers |= {name: layer for name, layer in source.layers.items() if name not in unnamed}
        text = doc.text
        for found in query.find(doc):
            has_found = True
            start, end = found.start, found.end
            captures = {name: text[first:stop] for name, (first, stop) in sorted(found.captures.items())}
            yield Line(
                doc.name,
                start,
                end,
                text[max(start - width, 0) : start],
                text[start:end],
                text[end : end + width],
                captures,
            )
        if not has_found:
            names.add(doc)
    for fault in () if has_found else dict.fromkeys(names.unknown(query.items)):
        logging.getLogger("obpipe").warning("nothing found: %s", fault)


def _analysed(source: Document | str, analyser: Pipeline) -> Document:
    if not isinstance(source, Document):
        return analyser(source)
    # A pipeline changes the document that it is given.
    return analyser(dataclasses.replace(source, layers=dict(source.layers), derivation=None))


def _analyser(query: Query, pipeline: Pipeline) -> Pipeline:
    stages = list(pipeline.analysis().stages)
    if query.needs_only_tokens and stages and {"Sentence", "Token"} <= stages[0].provides:
        return Pipeline(stages[:1], pipeline.name)
    if query.labels:
        # Phrases are to be found in every sentence, also in those that no rule could split.
        stages = [
            dataclasses.replace(each, skip_simple=False) if isinstance(each, Parser) else each
            for each in stages
        ]
    return Pipeline(stages, pipeline.name)
