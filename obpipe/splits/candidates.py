"""The high-recall patterns of Lee and Don's baseline, searched breadth first."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from obpipe.derivation import Span
from obpipe.document import Document
from obpipe.limits import MAX_SENTENCE_TOKENS
from obpipe.splits.dependencies import Dependent, dependencies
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
"""The relations that a removable span can have to its parent, and the construct that each shows."""

_SEPARATORS = (",", ":", "CC")


@dataclass(frozen=True)
class Candidate:
    """A span that could be removed, with the marks and conjunction that lead into it, in token numbers."""

    head: Dependent
    construct: str
    first: int
    stop: int
    depth: int


@dataclass(frozen=True)
class ParsedSentence:
    words: Sequence[Node]
    root: Dependent
    candidates: Sequence[Candidate]
    """Breadth first, and from the left at each depth."""

    def between(self, first: int, stop: int) -> Sequence[Node]:
        offset = self.words[0].token
        return self.words[max(first - offset, 0) : stop - offset]


def parsed_sentences(doc: Document) -> Iterator[ParsedSentence]:
    tokens, sentences = doc.layers["Token"], doc.layers["Sentence"]
    brackets = Brackets(doc.layers["Parse"], tokens, sentences)
    texts, tags = doc.words(), doc.layers["Pos"].column("tag")
    for number, (first, stop) in enumerate(tokens.starting_in(sentences)):
        if brackets.covers(number) and 0 < stop - first <= MAX_SENTENCE_TOKENS:
            words = [Node(tags[row], text=texts[row], token=row) for row in range(first, stop)]
            yield parsed_sentence(build_tree(words, brackets.of(number)))


def parsed_sentence(tree: Node) -> ParsedSentence:
    words, root = tree.words(), dependencies(tree)
    candidates, waiting = [], deque([(root, 0)])
    while waiting:
        head, depth = waiting.popleft()
        if construct := _construct(head):
            candidates.append(Candidate(head, construct, *_extent(head, words), depth))
        waiting.extend((child, depth + 1) for child in head.children)
    return ParsedSentence(words, root, candidates)


def characters(candidate: Candidate, doc: Document) -> Span:
    tokens = doc.layers["Token"]
    return int(tokens.starts[candidate.first]), int(tokens.ends[candidate.stop - 1])


def _construct(head: Dependent) -> str | None:
    tag, relation = head.word.label, head.relation
    if relation == "prep" and head.child("pcomp"):
        return "subordination"
    if relation == "prep" and not (head.parent and head.parent.relation == "root"):
        return None
    if relation == "xcomp" and not tag.startswith(("VBN", "VBG", "JJ")):
        return None
    return CONSTRUCTS.get(relation)


def _extent(head: Dependent, words: Sequence[Node]) -> tuple[int, int]:
    offset = words[0].token
    first, stop = head.first - offset, head.stop - offset
    while first and words[first - 1].label in _SEPARATORS:
        first -= 1
    return first + offset, stop + offset
