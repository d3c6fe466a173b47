"""The sentences that the parser learns from, with their words numbered."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from obpipe.limits import MAX_PARSED_TOKENS
from obpipe.parsing.features import Lexicon, entry, spelling
from obpipe.training._treebank_tokens import TAGS
from obpipe.training.treebanks import TreebankSentence
from obpipe.tree import Node

Numbers = NDArray[np.int64]
IGNORED = -100
_MOST_PIECES = 4
_LEAST_COUNT = 3
_UNSPACED = frozenset((*",.;:!?)]%”", "'s", "'re", "'ve", "'ll", "'d", "'m", "n't"))


class Vocabulary:
    """Every spelling in the material, with what the teacher and the student see of it."""

    def __init__(self, counts: Counter[str], tokenizer: Any) -> None:
        texts = tokenizer.batch_decode(
            [[piece] for piece in range(len(tokenizer))], clean_up_tokenization_spaces=False
        )
        whole = [text[1:] for text in texts if text[:1] == " " and text[1:].isalpha()]
        self.spellings = sorted({*map(spelling, counts)})
        self._numbers = {word: number for number, word in enumerate(self.spellings)}
        self.pieces = _pieces(self.spellings, tokenizer)
        self.start, self.end, self.padding = (
            tokenizer.cls_token_id,
            tokenizer.sep_token_id,
            tokenizer.pad_token_id,
        )
        self.entries = _entries(counts, whole)
        """The words for which the student has a vector."""
        self.entry_pieces = _pieces(self.entries, tokenizer)
        self.features = np.array([*map(Lexicon(self.entries).features, self.spellings)])

    def numbers(self, words: Iterable[str]) -> Numbers:
        return np.array([self._numbers[spelling(word)] for word in words], dtype=np.int64)


def _entries(counts: Counter[str], pretrained: Iterable[str]) -> list[str]:
    totals: Counter[str] = Counter()
    for word, count in counts.items():
        totals[entry(word)] += count
    return sorted({*pretrained, *(word for word, count in totals.items() if count >= _LEAST_COUNT)})


def _pieces(words: Sequence[str], tokenizer: Any) -> Numbers:
    """The encoder's pieces for each word, padded with -1. A long word keeps its start and its last piece."""
    spaced = [word if word in _UNSPACED else f" {word}" for word in words]
    table = np.full((len(words), _MOST_PIECES), -1)
    for row, pieces in zip(table, tokenizer(spaced, add_special_tokens=False)["input_ids"], strict=True):
        kept = pieces[:-1][: _MOST_PIECES - 1] + pieces[-1:]
        row[: len(kept)] = kept
    return table


@dataclass(frozen=True)
class Example:
    """A treebank sentence as numbers."""

    words: Numbers
    tags: Numbers
    gaps: Numbers
    spans: Numbers
    """A row for each bracket: first word, last word and chain. Empty if the treebank has only tags."""
    marks_roles: bool
    marks_gaps: bool
    source: str


class Material:
    """Treebank examples, and sentences without labels by register."""

    def __init__(
        self,
        treebank: Sequence[TreebankSentence],
        texts: Mapping[str, Iterable[Sequence[str]]],
        held_out: Sequence[TreebankSentence],
        tokenizer: Any,
    ) -> None:
        """``held_out`` is for calibrating and scoring; its words earn no vector."""
        registers = {name: [*sentences] for name, sentences in texts.items()}
        for sentence in treebank:
            registers.setdefault(sentence.source, []).append(sentence.words)
        distinct = {
            name: dict.fromkeys(tuple(each) for each in sentences if _fits(each))
            for name, sentences in registers.items()
        }
        gold = [each for each in chain(treebank, _with_spaced_hyphens(treebank)) if _fits(each.words)]
        counts = Counter(
            word for sentences in distinct.values() for sentence in sentences for word in sentence
        )
        counts.update({word: 0 for sentence in chain(gold, held_out) for word in sentence.words})
        self.vocabulary = Vocabulary(counts, tokenizer)
        self.texts = {
            name: [*map(self.vocabulary.numbers, sentences)] for name, sentences in distinct.items()
        }
        brackets = [_chains(sentence.tree) if sentence.tree else {} for sentence in gold]
        frequent = Counter(name for each in brackets for name in each.values())
        self.chains = sorted(name for name, count in frequent.items() if count >= _LEAST_COUNT)
        numbers = {name: number for number, name in enumerate(self.chains)}
        self.examples = [self._example(*pair, numbers) for pair in zip(gold, brackets, strict=True)]
        self.held_out = [
            self._example(each, _chains(each.tree), numbers)
            for each in held_out
            if each.tree and _fits(each.words)
        ]

    def sentences(self) -> list[Numbers]:
        """The sentences of all registers."""
        return [sentence for register in self.texts.values() for sentence in register]

    def _example(
        self, sentence: TreebankSentence, brackets: dict[tuple[int, int], str], chains: dict[str, int]
    ) -> Example:
        return Example(
            self.vocabulary.numbers(sentence.words),
            np.array([TAGS.index(tag) for tag in sentence.tags]),
            np.bincount(np.array(sentence.gaps, dtype=np.int64), minlength=len(sentence.words)),
            np.array(
                [(*span, chains.get(name, IGNORED)) for span, name in brackets.items()], dtype=np.int64
            ).reshape(-1, 3),
            sentence.marks_roles,
            sentence.marks_gaps,
            sentence.source,
        )


def _fits(words: Sequence[str]) -> bool:
    return 0 < len(words) <= MAX_PARSED_TOKENS


def _chains(root: Node) -> dict[tuple[int, int], str]:
    chains: dict[tuple[int, int], str] = {}
    pending = list(root.children)
    while pending:
        node = pending.pop()
        if node.children:
            words = node.words()
            span, name = (words[0].token, words[-1].token), f"{node.label}-{node.role}".rstrip("-")
            chains[span] = f"{chains[span]}+{name}" if span in chains else name
            pending += node.children
    return chains


def _with_spaced_hyphens(treebank: Sequence[TreebankSentence]) -> Iterator[TreebankSentence]:
    """Copies of some sentences as other tokenisers leave them, with "well - known" as three tokens."""
    random = Random(0)
    for sentence in treebank:
        if sentence.tree and any("-" in word[1:-1] for word in sentence.words) and random.random() < 0.15:
            leaves: list[Node] = []
            [tree] = _spaced(sentence.tree, leaves)
            ends = np.cumsum([len(_spaced(word, [])) for word in sentence.tree.words()]) - 1
            words, tags = [leaf.text for leaf in leaves], [leaf.label for leaf in leaves]
            yield replace(sentence, words=words, tags=tags, tree=tree, gaps=tuple(ends[[*sentence.gaps]]))


def _spaced(node: Node, leaves: list[Node]) -> list[Node]:
    if node.children:
        return [
            Node(node.label, [part for child in node.children for part in _spaced(child, leaves)], node.role)
        ]
    parts = node.text.replace("-", " - ").split() if all(node.text.split("-")) else [node.text]
    for part in parts:
        leaves.append(Node("SYM" if part == "-" != node.text else node.label, text=part, token=len(leaves)))
    return leaves[-len(parts) :]
