"""Whether a noun phrase gives the name of what its neighbour describes."""

from collections.abc import Callable
from itertools import takewhile

from obpipe.rewriting import nouns
from obpipe.rewriting.conditions.appositives import check_not_listed
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, first_word, last_word, length, lowered, words_of
from obpipe.tree import Node


def names(site: Site, description: Node, name: Node) -> None:
    """The second noun phrase is the name of the one person or thing that the first describes."""
    if nouns.kind_of(name) != "name" or nouns.is_coordinated(name) or nouns.is_time(name):
        raise Decline("the second noun phrase is not a name")
    is_person, kind = nouns.is_person(description), nouns.kind_of(description)
    if kind == "name" and nouns.is_person(name) and _is_office(description):
        is_person, kind = True, "definite"
    owned = any(word.label in ("POS", "PRP$", "JJS") for word in words_of(nouns.base_of(description)))
    nameable = owned or nouns.is_listed(nouns.head_of(description), "thing-nouns")
    is_title = kind == "bare" and is_person and nouns.is_person(name) and length(description) > 1
    if (kind not in ("definite", "indefinite") and not is_title) or not (
        is_person or (kind == "definite" and nameable)
    ):
        raise Decline("the first noun phrase does not describe something with a name")
    if first_word(description).lower in ("this", "that") or first_word(name).label == "RB":
        raise Decline("the description would lose what it points to")
    if nouns.is_plural(description) or nouns.is_coordinated(description) or nouns.has_aside(description):
        raise Decline("the first noun phrase does not describe just one")
    if nouns.is_name(last_word(description)) and (length(name) < 2 or not is_person):
        raise Decline("the name may be that of a place")
    _check_name_fits(site, description, name)
    is_spoken = first_word(description).lower == "my" and length(description) < 3 and site.quotations
    if is_spoken or (
        first_word(description).lower == "your" and (site.quotations or not site.words_after(name))
    ):
        raise Decline("the name may be that of the hearer")
    check_not_listed(site)


def _is_office(phrase: Node) -> bool:
    """As "the Chief Constable" is, for all its capitals."""
    return first_word(phrase).label in ("DT", "PRP$") and nouns.is_listed(
        nouns.head_of(phrase), "person-nouns"
    )


def _check_name_fits(site: Site, description: Node, name: Node) -> None:
    phrase = site.path[-1]
    if phrase.role == "PRD" or (nouns.kind_of(description) == "indefinite" and length(name) < 2):
        raise Decline("the name may be that of the hearer, or of someone else")
    is_owned = nouns.is_person(name) or any(map(nouns.is_person, _enclosing_noun_phrases(site)))
    if is_owned and not nouns.is_person(description):
        raise Decline("the name may be that of the larger noun phrase")
    later = lowered(*site.words_after(phrase))
    if (
        "POS" in [word.label for word in words_of(description)]
        and not nouns.is_person(description)
        and {"he", "his", "she", "her"} & {*later}
    ):
        raise Decline("a later pronoun would lose what it stands for")


def _enclosing_noun_phrases(site: Site) -> list[Node]:
    return [
        each
        for each in takewhile(lambda each: each.label in ("NP", "PP"), site.path[-2::-1])
        if each.label == "NP"
    ]


def initial(site: Site, part: Node) -> None:
    """Nothing stands before it in the sentence."""
    if first_word(part) is not site.words[0]:
        raise Decline("the sentence does not open with it")


TESTS: tuple[Callable[..., None], ...] = (names, initial)
