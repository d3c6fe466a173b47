"""How far a rewrite overlaps with its references: two kinds of SARI, and matched sentences."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from statistics import fmean

from rapidfuzz.distance import Levenshtein
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from obpipe.evaluation.statistics import Totals, harmonic_mean, ratio, scores

ORDERS = (1, 2, 3, 4)
MATCH = 0.95
"""Two sentences match if they are more similar than this."""

Grams = Counter[tuple[str, ...]]
_tokenise = Tokenizer13a()  # type: ignore[no-untyped-call]


def normalised(text: str) -> str:
    """Text in lower case and in ``13a`` tokens, as EASSE prepares it."""
    return " ".join(_tokenise(text.lower()).split())


def sentence_sari(source: str, output: str, references: Sequence[str]) -> float:
    """Xu's SARI for one sentence, from 0 to 1. Deletion is scored by precision alone."""
    parts = []
    for before, after, wanted in _gram_counts(source, output, references):
        kept, to_keep, deleted = before & after, before & wanted, before - after
        precision, recall = _mean_share(kept & wanted, kept), _mean_share(kept & wanted, to_keep)
        parts += [
            scores(*_additions(before, after, wanted)).f1,
            harmonic_mean(precision, recall),
            _mean_share(deleted - wanted, deleted),
        ]
    return fmean(parts)


def sari_counts(source: str, output: str, references: Sequence[str]) -> list[int]:
    """The n-grams rightly, actually and ideally added, kept and deleted. They add up over a corpus."""
    counts: list[int] = []
    for before, after, wanted in _gram_counts(source, output, references):
        counts += _additions(before, after, wanted)
        for done, ideal in ((before & after, before & wanted), (before - after, before - wanted)):
            counts += [(done & ideal).total(), done.total(), ideal.total()]
    return counts


def corpus_sari(totals: Totals) -> float:
    """EASSE's SARI, from 0 to 100, for the sum of a corpus's ``sari_counts``."""
    return 100 * fmean(scores(*counts).f1 for counts in totals.reshape(-1, 3).tolist())


def similarity(first: str, second: str) -> float:
    """One minus the Levenshtein distance over the greater length, after normalising."""
    return Levenshtein.normalized_similarity(normalised(first), normalised(second))


def matched_sentences(outputs: Sequence[str], references: Sequence[str]) -> int:
    """Evans and Orăsan's Algorithm 2: pair off the most similar sentences for as long as they match."""
    pairs = product(enumerate(outputs), enumerate(references))
    ranked = sorted((-similarity(output, reference), i, j) for (i, output), (j, reference) in pairs)
    matched: dict[int, int] = {}
    for negated, i, j in ranked:
        if -negated > MATCH and i not in matched and j not in matched.values():
            matched[i] = j
    return len(matched)


def closest_reference(
    outputs: Sequence[str], references: Sequence[Sequence[str]]
) -> tuple[tuple[int, int, int], Sequence[str]]:
    """How many sentences are matched, output and wanted, by the reference with the best F1; and that one."""
    tried = [((matched_sentences(outputs, each), len(outputs), len(each)), each) for each in references]
    return max(tried, key=lambda pair: (scores(*pair[0]).f1, -abs(len(pair[1]) - len(outputs))))


def _gram_counts(source: str, output: str, references: Sequence[str]) -> list[tuple[Grams, Grams, Grams]]:
    """For each order: the source's and the output's n-grams, once for each reference, and the references'."""
    sides = [source] * len(references), [output] * len(references), references
    before, after, wanted = ([normalised(text).split() for text in side] for side in sides)
    return [(_grams(before, n), _grams(after, n), _grams(wanted, n)) for n in ORDERS]


def _grams(texts: list[list[str]], order: int) -> Grams:
    return Counter(tuple(words[n : n + order]) for words in texts for n in range(len(words) - order + 1))


def _additions(before: Grams, after: Grams, wanted: Grams) -> tuple[int, int, int]:
    added, to_add = after.keys() - before.keys(), wanted.keys() - before.keys()
    return len(added & to_add), len(added), len(to_add)


def _mean_share(good: Grams, whole: Grams) -> float:
    return ratio(sum(count / whole[gram] for gram, count in good.items()), len(whole))
