"""A derivation as an indented tree."""

from collections.abc import Iterable, Iterator

from obpipe.derivation import Application, SentenceDerivation, text_of
from obpipe.document import Document
from obpipe.records import application_record, declined_record, matched_texts, quoted
from obpipe.result import derivations
from obpipe.tracing._text import describe_declined, one_line, sign_of


def draw(doc: Document, numbers: Iterable[int]) -> Iterator[str]:
    """One tree for each of the numbered sentences, with a blank line after it."""
    sentences = derivations(doc)
    for number in numbers:
        sentence = sentences[number - 1]
        place = f"{doc.name}, sentence {number}" if doc.name else f"Sentence {number}"
        heading = f"{one_line(place)} [{sentence.start}-{sentence.end}]"
        if not sentence.applications:
            heading += ", unchanged"
        yield "\n".join([heading, *_Tree(sentence, doc.text).form(0), "", ""])


class _Tree:
    def __init__(self, sentence: SentenceDerivation, text: str) -> None:
        self._sentence = sentence
        self._text = text
        self._outputs = sentence.outputs()
        self._drawn: set[int] = set()

    def form(self, form: int) -> list[str]:
        label = one_line(text_of(self._sentence.forms[form]))
        if form and form in self._outputs:
            label = f"({self._outputs.index(form) + 1}) {label}"
        if form in self._drawn:
            return [f"{label} [as above]"]
        self._drawn.add(form)
        declined = [
            [one_line(describe_declined(declined_record(each, self._text)))]
            for each in self._sentence.declined
            if each.input == form
        ]
        applied = [self._application(each) for each in self._sentence.applications if each.input == form]
        return [label, *_branches([*declined, *applied])]

    def _application(self, application: Application) -> list[str]:
        sign = sign_of(application_record(application, self._text))
        label = f"{application.rule} at {sign}, confidence {application.confidence:.2f}"
        details = list(matched_texts(application, self._text).items())
        details.append(
            ("(dropped)", " ".join(f'"{quoted([span], self._text)}"' for span in application.dropped))
        )
        details.append(("(inserted)", " ".join(f'"{word}"' for word in application.inserted)))
        width = max((len(name) for name, value in details if value), default=0)
        return [
            one_line(label),
            *[f"│    {one_line(name):<{width}}  {one_line(value)}" for name, value in details if value],
            *_branches([self.form(product) for product in application.products]),
        ]


def _branches(children: list[list[str]]) -> Iterator[str]:
    for position, (label, *below) in enumerate(children, 1):
        fork, stem = ("└─ ", "   ") if position == len(children) else ("├─ ", "│  ")
        yield fork + label
        yield from (stem + line for line in below)
