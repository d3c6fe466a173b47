"""The high-recall patterns of Lee and Don's baseline, searched breadth first, and spans left open."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from obpipe.derivation import Span
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.limits import MAX_SENTENCE_TOKENS
from obpipe.splits.dependencies import MARKS, Dependent, dependencies
from obpipe.tree import Brackets, Node, build_tree

CONSTRUCTS = {
    "conj": "coordination",
    "rcmod": "adjectival",
    "vmod": "participial",
    "xcomp": "participial",
    "appos": "appositive",
    "advcl": "subordination",
    "parataxis": "punctuation",
    "prep": "prepositional",
}
"""The relations that a removable span can have to its parent, in the order tried, and their constructs."""

SEPARATORS = (",", ":", "CC")
SUBORDINATORS = frozenset(
    ("although", "though", "because", "while", "whilst", "whereas", "so", "until", "as")
)


class Candidate(NamedTuple):
    """A span that could be removed, with the marks and conjunction that lead into it."""

    head: Dependent
    construct: str
    first: int
    stop: int
    is_open: bool = False
    """Whether it is no phrase, but all that follows a linking word or mark."""


@dataclass(frozen=True)
class ParsedSentence:
    """Words are numbered from 0 in each sentence."""

    words: Sequence[Node]
    spans: Sequence[Span]
    """Each word's offsets in the document."""
    signs: Mapping[int, str]
    """The tag of the sign that starts at a word."""
    depths: Mapping[Dependent, int]
    """Every word, breadth first."""
    candidates: Sequence[Candidate]
    """The matches of the patterns, breadth first, and then the open spans."""

    @property
    def root(self) -> Dependent:
        return next(iter(self.depths))

    def characters(self, candidate: Candidate) -> Span:
        return self.spans[candidate.first][0], self.spans[candidate.stop - 1][1]


def parsed_sentences(doc: Document) -> Iterator[ParsedSentence]:
    tokens, sentences, signs = doc.layers["Token"], doc.layers["Sentence"], doc.layers.get("Sign", Layer())
    brackets = Brackets(doc.layers["Parse"], tokens, sentences)
    texts, tags, spans = doc.words(), doc.layers["Pos"].column("tag"), tokens.spans()
    sign_tags = dict(
        zip(np.searchsorted(tokens.starts, signs.starts).tolist(), signs.column("tag"), strict=True)
    )
    for number, (first, stop) in enumerate(tokens.starting_in(sentences)):
        if not brackets.covers(number) or not 0 < stop - first <= MAX_SENTENCE_TOKENS:
            continue
        words = [Node(tags[row] or "", text=texts[row], token=row - first) for row in range(first, stop)]
        phrases = ((each[0] - first, each[1] - first, *each[2:]) for each in brackets.of(number))
        depths = _breadth_first(dependencies(build_tree(words, phrases)))
        matches = _matches(depths, words)
        own_signs = {row - first: sign_tags[row] for row in range(first, stop) if row in sign_tags}
        yield ParsedSentence(
            words, spans[first:stop], own_signs, depths, [*matches, *_open_spans(matches, depths, words)]
        )


def _breadth_first(root: Dependent) -> dict[Dependent, int]:
    depths, level, depth = {}, [root], 0
    while level:
        depths.update(dict.fromkeys(level, depth))
        level, depth = [child for parent in level for child in parent.children], depth + 1
    return depths


def _matches(depths: Mapping[Dependent, int], words: Sequence[Node]) -> list[Candidate]:
    order = list(CONSTRUCTS)
    heads = sorted(filter(_construct, depths), key=lambda head: (depths[head], order.index(head.relation)))
    return [Candidate(head, _construct(head), _lead_in(head.first, words), head.stop) for head in heads]


def _construct(head: Dependent) -> str:
    """The construct whose pattern a word matches, or nothing."""
    if head.relation == "prep" and head.child("pcomp"):
        return "subordination"
    if head.relation == "prep" and not _is_further_phrase(head):
        return ""
    if head.relation == "xcomp" and not head.word.label.startswith(("VBN", "VBG", "JJ")):
        return ""
    return CONSTRUCTS.get(head.relation, "")


def _is_further_phrase(phrase: Dependent) -> bool:
    """Whether the main verb would be complete without it, as another such phrase or a comma comes between."""
    parent = phrase.parent
    if parent is None or parent.relation != "root":
        return False
    between = (each for each in parent.children if parent.word.token < each.first < phrase.first)
    return any(each.relation == "prep" or each.word.label == "," for each in between)


def _lead_in(first: int, words: Sequence[Node]) -> int:
    while first and words[first - 1].label in SEPARATORS:
        first -= 1
    return first


def _open_spans(
    matches: Sequence[Candidate], depths: Mapping[Dependent, int], words: Sequence[Node]
) -> Iterator[Candidate]:
    """Editors mostly cut a sentence once, often across a list of clauses or where the parser went wrong."""
    end = max((word.token + 1 for word in words if word.label not in MARKS), default=0)
    links = {_lead_in(word.token, words) for word in words[:end] if _is_link(word)}
    starting = {match.first: match for match in reversed(matches)}
    closed = {match.first for match in matches if match.stop >= end}
    # To cut beside a phrase that commas set off before the main verb is to remove that phrase, not the rest.
    early = (match for match in matches if match.stop < next(iter(depths)).word.token)
    closed.update(edge for match in early if _is_set_off(match, words) for edge in (match.first, match.stop))
    stop = len(words) - (words[-1].label == ".")
    for first in sorted((links | starting.keys()) - closed - {0}):
        if match := starting.get(first):
            yield match._replace(stop=stop, is_open=True)
        elif head := next(
            (each for each in depths if each.word.token >= first and each.relation not in ("punct", "cc")),
            None,
        ):
            yield Candidate(head, _opened_by(words[first:end]), first, stop, True)


def _is_set_off(match: Candidate, words: Sequence[Node]) -> bool:
    is_opened = match.first == 0 or words[match.first].label == ","
    return is_opened and words[match.stop].label == "," and match.construct != "punctuation"


def _is_link(word: Node) -> bool:
    return word.label in SEPARATORS or word.label.startswith("W") or word.text in SUBORDINATORS


def _opened_by(words: Sequence[Node]) -> str:
    """The construct that a span's first words suggest."""
    opener = next((word for word in words if word.label not in MARKS), Node(""))
    if opener.label == "CC":
        return "coordination"
    if opener.text in SUBORDINATORS:
        return "subordination"
    if opener.label.startswith("W"):
        return "adjectival"
    return "participial" if opener.label in ("VBG", "VBN") else "punctuation"
