"""Keep a word that points back, such as "this" or "it", after and next to what it stands for."""

from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.records import Step
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, Product, first_word, lowered, word_set, words_of

_FOR_THINGS = word_set("it its")
_FOR_SEVERAL = word_set("ones them")


def points_back(step: Step, product: int) -> bool:
    """Whether a product has a "this", "there" or "so" that leans on the one before it."""
    words = step.results[product][1]
    if words[0].lower in ("this", "so", "however") and words[0].token >= 0:
        return True
    if words[0].label == "CC" and words[1:] and words[1].lower in ("this", "that"):
        return True
    if (
        words[0].label == "CC"
        and not step.site.quotations
        and not {"it", "its"}.isdisjoint(lowered(*words[1:6]))
    ):
        return True
    if lowered(*step.site.captures.get("right", ()))[:1] in (["this"], ["that"]) and product:
        return True
    if any(word.token < 0 and word.lower in ("there", "examples") for word in words):
        return True
    return any(
        word.token < 0
        and word.lower in ("this", "these", "that")
        and (step.rule.templates[-1].in_place or after.label[0] not in "NJ")
        for word, after in pairwise(words[:4])
    )


def is_aside_needed(site: Site) -> bool:
    """Whether a pronoun after an aside on the subject fits a noun in the aside, and none outside it."""
    subject = site.path[-1]
    if subject.role != "SBJ" or not nouns.has_aside(subject) or first_word(subject).lower == "even":
        return False
    aside, later = words_of(subject.children[-1]), site.words_after(subject)
    for place, word in enumerate(later):
        tag = "NN" if word.lower in _FOR_THINGS else "NNS" if word.lower in _FOR_SEVERAL else ""
        is_subject = word.lower == "it" and any(
            each.label[0] in "MV" for each in later[place + 1 : place + 2]
        )
        if tag and not is_subject:
            is_free = not any(each.label == tag for each in later[:place])
            may_be_subject = word.lower == "its" and not nouns.is_person(subject)
            return is_free and not may_be_subject and any(each.label == tag for each in aside)
    return False


def with_aside_first(site: Site, results: list[Product]) -> list[Product]:
    """Only what is said of a known subject can come before the sentence that names it."""
    topic = clauses.subject_of(results[-1][0].children[0])
    if (
        site.path[-1].role != "SBJ"
        or topic is None
        or nouns.kind_of(topic) not in ("name", "definite")
        or site.quotations
        or first_word(site.path[-1]) is not site.words[0]
        or not site.words_after(site.path[-1])
    ):
        raise Decline("the aside would come between the sentence and what goes on from it")
    return results[::-1]
