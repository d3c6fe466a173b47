"""Train the Brill tagger."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from obpipe.columns import Column, Indices
from obpipe.errors import InputError
from obpipe.tagging.context import context_table, padded_forms, survey
from obpipe.tagging.lexicon import (
    EDGE,
    SPELLING_FEATURES,
    Lexicon,
    look_up,
    spelling_table,
    tags_of,
    unknown_form,
)
from obpipe.tagging.model import BrillModel
from obpipe.tagging.rules import ANCHORS, Rule
from obpipe.training._brill_lexicon import Counts, build_lexicon, tally, usual_tags
from obpipe.training._brill_rules import Template, learn_rules
from obpipe.training.treebanks import TreebankSentence

LEAST_GAIN = 7
_FOLDS = 10
_LARGEST_REGISTER = 200_000
"""A register with more words is sampled and weighted down to this many, lest its jargon rule the model."""

_CONTEXTS = """
    tag-1, tag+1, tag-2, tag+2, tag-1 tag+1, tag-1 tag-2, tag+1 tag+2, tag-1 tag-2 tag-3, tag-1 tag+1 tag+2,
    tag-1 tag-2 tag+1, word-1, word+1, word-2, word+2, lead+0, word-1 tag+1, word+1 tag-1, word-1 tag-2,
    word-2 tag-1, word+1 tag+2, word-1 word-2, word-1 word+1, lead-1 tag-1, class+1, class-1, class+1 tag-1,
    shape-1, shape+1, verb-before+0, verb-after+0, verb-before+0 tag-1, verb-after+0 tag-1,
    verb-before+0 tag+1, verb-before+0 word-1, verb-before+0 verb-after+0, verb-before+0 verb-after+0 tag-1,
    verb-before+0 tag-1 tag+1, verb-after+0 tag-1 tag+1, verb-before+0 verb-after+0 tag+1,
    finite-before+0 finite-after+0, finite-before+0 finite-after+0 tag-1,
    finite-before+0 finite-after+0 tag+1,
    finite-before+0 finite-after+0 tag-1 tag+1, finite-before+0 tag-1 tag+1, finite-before+0 tag-1,
    finite-before+0 word+1, finite-before+0 word+1 tag-1, finite-after+0 tag-1, verb-before+0 tag-1 tag-2
"""
_OWN_CONTEXTS = """
    tag-1, tag+1, tag-2, tag+2, tag-1 tag+1, tag-1 tag-2, tag+1 tag+2, word-1, word+1, word+2, lead+0,
    verb-before+0, verb-after+0, verb-before+0 tag-1, verb-after+0 tag+1,
    finite-before+0 finite-after+0, finite-before+0 tag-1, finite-before+0 tag+1
