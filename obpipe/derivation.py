"""The derivation, as flat records: which rule application made each sentence out of which."""

from dataclasses import dataclass, field
from typing import NamedTuple

Span = tuple[int, int]


class Piece(NamedTuple):
    """A stretch of a derived sentence: copied from the source or, without offsets, inserted.

    A copied piece equals its source apart from case and white space, unless it is ``inflected``.
    """

    text: str
    start: int | None = None
    end: int | None = None
    inflected: bool = False


Form = tuple[Piece, ...]
"""One sentence, whose text is that of its pieces joined."""


class Trigger(NamedTuple):
    """The sign, or other word, that called a rule. ``tag`` is empty where it is no sign."""

    start: int
    end: int
    tag: str


@dataclass(slots=True)
class Application:
    """One use of a rule. ``input`` and ``products`` index the forms of its sentence."""

    rule: str
    construct: str
    trigger: Trigger
    input: int
    products: tuple[int, ...]
    matched: dict[str, tuple[Span, ...]]
    """The source text under each named part of the pattern."""
    dropped: tuple[Span, ...]
    """The source text of the input that no product keeps."""
    confidence: float
    inserted: tuple[str, ...] = ()
    """The words, in lower case, that a product has and that come neither from the source nor the input."""


@dataclass(slots=True)
class Declined:
    """A split that was not made. ``rule`` is empty where the whole sentence was passed over."""

    rule: str
    trigger: Trigger | None
    input: int
    reason: str
    confidence: float | None = None


@dataclass(slots=True)
class SentenceDerivation:
    """All that happened to one source sentence.

    Form 0 is the source, verbatim. An application comes after the one that made its input. A form that
    was derived twice is stored once and is a product of both applications.
    """

    start: int
    end: int
    forms: list[Form]
    applications: list[Application] = field(default_factory=list)
    declined: list[Declined] = field(default_factory=list)

    def outputs(self, undone: frozenset[int] = frozenset()) -> list[int]:
        """The forms that make up the result, in order, with the ``undone`` applications left out."""
        products = {each.input: each.products for n, each in enumerate(self.applications) if n not in undone}
        outputs, seen, stack = [], set(), [0]
        while stack:
            form = stack.pop()
            if form in seen:
                continue
            seen.add(form)
            if form in products:
                stack.extend(reversed(products[form]))
            else:
                outputs.append(form)
        return outputs


def text_of(form: Form) -> str:
    return "".join([piece.text for piece in form])


def unchanged(text: str, start: int, end: int) -> SentenceDerivation:
    """The derivation of a sentence to which nothing has happened."""
    return SentenceDerivation(start, end, [(Piece(text[start:end], start, end),)])
