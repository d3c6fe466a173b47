"""Whether a noun phrase gives the name of what its neighbour describes."""

from collections.abc import Callable
from itertools import takewhile

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.conditions.appositives import check_not_listed
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, first_word, last_word, length, lowered, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node

_APPOINTING = word_set("announce appoint choose elect have hire name")


def names(site: Site, description: Node, name: Node) -> None:
    """The second noun phrase is the name of the one person or thing that the first describes."""
    if nouns.kind_of(name) != "name" or nouns.is_coordinated(name) or nouns.is_time(name):
        raise Decline("the second noun phrase is not a name")
    is_office = _is_office(site, description, name)
    is_person = is_office or nouns.is_person(description)
    if not (is_office or _has_a_name(description, name) or _is_introduced(site, description)):
        raise Decline("the first noun phrase does not describe something with a name")
    points_back = "same" in lowered(description) or (
        site.path[-1].role == "SBJ" and not {"his", "her"}.isdisjoint(lowered(description)[1:])
    )
    if points_back or first_word(description).lower in ("this", "that") or first_word(name).label == "RB":
        raise Decline("the description would lose what it points to")
    if nouns.is_plural(description) or nouns.is_coordinated(description) or nouns.has_aside(description):
        raise Decline("the first noun phrase does not describe just one")
    if nouns.is_name(last_word(description)) and (length(name) < 2 or not is_person):
        raise Decline("the name may be that of a place")
    _check_name_fits(site, description, name, is_person)
    is_spoken = first_word(description).lower == "my" and length(description) < 3 and site.quotations
    if is_spoken or (
        first_word(description).lower == "your" and (site.quotations or not site.words_after(name))
    ):
        raise Decline("the name may be that of the hearer")
    check_not_listed(site)


def _has_a_name(description: Node, name: Node) -> bool:
    kind = nouns.kind_of(description)
    if nouns.is_person(description):
        is_title = kind == "bare" and nouns.is_person(name) and length(description) > 1
        return is_title or kind in ("definite", "indefinite")
    is_owned = any(word.label in ("POS", "PRP$", "JJS") for word in words_of(nouns.base_of(description)))
    return kind == "definite" and (is_owned or nouns.is_listed(nouns.head_of(description), "thing-nouns"))


def _is_office(site: Site, description: Node, name: Node) -> bool:
    """As "the Chief Constable" is, for all its capitals."""
    head = nouns.head_of(description)
    is_capitalised = nouns.is_name(head) or nouns.kind_of(description) == "name"
    if not (is_capitalised and nouns.is_listed(head, "person-nouns")):
        return False
    if first_word(description).label in ("DT", "PRP$"):
        return nouns.is_person(name) or (site.path[-1].role == "SBJ" and length(name) > 1)
    return site.path[-1].role == "SBJ" and head.lower in word_list("titles") and length(name) > 1


def _is_introduced(site: Site, description: Node) -> bool:
    """As the subject is in "One of the largest firms, Acme, has closed"."""
    is_member = lowered(description)[:2] == ["one", "of"]
    is_body = nouns.kind_of(description) == "indefinite" and nouns.is_listed(
        nouns.head_of(description), "group-nouns"
    )
    return (
        (is_member or is_body) and site.path[-1].role == "SBJ" and not nouns.is_name(last_word(description))
    )


def _check_name_fits(site: Site, description: Node, name: Node, is_person: bool) -> None:
    phrase = site.path[-1]
    is_vague = nouns.kind_of(description) == "indefinite" and not _is_introduced(site, description)
    if nouns.kind_of(description) == "indefinite" and clauses.own_verb(site.path[-2]) in _APPOINTING:
        raise Decline("the description may say what someone was made")
    if phrase.role == "PRD" or (is_vague and length(name) < 2):
        raise Decline("the name may be that of the hearer, or of someone else")
    is_owned = nouns.is_person(name) or any(map(nouns.is_person, _enclosing_noun_phrases(site)))
    is_member = lowered(description)[:2] == ["one", "of"]
    if is_owned and not (is_person or is_member):
        raise Decline("the name may be that of the larger noun phrase")
    later = lowered(*site.words_after(phrase))
    if (
        "POS" in [word.label for word in words_of(description)]
        and not is_person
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