"""
_SPELLING_CONTEXTS = "tag-1, tag+1, tag-1 tag+1, shape-1, shape+1, shape-1 shape+1"


class _Fold(NamedTuple):
    """Some documents, as a tagger that was trained on the others meets them."""

    sample: list[TreebankSentence]
    observations: list[tuple[str, str, float]]


def train_tagger(
    sentences: Sequence[TreebankSentence], seed: int = 0, least_gain: int = LEAST_GAIN
) -> BrillModel:
    """Learn a lexicon, unknown-word rules and contextual rules.

    Rules are learnt on text tagged with a lexicon from other documents, so that they meet unknown words
    and unseen tags as often as they will in use.
    """
    tags = sorted({EDGE, *(tag for sentence in sentences for tag in sentence.tags)})
    if "NN" not in tags:
        raise InputError("the training part of the treebanks has no words with Penn tags")
    tag_numbers = {tag: number for number, tag in enumerate(tags)}
    folds = _folds(sentences, random.Random(seed))
    others = [
        tally(each for other in folds if other is not fold for each in other.observations) for fold in folds
    ]
    unseen = _tags_of_rare_words(folds, others)
    lexicons = [build_lexicon(counts, unseen) for counts in others]
    spelling_rules, guesses = _learn_spelling(folds, lexicons, tag_numbers, least_gain)
    models = [BrillModel(lexicon | guesses, spelling_rules, ()) for lexicon in lexicons]
    passes = _learn_context(folds, models, tag_numbers, least_gain)
    lexicon = build_lexicon(tally(each for fold in folds for each in fold.observations), unseen)
    return BrillModel(lexicon | guesses, spelling_rules, passes)


def _words(sentence: TreebankSentence) -> list[str]:
    """The words as the stage passes them on, with straight quote marks told apart."""
    respelt = {('"', "``"): "``", ('"', "''"): "''", ("'", "``"): "`"}
    return [
        respelt.get(pair, "_".join(pair[0].split()))
        for pair in zip(sentence.words, sentence.tags, strict=True)
    ]


def _folds(sentences: Sequence[TreebankSentence], chance: random.Random) -> list[_Fold]:
    sizes: Counter[tuple[str, str]] = Counter()
    for sentence in sentences:
        sizes[sentence.source, sentence.register] += len(sentence.words)
    documents = sorted({sentence.document for sentence in sentences})
    chance.shuffle(documents)
    places = {document: row % _FOLDS for row, document in enumerate(documents)}
    folds = [_Fold([], []) for _ in range(_FOLDS)]
    for row, sentence in enumerate(sentences):
        fold = folds[
            places[sentence.document] if len(documents) >= _FOLDS else row * _FOLDS // len(sentences)
        ]
        weight = min(1.0, _LARGEST_REGISTER / sizes[sentence.source, sentence.register])
        forms, tokens = _padded_forms([sentence])
        tagged = zip(tokens[tokens > 0].tolist(), sentence.tags, strict=True)
        fold.observations.extend((forms[token], tag, weight) for token, tag in tagged)
        if chance.random() < weight:
            fold.sample.append(sentence)
    return folds


def _padded_forms(sentences: Sequence[TreebankSentence]) -> tuple[list[str], Indices]:
    words = [_words(sentence) for sentence in sentences]
    return padded_forms(Column.of(chain.from_iterable(words)), list(map(len, words)))


def _tags_of_rare_words(folds: list[_Fold], others: list[Counts]) -> Counts:
    plain = (build_lexicon(counts, {}) for counts in others)
    return tally(
        (tags_of(name)[0], tag, weight)
        for fold, lexicon in zip(folds, plain, strict=True)
        for form, tag, weight in fold.observations
        if (name := look_up(lexicon, form)) and name.endswith("?")
    )


def _learn_spelling(
    folds: list[_Fold], lexicons: list[Lexicon], tag_numbers: dict[str, int], least_gain: int
) -> tuple[list[Rule], Lexicon]:
    """The unknown-word rules, and an ambiguity class for each tag that they give."""
    unknown = [
        (form, tag, lexicon)
        for fold, lexicon in zip(folds, lexicons, strict=True)
        for form, tag, weight in dict.fromkeys(fold.observations)
        if look_up(lexicon, form) is None
    ]
    table = spelling_table([each[0] for each in unknown], [each[2] for each in unknown], tag_numbers)
    gold = np.array([tag_numbers[tag] for _, tag, _ in unknown], dtype=np.intp)
    single = [[(feature, 0)] for feature in SPELLING_FEATURES]
    paired = [[*each, ("shape", 0)] for each in single if each != [("shape", 0)]]
    rules = learn_rules(table, gold, single + paired, least_gain)
    found = tally((guess, each[1], 1.0) for guess, each in zip(table.tag_names(), unknown, strict=True))
    classes = {
        unknown_form(guess): "/".join([guess, "??", *(tag for tag in usual_tags(tags) if tag != guess)])
        for guess, tags in found.items()
    }
    return rules, classes


def _learn_context(
    folds: list[_Fold], models: list[BrillModel], tag_numbers: dict[str, int], least_gain: int
) -> list[list[Rule]]:
    forms: list[str] = []
    classes: list[str] = []
    tokens, gold = [], []
    for fold, model in zip(folds, models, strict=True):
        new_forms, new_tokens = _padded_forms(fold.sample)
        tags = np.full(len(new_tokens), tag_numbers[EDGE])
        tags[new_tokens > 0] = [tag_numbers[tag] for sentence in fold.sample for tag in sentence.tags]
        tokens.append(new_tokens + len(forms))
        gold.append(tags)
        forms += new_forms
        classes += model.classes(new_forms)
    table = context_table(forms, classes, np.concatenate(tokens), tag_numbers)
    passes = []
    # The first pass takes only the broad rules, so that the second knows better where the verbs are.
    for gain in (8 * least_gain, least_gain):
        survey(table)
        passes.append(learn_rules(table, np.concatenate(gold), list(_context_templates()), gain))
    return passes


def _context_templates() -> Iterator[Template]:
    groups = {"": _CONTEXTS, "word+0": _OWN_CONTEXTS, "class+0": _OWN_CONTEXTS}
    for own, contexts in (groups | dict.fromkeys(("shape+0", "ending+0"), _SPELLING_CONTEXTS)).items():
        for context in contexts.split(","):
            tests = [(test[:-2], int(test[-2:])) for test in f"{own} {context}".split()]
            yield sorted(tests, key=lambda test: test[0] not in ANCHORS)
