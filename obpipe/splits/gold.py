"""Which span an editor removed when splitting a sentence in two, worked out from the words alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from obpipe.derivation import Span
from obpipe.splits.alignment import Word, align, destinations, is_content, words_of

MIN_OVERLAP = 0.75
MIN_PURITY = 0.9
"""A span is a true account of a split if it puts this share of the divided words on their right side."""

_ASIDE_MARKS = frozenset(",()-–—")
_CLAUSE_OPENERS = frozenset(("and", "but", "or", "so", "which", "who", "where", "he", "she", "it", "they"))
_SUBORDINATORS = frozenset(("after", "although", "because", "before", "since", "though", "when", "while"))
_FINITE_HELPERS = frozenset(("is", "are", "was", "were", "has", "have", "had"))
_DETERMINERS = frozenset(("the", "this", "that", "these", "those"))
_PRONOUNS = frozenset(("he", "she", "it", "they", "his", "her", "its", "their", "this", "these"))

Links = dict[int, int]
Referents = tuple[Span | None, Span | None, Span | None]


@dataclass(frozen=True)
class Triplet:
    """A sentence and the two that were made of it. Spans are character offsets."""

    source: str
    parts: tuple[str, str]
    split: Span | None = None
    """The span removed from the source, unless the parts are no division of it."""
    dest: int | None = None
    """The number, from 0, of the part that the span became."""
    construct: str | None = None
    referents: Referents = (None, None, None)
    """What both parts speak of, as the source, the first part and the second part name it."""


class Division(NamedTuple):
    """The starts of the source's content words that went into the removed span, and of those that stayed."""

    removed: frozenset[int]
    kept: frozenset[int]

    def is_made_by(self, span: Span) -> bool:
        """Whether a span holds all the words of one side and none of the other's."""
        held = {start for start in self.removed | self.kept if span[0] <= start < span[1]}
        return bool(held) and held in (self.removed, self.kept)


def passes_filter(source: str, parts: Sequence[str]) -> bool:
    """Lee and Don's test of a genuine split: neither part has less than 75% of its words from the source."""
    known = {word.text for word in words_of(source)}
    spellings = ([word.text for word in words_of(part) if word.text.isalnum()] for part in parts)
    return all(each and sum(text in known for text in each) >= MIN_OVERLAP * len(each) for each in spellings)


def derive_triplet(source: str, parts: tuple[str, str]) -> Triplet:
    """The span is the stretch that best parts the words of one new sentence from those of the other."""
    words, sides = words_of(source), [words_of(part) for part in parts]
    links = [align(words, side) for side in sides]
    own = [{n for n in links[side] if n not in links[1 - side] and is_content(words[n])} for side in (0, 1)]
    if not all(own):
        return Triplet(source, parts)
    # One cut leaves two spans that serve equally well. The second is removed, unless a clause is fronted.
    is_fronted = words[0].text in _SUBORDINATORS and all(word.text != "," for word in words[: max(own[0])])
    order = (0, 1) if is_fronted else (1, 0)
    runs = {side: _best_run(own[side], own[1 - side]) for side in order}
    dest = min(order, key=lambda side: runs[side][2])
    first, stop, misplaced = runs[dest]
    if misplaced > (1 - MIN_PURITY) * sum(map(len, own)):
        return Triplet(source, parts)
    first, stop = _widened(first, stop, words, links[1 - dest])
    referents = _referents(words, sides, links)
    if dest == 1 and (aside := _aside(words, sides[0], links[0], first)):
        subject = (0, words[aside[0] - 1].end), (0, sides[0][links[0][aside[0] - 1]].end)
        referents, (first, stop), dest = (*subject, referents[2]), aside, 0
    return Triplet(source, parts, (words[first].start, words[stop - 1].end), dest, None, referents)


def triplet_with(source: str, parts: tuple[str, str], split: Span, construct: str) -> Triplet:
    """A triplet whose span is known. It became the part that has more of its words."""
    words = words_of(source)
    homes = zip(words, destinations(words, parts), strict=True)
    went = [part for word, home in homes if split[0] <= word.start < split[1] for part in home]
    return Triplet(
        source, parts, split, max((1, 0), key=went.count), construct, derive_triplet(source, parts).referents
    )


