"""Align the words of a source with the sentences of a rewrite, using nothing but their spelling."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from obpipe.shipped import word_list

_WORD = re.compile(r"\w+|[^\w\s]")


class Word(NamedTuple):
    text: str
    """In lower case."""
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    """Runs of letters and digits, and single marks, so that tokenised and plain text give the same."""
    return [Word(match[0].lower(), *match.span()) for match in _WORD.finditer(text)]


def is_content(word: Word) -> bool:
    return word.text.isalnum() and word.text not in word_list("function-words")


def align(source: Sequence[Word], sentence: Sequence[Word]) -> dict[int, int]:
    """Map source positions to positions in one rewritten sentence, longest shared runs first.

    A run of marks and function words alone could have come from anywhere, and is left unaligned.
    """
    links: dict[int, int] = {}
    taken: set[int] = set()
    for run in sorted(_shared_runs(source, sentence), key=len, reverse=True):
        free = [(ours, theirs) for ours, theirs in run if ours not in links and theirs not in taken]
        if any(is_content(source[ours]) for ours, _ in free):
            links.update(free)
            taken.update(theirs for _, theirs in free)
    return links


def destinations(source: Sequence[Word], sentences: Sequence[str]) -> list[set[int]]:
    """For each source word, the numbers of the sentences that have it."""
    alignments = [align(source, words_of(sentence)) for sentence in sentences]
    return [{n for n, links in enumerate(alignments) if word in links} for word in range(len(source))]


def _shared_runs(source: Sequence[Word], sentence: Sequence[Word]) -> list[list[tuple[int, int]]]:
    places = defaultdict(list)
    for position, word in enumerate(sentence):
        places[word.text].append(position)
    runs = []
    ending_at: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for ours, word in enumerate(source):
        for theirs in places[word.text]:
            run = ending_at.pop((ours - 1, theirs - 1), [])
            if not run:
                runs.append(run)
            run.append((ours, theirs))
            ending_at[ours, theirs] = run
    return runs
