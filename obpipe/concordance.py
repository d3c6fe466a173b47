"""Search documents for a pattern, analysing them as far as the pattern needs."""

import dataclasses
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from obpipe.document import Document
from obpipe.patterns.search import Query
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
    """Every match of ``pattern``, with ``width`` characters of context."""
    query = Query(pattern)
    for doc in _analyser(query, pipeline or Pipeline.load()).pipe(documents):
        text = doc.text
        for found in query.find(doc):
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
