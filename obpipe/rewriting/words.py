"""The words of a sentence under rewriting, and small tools for the trees that hold them.

Trees are never changed once built, so derived sentences share their untouched parts.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from obpipe.tree import Node

DASHES = frozenset({"-", "--", "---", "–", "—", "―", "——"})
SEPARATORS = frozenset({",", ";", ":", *DASHES})
MARKS = frozenset({".", "!", "?", "...", "…", *SEPARATORS})
BRACKETS = {"(": ")", "[": "]"}
EMPHASIS = frozenset({"_", "__", "*", "**"})
GUESSED = 0.85
"""The confidence of a phrase that a repair adds."""
VERBATIM = "NNP-CODE"
"""The tag of a formula or a piece of code: a name whose case must not change."""


class Decline(Exception):
    """A rule matched, but its result could mislead. The message is the reason."""


@dataclass(eq=False, slots=True)
class Quotation:
    """A stretch in quotation marks. A mark is ``None`` if it lies in another sentence."""

    opener: "Word | None"
    closer: "Word | None" = None
    first: "Word | None" = None


class Word(Node):
    """A source token or, with ``start`` -1, an inserted word.

    ``cue`` is the token number under which the word may trigger a rule, or -1.
    """

    __slots__ = ("cue", "end", "inflected", "lower", "quotations", "start")

    def __init__(self, text: str, label: str, token: int = -1, start: int = -1, end: int = -1) -> None:
        self.label = label
        self.children = ()
        self.role = ""
        self.confidence = 1.0
        self.text = text
        self.token = token
        self.start = start
        self.end = end
        self.lower = text.lower()
        self.quotations: tuple[Quotation, ...] = ()
        self.cue = -1
        self.inflected = False

    def beside(self, text: str, label: str) -> "Word":
        """A new word, inside the same quotation marks as this one."""
        word = Word(text, label)
        word.quotations = self.quotations
        return word

    def inflect(self, text: str, label: str) -> "Word":
        word = Word(text, label, self.token, self.start, self.end)
        word.quotations, word.inflected = self.quotations, self.start >= 0
        return word


Product = tuple[Node, list[Word]]
"""A sentence that a rule made: its tree, and the leaves of that."""


def word_set(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


# Every leaf here is a Word. These helpers run too often to pay for a call of ``cast`` that says so.


def words_of(*nodes: Node) -> list[Word]:
    return _gathered(nodes, [])


def _gathered(nodes: Iterable[Node], words: list[Word]) -> list[Word]:
    for node in nodes:
        if node.children:
            _gathered(node.children, words)
        else:
            words.append(node)  # type: ignore[arg-type]
    return words


def first_word(node: Node) -> Word:
    while node.children:
        node = node.children[0]
    return node  # type: ignore[return-value]


def last_word(node: Node) -> Word:
    while node.children:
        node = node.children[-1]
    return node  # type: ignore[return-value]


def lowered(*nodes: Node) -> list[str]:
    return [word.lower for word in _gathered(nodes, [])]


def spelling(node: Node) -> str:
    """A word in lower case; nothing for a phrase."""
    return node.lower if isinstance(node, Word) else ""


def length(*nodes: Node) -> int:
    """The number of words, without punctuation and clitics."""
    return len([word for word in _gathered(nodes, []) if word.text[0].isalnum()])


def child(node: Node, label: str) -> Node | None:
    for each in node.children:
        if each.label == label:
            return each
    return None


def with_children(node: Node, children: Sequence[Node]) -> Node:
    return Node(node.label, children, node.role, node.confidence)


def right_edge(node: Node) -> list[Node]:
    """The phrases that end where ``node`` does, outermost first."""
    edge = []
    while node.children:
        edge.append(node)
        node = node.children[-1]
    return edge


def trimmed(nodes: Sequence[Node]) -> Sequence[Node]:
    """Without separators at either end."""
    start, stop = 0, len(nodes)
    while start < stop and nodes[start].text in SEPARATORS:
        start += 1
    while start < stop and nodes[stop - 1].text in SEPARATORS:
        stop -= 1
    return nodes[start:stop]
