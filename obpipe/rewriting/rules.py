"""Rewrite rules, as the engine runs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from obpipe.patterns.matcher import Pattern
from obpipe.patterns.triggers import Route
from obpipe.rewriting.site import Site
from obpipe.tree import Node

CONSTRUCTS = (
    "coordination",
    "adjectival",
    "participial",
    "appositive",
    "subordination",
    "punctuation",
    "prepositional",
)
Expression = Callable[[Site], Sequence[Node]]
Condition = Callable[[Site], None]
"""Raises ``Decline`` unless it holds."""


@dataclass(frozen=True)
class Template:
    """One product. ``in_place``, it takes the place of the match; otherwise it is a sentence of its own."""

    body: Expression
    openers: Expression
    in_place: bool


@dataclass(frozen=True)
class Example:
    """A sentence, and what the rule alone makes of it; no outputs where the rule must not fire."""

    text: str
    outputs: tuple[str, ...]
    line: int


@dataclass(frozen=True)
class Rule:
    name: str
    construct: str
    triggers: frozenset[str]
    """Sign tags, and words in lower case."""
    trigger_words: frozenset[str]
    """The words that the pattern allows its trigger to be; any, if there are none."""
    pattern: Pattern
    anchor: str
    """The label of the phrase that the pattern matches, or nothing if it matches a whole sentence."""
    routes: tuple[Route, ...]
    """The ways in which the trigger may stand in that phrase."""
    conditions: tuple[Condition, ...]
    templates: tuple[Template, ...]
    dropped: frozenset[str]
    examples: tuple[Example, ...]
    description: str
    origin: str
    line: int
    file_text: str = field(repr=False)

    def fits_below(self, label: str) -> bool:
        """Whether the trigger may stand directly in a phrase with this label."""
        return not self.anchor or any(not route[0] or label in route[0] for route in self.routes)
