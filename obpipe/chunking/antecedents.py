"""Which of the noun phrases before a relative clause it describes."""

import re

from obpipe.chunking.units import Units
from obpipe.shipped import word_list

EVENT = -1
"""The antecedent of a "which" that stands for the clause before it."""

_OWN_VERB = re.compile(r"(?:,[^,V]*,|r)*V")
_PLURAL_WORDS = frozenset(
    ("these", "those", "we", "they", "them", "us", "both", "people", "police", "many", "few")
)
_PERSONS = frozenset(
    ("those", "people", "one", "someone", "anyone", "everyone", "anybody", "men", "women", "children")
)
_VERB_GROUP = re.compile("r*V(?:r*[be])*")


def antecedent(units: Units, nouns: list[int], pronoun: int, may_be_event: bool) -> tuple[int, float]:
    """The likeliest of a chain of noun phrases, by its place in the chain, and its share of the odds."""
    word = units.word(pronoun)
    verb = _OWN_VERB.match(units.text, pronoun + 1) if units.text[pronoun] == "w" else None
    is_set_off = "," in units.text[nouns[-1] : pronoun]
    odds, reach = {}, 1.0
    for place in reversed(range(len(nouns))):
        noun = nouns[place]
        heads_list = place + 1 < len(nouns) and _is_listed(units, nouns[place + 1])
        if heads_list and place and _is_listed(units, noun):
            continue
        fit = _kind_fit(units, noun, word, is_set_off)
        odds[place] = (
            reach * fit * (0.04 if verb and disagrees(units, noun, verb.end() - 1, heads_list) else 1)
        )
        reach *= _reach_over(units, noun, is_set_off)
    if may_be_event and word == "which" and is_set_off:
        odds[EVENT] = _event_odds(units, pronoun)
    best = max(odds, key=odds.__getitem__)
    # If nothing fits, the true antecedent is probably not among these.
    return best, odds[best] / (sum(odds.values()) + 0.02)


def disagrees(units: Units, noun: int, verb: int, is_joint: bool) -> bool:
    """Whether a noun phrase is surely of the wrong number to be a verb's subject."""
    tag, word, verb_word = units.tag(noun), units.word(noun), units.word(verb)
    if units.tag(verb) == "VBZ" or verb_word == "was":
        return tag == "NNS" or word in _PLURAL_WORDS
    if units.tag(verb) == "VBP" or verb_word == "were":
        is_singular = tag in ("NN", "NNP") and not is_joint and word not in _PLURAL_WORDS
        return is_singular and word not in word_list("group-nouns") and word not in word_list("measure-nouns")
    return False


def _is_listed(units: Units, noun: int) -> bool:
    """Whether a noun phrase is coordinated with the one before it."""
    return units.text[noun - 1] == "c" or (units.text[noun - 1] == "," and units.sign(noun - 1)[0][:1] == "C")


def _reach_over(units: Units, noun: int, is_set_off: bool) -> float:
    """How readily a relative clause passes over this noun phrase, and the link before it."""
    link = units.text[noun - 1]
    is_bare = units.letters[units.firsts[noun]] not in "ds"
    if link == "o":
        return (0.9 if is_bare else 0.5) if is_set_off else (0.5 if is_bare else 0.3)
    if link == ",":
        return 1.5 if units.tag(noun) in ("NNP", "CD") else 0.1
    if link == "c":
        return 0.6
    return 0.05 if link in "Np" else 0.3 if is_bare else 0.15


def _kind_fit(units: Units, noun: int, pronoun: str, is_set_off: bool) -> float:
    word, tag, letter = units.word(noun), units.tag(noun), units.letters[units.stops[noun] - 1]
    is_time = letter in "YDy" or word in word_list("time-nouns") or word[:-1] in word_list("time-nouns")
    if pronoun == "when":
        return 1.0 if is_time else 0.01
    if letter in "YDy" or (tag == "CD" and word != "one" and units.text[noun - 1] in ",i"):
        return 0.03
    if tag.startswith("NNP"):
        follows_place_word = noun > 0 and units.word(noun - 1) in ("in", "at", "near")
        if pronoun in ("who", "whom"):
            return 0.08 if follows_place_word else 0.4 if units.opening(noun) == "the" else 1.0
        return 1.0 if is_set_off else 0.15
    people = word_list("person-nouns")
    is_person = word in people or word in _PERSONS or tag == "PRP" or (tag == "NNS" and word[:-1] in people)
    if pronoun in ("who", "whom"):
        return 1.5 if is_person else 0.4 if word in word_list("group-nouns") else 0.1
    if pronoun in ("which", "where") and is_person:
        return 0.3
    return 2.0 if not is_set_off and units.opening(noun) in ("a", "an") else 1.0


def _event_odds(units: Units, pronoun: int) -> float:
    verbs = _VERB_GROUP.match(units.text, pronoun + 1)
    if not verbs:
        return 0.1
    if units.tag(units.text.index("V", pronoun)) == "VBP":
        return 0.0
    last = verbs.end() - 1
    if units.word(last) in word_list("effect-verbs") or units.text[last + 1] in "qh":
        return 2.0
    if units.word(last) in ("called", "known", "referred", "termed"):
        return 0.7
    if units.text[last] == "b" and units.word(last) != "be":
        return 0.7
    return 0.02 if units.text[last] == "e" else 0.15
