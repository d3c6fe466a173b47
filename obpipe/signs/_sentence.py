"""A tree as the signs see it: punctuation belongs to no phrase, wherever the tree attaches it."""

from typing import NamedTuple

from obpipe.tree import Node

PUNCTUATION = frozenset(
    {
        *",;:.?!\"'`“”‘’«»()[]{}-–—…•",
        "``",
        "''",
        "--",
        "---",
        "...",
        "-LRB-",
        "-RRB-",
        "?!",
        "!!",
        "!!!",
        "??",
    }
)


def parts(node: Node) -> list[Node]:
    """The children of a phrase, without punctuation unless it has nothing else."""
    return [child for child in node.children if child.text not in PUNCTUATION] or list(node.children)


def content(node: Node) -> list[Node]:
    """The words of a phrase, without punctuation unless it has nothing else."""
    words = node.words()
    return [word for word in words if word.text not in PUNCTUATION] or words


def edge_word(node: Node, end: int) -> Node:
    """The first (0) or last (-1) word of a phrase, punctuation aside."""
    while node.children:
        child = node.children[end]
        node = parts(node)[end] if child.text in PUNCTUATION else child
    return node


class Junction(NamedTuple):
    """The place where the words on either side of a sign meet in the tree."""

    parent: Node
    siblings: list[Node]
    left: int
    right: int
    """The places of the siblings that hold the word before the sign and the word after it."""
    closing: list[Node]
    """The nodes that end with the word before the sign, outermost first."""
    between: list[Node]
    """The punctuation between the two words, and the sign itself."""

    @property
    def before(self) -> Node:
        return self.siblings[self.left]

    @property
    def after(self) -> Node:
        return self.siblings[self.right]


class Sentence:
    """A tree with its words in a list and a way up from each node."""

    def __init__(self, tree: Node) -> None:
        self.tree = tree
        self.words: list[Node] = []
        self.parents: dict[Node, Node] = {}
        words, parents, stack = self.words, self.parents, [tree]
        while stack:
            node = stack.pop()
            if children := node.children:
                for child in children:
                    parents[child] = node
                stack += children
            else:
                words.append(node)
        words.reverse()

    def ends_with(self, *marks: str) -> bool:
        """Whether one of these marks ends the sentence, perhaps inside a closing quote mark."""
        return any(word.text in marks for word in self.words[-2:])

    def junction(self, first: int, stop: int) -> Junction | None:
        """Where the words around the given tokens meet; ``None`` at either end of the sentence."""
        words, parents = self.words, self.parents
        before = first - 1
        while before >= 0 and words[before].text in PUNCTUATION:
            before -= 1
        while stop < len(words) and words[stop].text in PUNCTUATION:
            stop += 1
        if before < 0 or stop == len(words):
            return None
        ancestors = [words[before]]
        while ancestors[-1] is not self.tree:
            ancestors.append(parents[ancestors[-1]])
        right = words[stop]
        while parents[right] not in ancestors:
            right = parents[right]
        parent = parents[right]
        closing = ancestors[ancestors.index(parent) - 1 :: -1]
        siblings = parts(parent)
        left = siblings.index(closing[0])
        return Junction(parent, siblings, left, siblings.index(right), closing, words[before + 1 : stop])
