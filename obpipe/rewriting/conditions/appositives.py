"""Whether a phrase beside a noun phrase says who or what that is."""

from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.conditions.asides import unshared
from obpipe.rewriting.evidence import is_sure
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    SEPARATORS,
    Decline,
    child,
    first_word,
    last_word,
    length,
    lowered,
    spelling,
    words_of,
)
from obpipe.tree import Node

_ORDINALS = frozenset({"first", "second", "third", "fourth", "fifth", "last", "latest"})


def describes(site: Site, head: Node, description: Node) -> None:
    """The second noun phrase says what the first is: it is no list item, place, date or form of address."""
    head = nouns.without_asides(head)
    if nouns.kind_of(description) == "name" or description.role or nouns.is_time(head):
        raise Decline("the second noun phrase may be a place, a date or a list item")
    is_addressed = first_word(head).lower in ("my", "your") and last_word(head).text.istitle()
    if is_addressed and first_word(head) is site.words[0] and not site.is_closed_off(site.path[-1]):
        raise Decline("the first noun phrase may be a form of address")
    if site.trigger.text == "-" and (
        site.path[-1].role != "SBJ" or lowered(*site.words_after(site.path[-1])[:1]) != ["-"]
    ):
        raise Decline("the hyphen may join two words")
    if _is_closed_gloss(site, head, description):
        unshared(site)
        return
    if (
        nouns.kind_of(head) in ("pronoun", "counted")
        or nouns.is_coordinated(head)
        or child(description, "CONJP")
    ):
        raise Decline("it is unclear what the second noun phrase describes")
    if nouns.head_of(head).lower == nouns.head_of(description).lower and length(description) <= length(head):
        raise Decline("the second noun phrase only repeats the first")
    if (
        nouns.kind_of(head) != "name" and nouns.is_coordinated(description) and not nouns.is_person(head)
    ) or (length(description) < 2 and site.trigger.text == "("):
        raise Decline("the noun phrases may be items of a list")
    is_list = any(
        word.lower == "and" and after.label in ("CD", "DT") for word, after in pairwise(words_of(description))
    )
    if is_list and nouns.is_coordinated(description) and site.path[-1].role != "SBJ":
        raise Decline("the noun phrases may be items of a list")
    if clauses.own_verb(site.path[-2]) in ("call", "declare", "dub", "label", "name"):
        raise Decline("the second noun phrase may be what someone is called")
    if nouns.is_partitive(head) and nouns.is_name(last_word(head)):
        raise Decline("the aside may describe the nearer noun")
    may_sum_up = (
        nouns.is_listed(nouns.head_of(description), "summing-nouns") and nouns.kind_of(head) != "name"
    )
    if may_sum_up and site.trigger.text != "(" and site.path[-1].role != "SBJ":
        raise Decline("it may sum up the event")
    is_plain_name = all(map(nouns.is_name, words_of(head)[-2:])) or nouns.is_person(description)
    if (
        site.trigger.text != ","
        and site.trigger.text != "("
        and site.path[-1].role != "SBJ"
        and not is_plain_name
        and length(head) > 3
    ):
        raise Decline("after a dash, it may describe something earlier")
    if lowered(description)[:2] not in (["one", "of"], ["part", "of"]):
        _check_predicative(head, description)
        _check_alike(head, description)
    elif nouns.is_plural(head):
        raise Decline("the noun phrases differ in number")
    check_not_listed(site)


def _is_closed_gloss(site: Site, head: Node, description: Node) -> bool:
    """Between a subject and its verb, with a mark at each end, a noun phrase is no list item."""
    phrase, mark = site.path[-1], site.trigger.text
    closers = [word.text for word in site.words_after(phrase)[:1]]
    is_closed = mark == "(" or closers == [mark] or (not closers and site.path[-2].label == "SINV")
    if phrase.role != "SBJ" or not is_closed or nouns.has_aside(phrase.children[0]):
        return False
    first, second = nouns.kind_of(head), nouns.kind_of(description)
    if first not in ("name", "definite", "bare"):
        return False
    if nouns.is_plural(head) and nouns.is_plural(description) and not nouns.is_coordinated(description):
        return _glosses_several(head, description)
    if nouns.is_coordinated(head):
        return False
    if first == "name" and nouns.is_person(head):
        return _are_roles(description)
    if nouns.is_coordinated(description) or nouns.is_person(description) or length(description) < 3:
        return False
    if nouns.is_plural(head):
        return second == "indefinite" and first != "name"
    return mark == "(" and first == second == "definite" and head is nouns.base_of(head)


def _glosses_several(head: Node, description: Node) -> bool:
    opening, kind = first_word(description), nouns.kind_of(head)
    if opening.lower in ("both", "all"):
        return (
            kind != "bare"
            and nouns.is_person(description)
            and not {"of", "the"} & {*lowered(description)[:2]}
        )
    if length(description) < (3 if opening.label in ("CD", "JJ") else 4):
        return False
    if opening.label == "CD":
        return kind != "bare" and nouns.is_person(description)
    if opening.lower == "the":
        return kind != "definite"
    return kind == "bare" and opening.label in ("JJ", "NN", "NNS") and nouns.kind_of(description) == "bare"


