"""Replaying a stored derivation, to find an output that no longer follows from its source."""

import copy
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from obpipe.derivation import Application, Form, SentenceDerivation, Span, text_of
from obpipe.document import Document
from obpipe.errors import ObpipeError
from obpipe.pipeline import Pipeline, shipped_pipelines
from obpipe.records import quoted
from obpipe.result import source_spans
from obpipe.version import __version__

_WORD = re.compile(r"[^\W_]+")
_REPEATABLE_SETTINGS = ("constructs", "skip_rules", "keep_quotations", "max_words", "threshold")


class Fault(NamedTuple):
    sentence: int
    """The number of the source sentence, from 1."""
    span: Span
    message: str

    def __str__(self) -> str:
        return f"sentence {self.sentence} [{self.span[0]}-{self.span[1]}]: {self.message}"


def replay(doc: Document, pipeline: Pipeline | None = None) -> list[Fault]:
    """Check that each application accounts for its products, word by word.

    Given the pipeline that made the document, also check that its rules still give those products.
    """
    sentences = doc.derivation or []
    found = [list(_faults(sentence, doc.text)) for sentence in sentences]
    if pipeline and sentences:
        again = {(each.start, each.end): each for each in pipeline(copy.deepcopy(doc)).derivation or ()}
        for faults, sentence in zip(found, sentences, strict=True):
            if not faults:
                faults += _departures(sentence, again.get((sentence.start, sentence.end)))
    return [
        Fault(number, (sentence.start, sentence.end), message)
        for number, (sentence, faults) in enumerate(zip(sentences, found, strict=True), 1)
        for message in dict.fromkeys(faults)
    ]


def original_pipeline(doc: Document) -> Pipeline | None:
    """The shipped pipeline with the document's version, settings and checksums, if there is one.

    A document never gets to name a file or a stage to load.
    """
    try:
        stored = doc.provenance["pipeline"]
        if doc.provenance["version"] != __version__ or stored["name"] not in shipped_pipelines():
            return None
        changed = {
            name: theirs["settings"][name]
            for ours, theirs in zip(
                Pipeline.load(stored["name"]).describe()["stages"], stored["stages"], strict=True
            )
            for name in _REPEATABLE_SETTINGS
            if ours["settings"].get(name) != theirs["settings"].get(name)
        }
        pipeline = Pipeline.load(stored["name"], **changed)
    except (AttributeError, KeyError, TypeError, ValueError, ObpipeError):
        return None
    return pipeline if pipeline.describe() == stored else None


def _faults(sentence: SentenceDerivation, text: str) -> Iterator[str]:
    source = sentence.forms[0]
    if text_of(source) != text[sentence.start : sentence.end]:
        yield f"its source is stored as {_shown(source)}, which is not the document's text"
    made = {product for each in sentence.applications for product in each.products}
    for number, form in enumerate(sentence.forms[1:], 1):
        if number not in made:
            yield f"no application gives {_shown(form)}"
        for piece in form:
            if piece.start is None or piece.end is None or piece.inflected:
                continue
            if _bare(piece.text) != _bare(original := text[piece.start : piece.end]):
                place = f"{piece.start}-{piece.end}"
                yield f"{_shown(form)} has {piece.text!r} where the source, at {place}, has {original!r}"
    inputs = [application.input for application in sentence.applications]
    for application in sentence.applications:
        if inputs.count(application.input) > 1:
            yield f"{_shown(sentence.forms[application.input])} is split more than once"
        yield from _application_faults(application, sentence, text)


def _application_faults(application: Application, sentence: SentenceDerivation, text: str) -> Iterator[str]:
    rule, given = application.rule, sentence.forms[application.input]
    products = [sentence.forms[product] for product in application.products]
    allowed = {*_own_words(given), *_words(" ".join(application.inserted))}
    for product in products:
        if foreign := _uncovered(source_spans(product), source_spans(given), text):
            yield f"{_shown(product)} has {quoted(foreign, text)!r}, which the input of {rule} lacks"
        for word in _own_words(product):
            if word not in allowed:
                yield f"{_shown(product)} has the word {word!r}, which {rule} did not put in"
    accounted = [*application.dropped, *(span for product in products for span in source_spans(product))]
    if lost := _uncovered(source_spans(given), accounted, text):
        place = f"{lost[0][0]}-{lost[-1][1]}"
        yield f"{quoted(lost, text)!r}, at {place}, is in no product of {rule}, which did not drop it"


def _departures(stored: SentenceDerivation, fresh: SentenceDerivation | None) -> Iterator[str]:
    """Stored applications that the rules do not repeat. A split that an editor undid is no fault."""
    if fresh is None:
        yield "the document's layers no longer have this sentence"
        return
    repeated = {text_of(fresh.forms[each.input]): each for each in fresh.applications}
    for application in stored.applications:
        given = stored.forms[application.input]
        again = repeated.get(text_of(given))
        if again is None or again.rule != application.rule:
            yield f"{application.rule} no longer applies to {_shown(given)}"
            return
        ours, theirs = _products(application, stored), _products(again, fresh)
        if ours != theirs:
            yield f"{application.rule} gives {theirs}, not {ours}"
            return


def _products(application: Application, sentence: SentenceDerivation) -> str:
    return " and ".join(repr(text_of(sentence.forms[product])) for product in application.products)


def _uncovered(spans: Iterable[Span], covers: Iterable[Span], text: str) -> list[Span]:
    """The words under ``spans`` that are not wholly under ``covers``. Punctuation is the realiser's."""
    covered = {offset for cover in covers for offset in range(*cover)}
    words = (word.span() for span in spans for word in _WORD.finditer(text, *span))
    return _runs([span for span in words if not covered.issuperset(range(*span))], text)


def _runs(spans: list[Span], text: str) -> list[Span]:
    """Words joined into one span wherever no other word stands between them."""
    runs: list[Span] = []
    for start, end in spans:
        if runs and not _WORD.search(text, runs[-1][1], start):
            start = runs.pop()[0]
        runs.append((start, end))
    return runs


def _own_words(form: Form) -> list[str]:
    """The words of a sentence that are no plain copies of the source."""
    return [word for piece in form if piece.start is None or piece.inflected for word in _words(piece.text)]


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _bare(text: str) -> str:
    return "".join(text.casefold().split())


def _shown(form: Form) -> str:
    return repr(" ".join(text_of(form).split()))
