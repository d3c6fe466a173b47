"""A document as Jupyter shows it. There is no script, so it also shows in a notebook that is not trusted."""

from obpipe.derivation import SentenceDerivation
from obpipe.document import Document
from obpipe.records import Record
from obpipe.result import derivations
from obpipe.review._templates import fill
from obpipe.review.words import Words

_SENTENCES_SHOWN = 40
_CHARACTERS_SHOWN = 1000


def embedded(doc: Document) -> str:
    sentences = derivations(doc)
    return fill(
        "notebook.html",
        name=doc.name or "Text",
        opening=doc.text[:_CHARACTERS_SHOWN],
        rows=[_row(sentence, doc.text) for sentence in sentences[:_SENTENCES_SHOWN]],
        sentences=len(sentences),
        changed=sum(bool(sentence.applications) for sentence in sentences),
    )


def _row(sentence: SentenceDerivation, text: str) -> Record:
    """The source and each output as pairs: some text, and whether it was dropped or inserted."""
    words = Words(sentence, text)
    outputs = [words.segments(sentence.forms[form]) for form in sentence.outputs()]
    kept = {part for output in outputs for segment in output for part in range(segment.first, segment.stop)}
    return {
        "source": [(part, n not in kept and not part.isspace()) for n, part in enumerate(words.parts)],
        "outputs": [
            [(each.text, each.first == each.stop and not each.text.isspace()) for each in output]
            for output in outputs
        ],
        "applications": sentence.applications,
    }