def division(triplet: Triplet) -> Division | None:
    """The referent, and other words that are in both parts or in neither, belong to neither side."""
    if triplet.split is None:
        return None
    words, referent = words_of(triplet.source), triplet.referents[0] or (0, 0)
    homes = destinations(words, triplet.parts)
    inside, outside = [], []
    for word, home in zip(words, homes, strict=True):
        if triplet.split[0] <= word.start < triplet.split[1]:
            inside.append((word, home))
        elif not referent[0] <= word.start < referent[1] and home != {triplet.dest}:
            outside.append((word, home))
    return Division(_telling(inside), _telling(outside))


def _telling(side: Sequence[tuple[Word, set[int]]]) -> frozenset[int]:
    """The content words that went to one part. An annotator's span may have none, and then all count."""
    telling = [word.start for word, home in side if len(home) == 1 and is_content(word)]
    return frozenset(telling or [word.start for word, _ in side if word.text.isalnum()])


def _best_run(wanted: set[int], unwanted: set[int]) -> tuple[int, int, int]:
    """The stretch of positions that holds most wanted and fewest unwanted ones, and how many it misplaces."""
    best, start, gain = (0, 0, 0), 0, 0
    for position in sorted(wanted | unwanted):
        if gain <= 0:
            start, gain = position, 0
        gain += 1 if position in wanted else -1
        if gain > best[2]:
            best = (start, position + 1, gain)
    return best[0], best[1], len(wanted) - best[2]


def _widened(first: int, stop: int, words: Sequence[Word], others: Links) -> tuple[int, int]:
    """Take in the neighbouring words that the other part lacks, but not the sentence's last stop."""
    while first and first - 1 not in others:
        first -= 1
    while (
        stop < len(words)
        and stop not in others
        and not (stop == len(words) - 1 and words[stop].text in ".!?")
    ):
        stop += 1
    return first, stop


def _aside(words: Sequence[Word], part: Sequence[Word], links: Links, cut: int) -> tuple[int, int] | None:
    """The aside that became the first part's predicate: "Ann, a vet, sings" gives "Ann is a vet. She sings".

    Such a split looks like one cut before the main verb, but for the verb or pronoun that was edited.
    """
    opening = [word.text for word in takewhile(lambda word: not is_content(word), words[cut:])]
    if _ASIDE_MARKS.isdisjoint([words[cut - 1].text, *opening]) or not _CLAUSE_OPENERS.isdisjoint(opening):
        return None
    for before, after in pairwise(n for n in sorted(links) if n < cut and words[n].text.isalnum()):
        old = {word.text for word in words[before + 1 : after]}
        new = [word.text for word in part[links[before] + 1 : links[after]] if word.text.isalnum()]
        gained_verb, lost_pronoun = (_FINITE_HELPERS - old) & {*new[:1]}, (old - {*new}) & {"who", "which"}
        if old & _ASIDE_MARKS and (gained_verb or lost_pronoun):
            return before + 1, cut + (words[cut].text in _ASIDE_MARKS)
    return None


def _referents(words: Sequence[Word], sides: Sequence[Sequence[Word]], links: Sequence[Links]) -> Referents:
    """The words that open the second part, if the first part has them too or they are a pronoun."""
    origins = {theirs: ours for ours, theirs in links[1].items() if ours in links[0]}
    start = int(sides[1][0].text in _DETERMINERS and 0 not in origins)
    opening = [origins[n] for n in takewhile(origins.__contains__, range(start, len(sides[1])))]
    run = [n for count, n in enumerate(opening) if n == opening[0] + count]
    if not any(is_content(words[n]) for n in run):
        opener = sides[1][0]
        return None, None, (opener.start, opener.end) if opener.text in _PRONOUNS else None
    places = [[side[each[n]] for n in run] for side, each in zip(sides, links, strict=True)]
    source, first, second = (
        (min(word.start for word in named), max(word.end for word in named))
        for named in ([words[n] for n in run], *places)
    )
    return source, first, (sides[1][0].start, second[1])
