"""Readability before and after rewriting, as in section 6.2.2 of Evans and Orăsan.

The four measures that they take from Coh-Metrix are open approximations here, on scales of their own.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from obpipe.derivation import text_of
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import ratio
from obpipe.evaluation.systems import document_of
from obpipe.pipeline import Pipeline
from obpipe.result import derivations
from obpipe.shipped import word_list
from obpipe.stages.brill import BrillTagger
from obpipe.stages.tokeniser import Tokeniser

_PROPOSITIONS = ("VB", "JJ", "RB", "IN", "CC", "CD", "DT", "PDT", "POS", "PRP$", "W")
_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present", "MD": "modal"}
_BE = frozenset(("be", "am", "is", "are", "was", "were", "been", "being", "'m", "'re", "'s"))
_HAVE = frozenset(("have", "has", "had", "having", "'ve", "'d"))
_AUXILIARIES = _BE | _HAVE | {"do", "does", "did"}
_LONGEST_CONNECTIVE = 3

_CLITIC = re.compile(r"n't|'(?:s|d|m|re|ve|ll)")
_VOWELS = re.compile(r"[aeiouy]+")
_HIATUS = re.compile(r"(?<![cgst])i[ao]|(?<![gq])ua|[aeiouy]ing|iu|[^cg]eo(?!p)")
_SILENT_ENDING = re.compile(
    r"(?:[^aeiouyl]e|[aeiouyl]le|[^aeiouytdl]ed|[aeiouyl]led|[^aeiouycghlsxz]es|[aeiouy]les)$"
)


class Tagged(NamedTuple):
    text: str
    """In lower case, with a straight apostrophe."""
    tag: str


def evaluate_readability(documents: Iterable[Document]) -> Report:
    """Measure the prose of rewritten documents. Sources and results are tagged afresh, in the same way."""
    tagger = Pipeline([Tokeniser(), BrillTagger()])
    before: Counter[str] = Counter()
    after: Counter[str] = Counter()
    for doc in documents:
        sentences = derivations(doc)
        before += count(_tagged([text_of(each.forms[0]) for each in sentences], tagger))
        after += count(
            _tagged([text_of(each.forms[n]) for each in sentences for n in each.outputs()], tagger)
        )
    if not before["words"]:
        raise InputError("the input has no prose to measure")
    old, new = measures(before), measures(after)
    return {
        "measures": {
            name: {"before": old[name], "after": new[name], "change": new[name] - old[name]} for name in old
        },
        "note": "the measures named approximate are not those of Coh-Metrix",
    }


def count(sentences: Sequence[Sequence[Tagged]]) -> Counter[str]:
    """What the measures need to know of one document."""
    words = [word.text for sentence in sentences for word in sentence if _is_word(word)]
    arguments = [_arguments(sentence) for sentence in sentences]
    times = [time for time in map(_tense_and_aspect, sentences) if time]
    return Counter(
        sentences=len(sentences),
        words=len(words),
        syllables=sum(map(syllables, words)),
        propositions=sum(_is_proposition(each, n) for each in sentences for n in range(len(each))),
        neighbours=max(len(sentences) - 1, 0),
        overlapping=sum(bool(first & second) for first, second in pairwise(arguments)),
        connectives=sum(map(_connectives, sentences)),
        simple=sum(sum(word.tag in _TENSES for word in sentence) <= 1 for sentence in sentences),
        timed_neighbours=max(len(times) - 1, 0),
        same_time=sum((first[0] == second[0]) + (first[1] == second[1]) for first, second in pairwise(times)),
    )


def measures(counts: Counter[str]) -> dict[str, float]:
    words, sentences = counts["words"], counts["sentences"]
    length = ratio(words, sentences)
    return {
        "sentences": sentences,
        "words": words,
        "sentence_length": length,
        "flesch_kincaid_grade": 0.39 * length + 11.8 * counts["syllables"] / words - 15.59,
        "idea_density": ratio(counts["propositions"], words),
        "approximate_referential_cohesion": ratio(counts["overlapping"], counts["neighbours"]),
        "approximate_deep_cohesion": 100 * ratio(counts["connectives"], words),
        "approximate_syntactic_simplicity": ratio(counts["simple"], sentences),
        "approximate_temporality": ratio(counts["same_time"], 2 * counts["timed_neighbours"]),
    }


def syllables(word: str) -> int:
    """An estimate from the spelling: groups of vowels, less a silent ending. Every word has at least one."""
    parts = re.findall(
        r"[a-z]+", unicodedata.normalize("NFKD", word.lower()).encode("ascii", "ignore").decode()
    )
    sounded = (
        len(_VOWELS.findall(part)) + len(_HIATUS.findall(part)) - bool(_SILENT_ENDING.search(part))
        for part in parts
    )
    return max(sum(max(number, 1) for number in sounded), 1)


def _tagged(sentences: Sequence[str], tagger: Pipeline) -> list[list[Tagged]]:
    doc = tagger(document_of(sentences))
    texts = (word.lower().replace("’", "'") for word in doc.words())
    words = list(map(Tagged, texts, doc.layers["Pos"].column("tag")))
    return [words[first:stop] for first, stop in doc.layers["Token"].starting_in(doc.layers["Sentence"])]


def _is_word(word: Tagged) -> bool:
    return any(map(str.isalnum, word.text)) and not _CLITIC.fullmatch(word.text)


def _next_but_adverbs(sentence: Sequence[Tagged], position: int) -> str:
    following = (sentence[n].tag for n in range(position + 1, len(sentence)))
    return next((tag for tag in following if not tag.startswith("RB")), "")


def _is_proposition(sentence: Sequence[Tagged], position: int) -> bool:
    """An article is none, and an auxiliary or copula belongs to the proposition that follows it."""
    text, tag = sentence[position]
    if not tag.startswith(_PROPOSITIONS) or text in ("a", "an", "the"):
        return False
    if not (tag.startswith("VB") and text in _AUXILIARIES):
        return True
    return not _next_but_adverbs(sentence, position).startswith(("VB", "JJ") if text in _BE else "VB")


def _arguments(sentence: Sequence[Tagged]) -> set[str]:
    nouns = (word for word in sentence if word.tag.startswith(("NN", "PRP")))
    return {word.text.removesuffix("s") if word.tag.endswith("S") else word.text for word in nouns}


def _connectives(sentence: Sequence[Tagged]) -> int:
    texts = [word.text for word in sentence]
    sizes = range(1, _LONGEST_CONNECTIVE + 1)
    phrases = ({" ".join(texts[n : n + size]) for size in sizes} for n in range(len(texts)))
    return sum(not word_list("connectives").isdisjoint(starting_here) for starting_here in phrases)


def _tense_and_aspect(sentence: Sequence[Tagged]) -> tuple[str, str] | None:
    """Those of the first finite verb."""
    for position, (text, tag) in enumerate(sentence):
        if tag in _TENSES:
            following = _next_but_adverbs(sentence, position)
            if text in _HAVE and following == "VBN":
                return _TENSES[tag], "perfect"
            return _TENSES[tag], "progressive" if text in _BE and following == "VBG" else "simple"
    return None
