"""Sort a pipeline's errors into the categories of Evans and Orăsan's Tables 17 and 18."""

from collections import Counter
from collections.abc import Sequence

from obpipe.derivation import Application, SentenceDerivation, Trigger
from obpipe.document import Document
from obpipe.evaluation.applications import copied_words
from obpipe.evaluation.examples import Example
from obpipe.evaluation.overlap import closest_reference
from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import scores
from obpipe.evaluation.systems import TYPES, System, reference_sentences, sentences_of, signs_of
from obpipe.result import derivations
from obpipe.signs.scheme import canonical_tag
from obpipe.splits.alignment import destinations, is_content, words_of

# By construct: the side of the trigger on which the new sentence has words to spare (True) or lacks some.
# A left conjoin that is too wide leaves too few shared words for the second sentence.
_BOUNDARY_ERRORS = {
    "coordination": {("before", False): "left conjoin too wide", ("before", True): "left conjoin too narrow"},
    "adjectival": {
        ("before", False): "matrix NP too narrow",
        ("before", True): "matrix NP too wide",
        ("after", False): "relative clause too narrow",
        ("after", True): "relative clause too wide",
    },
}


def error_table(examples: Sequence[Example], system: System) -> Report:
    categories = map(error_category, examples, system.documents, system.outputs)
    counts = Counter(category for category in categories if category)
    return {name: {"count": count, "share": count / counts.total()} for name, count in counts.most_common()}


def error_category(example: Example, doc: Document, output: str) -> str | None:
    """Why an output matches no reference sentence for sentence; ``None`` if it does."""
    counts, reference = closest_reference(sentences_of(output), reference_sentences(example))
    if scores(*counts).f1 == 1:
        return None
    sentences = derivations(doc)
    surplus = sum(len(sentence.outputs()) for sentence in sentences) - len(reference)
    if example.signs is not None and _triggers(example.signs) != _triggers(signs_of(doc)):
        return "sign tagging"
    if surplus > 0:
        return "extra split"
    if surplus < 0 and any(sentence.declined for sentence in sentences):
        return "declined split"
    if surplus < 0:
        return "missing pattern or sign tagging" if example.signs is None else "missing pattern"
    applied = [(sentence, each) for sentence in sentences for each in sentence.applications]
    if not applied:
        return "reworded reference"
    faults = (_boundary_error(example.source, sentence, each, reference) for sentence, each in applied)
    return next(filter(None, faults), "incorrect transformation")


def _triggers(signs: Sequence[Trigger]) -> set[tuple[int, str]]:
    tags = {tag for tag, _ in TYPES.values()}
    return {(sign.end, canonical_tag(sign.tag)) for sign in signs if canonical_tag(sign.tag) in tags}


def _boundary_error(
    source: str, sentence: SentenceDerivation, application: Application, reference: Sequence[str]
) -> str | None:
    """Compare the sentence that an application makes of the words after its trigger with its counterpart."""
    words = words_of(source)
    homes = destinations(words, reference)
    content = {position for position, word in enumerate(words) if is_content(word) and homes[position]}
    anchor = min((n for n in content if words[n].start >= application.trigger.end), default=None)
    outputs = [copied_words(sentence.forms[form], words) & content for form in sentence.outputs()]
    ours = next((output for output in outputs if anchor in output), None)
    if anchor is None or ours is None:
        return None
    theirs = {position for position in content if max(homes[anchor]) in homes[position]}
    faults = [("before" if n < anchor else "after", n in ours) for n in sorted(ours ^ theirs)]
    return next(filter(None, map(_BOUNDARY_ERRORS.get(application.construct, {}).get, faults)), None)