def _are_roles(description: Node) -> bool:
    """As in "professor of law and a member of the board"."""
    roles = [each for each in description.children if each.label == "NP"] if child(description, "CC") else []
    return all(
        nouns.is_person(each)
        and not nouns.is_plural(each)
        and nouns.kind_of(each) in ("bare", "indefinite", "definite")
        for each in roles or [description]
    )


def _check_predicative(head: Node, description: Node) -> None:
    first, second, words = nouns.kind_of(head), nouns.kind_of(description), words_of(description)
    if second == "bare":
        fits = first == "name" and nouns.is_person(description) and not nouns.is_plural(description)
        # An office goes without an article, as in "is mayor of Leeds"; a trade does not.
        fits = fits and (words[0].label != "JJ" or child(description, "PP") is not None)
    elif second == "definite":
        unique = any(word.label in ("JJS", "RBS") for word in words) or (first, words[0].lower) == (
            "bare",
            "the",
        )
        unique = unique or (first == "definite" and bool(child(description, "SBAR")))
        fits = (
            (first == "name" or unique)
            and nouns.head_of(description).lower not in _ORDINALS
            and words[0].lower not in ("that", "this", "these")
        )
    else:
        fits = second == "indefinite" and (first != "indefinite" or len(words) > 3)
    if not fits or not nouns.head_of(description).label.startswith(("NN", "CD")):
        raise Decline("the second noun phrase may be a list item")
    if words[0].lower == "its" and nouns.is_coordinated(description):
        raise Decline("the noun phrases may be items of a list")
    if words[0].label == "PRP$" and any(
        each.label in ("VP", "S", "ADJP") for each in description.children[1:2]
    ):
        raise Decline("the second noun phrase may have a predicate of its own")


def _check_alike(head: Node, description: Node) -> None:
    if nouns.kind_of(head) == "name":
        clash = nouns.is_person(head) and nouns.is_thing(description)
    else:
        clash = nouns.is_person(head) != nouns.is_person(description)
    if clash:
        raise Decline("a person and a thing cannot be the same")
    noun = nouns.head_of(description)
    sorts = noun.lower == "group" or nouns.is_partitive(description) or nouns.is_listed(noun, "group-nouns")
    sorts = sorts or (
        nouns.kind_of(head) == "bare"
        and nouns.kind_of(description) == "indefinite"
        and length(head) < 3 < length(description)
        and child(description, "PP") is not None
    )
    if nouns.is_plural(head) != noun.label.endswith("S") and not sorts:
        raise Decline("the noun phrases differ in number")


def check_not_listed(site: Site) -> None:
    parent, following = site.path[-2], site.words_after(site.path[-1])
    members = [
        each for each in parent.children if each.label == "NP" and not first_word(each).text.isdecimal()
    ]
    in_list = parent.label == "NP" and (child(parent, "CC") or len(members) > 1)
    in_list = in_list or (
        (site.path[-1].role == "SBJ" or parent.label == "S") and lowered(*following[:2]) == [",", "and"]
    )
    is_continued = [each.label for each in following[:3]] == [",", "RB", "DT"] and site.path[-1].role != "SBJ"
    if (in_list or is_continued) and not any(each.text == ";" for each in parent.children):
        raise Decline("the noun phrases may be items of a list")
    unshared(site)
    last = site.path[-1].children[-1]
    if (child(last, "CC") and child(last, ",")) or ", and " in " ".join(lowered(last)):
        raise Decline("the noun phrases may be items of a list")
    is_closed = (
        not following or following[0].text in SEPARATORS or (site.path[-1].role == "SBJ" and is_sure(site))
    )
    if not is_closed and site.trigger.text == ",":
        raise Decline("no comma closes the aside")


def sums_up(site: Site, description: Node) -> None:
    """It ends the sentence and says what the event, or the last thing named, is."""
    if (
        not nouns.is_listed(nouns.head_of(description), "summing-nouns")
        or description.role
        or child(description, "CC")
    ):
        raise Decline("the noun is not one that sums up")
    if clauses.is_unreal(clauses.main_verb(site.clause)):
        raise Decline("it may sum up something that did not happen")
    before = site.words[: site.words.index(site.trigger)]
    is_listed = (
        "," in lowered(*before[-6:])
        or "or" in lowered(description)
        or clauses.main_verb(site.clause) == "include"
    )
    if site.words_after(description) or is_listed:
        raise Decline("the noun phrases may be items of a list")


def spells_out(site: Site, head: Node, items: Node) -> None:
    """The list after a colon or dash names all that the noun phrase stands for."""
    counted = nouns.kind_of(head) == "counted" and any(
        word.label == "CD" for word in words_of(nouns.base_of(head))
    )
    if not (counted and nouns.is_plural(head)) or nouns.is_partitive(head) or nouns.is_time(head):
        raise Decline("the list may only give examples")
    if (
        "and" not in [spelling(each) for each in items.children]
        or site.words_after(items)
        or ";" in lowered(items)
    ):
        raise Decline("the list is not whole")


TESTS: tuple[Callable[..., None], ...] = (describes, sums_up, spells_out)
