"""Write down what a rule application did."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from obpipe.derivation import Application, Form, Span, Trigger
from obpipe.rewriting.rules import Rule
from obpipe.rewriting.site import Site
from obpipe.rewriting.source import VISIBLE
from obpipe.rewriting.words import Product, words_of
from obpipe.tree import Node

_WORD = re.compile(r"\w+")


@dataclass(slots=True)
class Step:
    """An application whose products may not have their final wording yet."""

    rule: Rule
    site: Site
    trigger: Trigger
    input: int
    results: list[Product]
    confidence: float
    products: list[int] = field(default_factory=list)


def record(step: Step, forms: Sequence[Form], text: str) -> Application:
    pieces = [piece for product in step.products for piece in forms[product]]
    kept = sorted([(piece.start, piece.end) for piece in pieces if piece.start is not None and piece.end])
    had = [(piece.start, piece.end) for piece in forms[step.input] if piece.start is not None and piece.end]
    new = [piece.text.lower() for piece in pieces if piece.start is None or piece.inflected]
    return Application(
        step.rule.name,
        step.rule.construct,
        step.trigger,
        step.input,
        tuple(step.products),
        {name: spans for name, nodes in reversed(step.site.captures.items()) if (spans := _spans(nodes))},
        tuple(sorted({span for start, end in had for span in _uncovered(start, end, kept, text)})),
        step.confidence,
        tuple(dict.fromkeys(_WORD.findall(" ".join(new)))),
    )


def _spans(nodes: Sequence[Node]) -> tuple[Span, ...]:
    spans: list[Span] = []
    start = end = token = -3
    for word in words_of(*nodes):
        if word.token < 0:
            continue
        # A step of two passes over a quotation mark.
        if word.token != token + 1 and not (word.token == token + 2 and word.start - end <= 3):
            spans.append((start, end))
            start = word.start
        end, token = word.end, word.token
    return (*spans, (start, end))[1:]


def _uncovered(start: int, end: int, covered: Sequence[Span], text: str) -> Iterator[Span]:
    for first, stop in (*covered, (end, end)):
        if first > start and (found := VISIBLE.search(text, start, min(first, end))):
            yield found.span()
        start = max(start, stop)
        if start >= end:
            return
