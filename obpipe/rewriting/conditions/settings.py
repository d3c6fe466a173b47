"""Whether a where-clause or when-clause goes with one place or date."""

from collections.abc import Callable

from obpipe.rewriting import nouns, reality
from obpipe.rewriting.conditions.asides import is_elliptical, may_end_early
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, first_word, last_word, length, right_edge, word_set
from obpipe.tree import Node

_PLACES = word_set("at from in inside into near of on outside through to")


def is_place(site: Site, head: Node) -> None:
    """The word "there" can stand for the noun phrase, or for a place just before it."""
    parent, kind = site.path[-2], nouns.kind_of(nouns.without_asides(head))
    is_set_off, following = nouns.has_aside(site.path[-1]), length(*site.words_after(site.path[-1]))
    if (
        kind in ("quantified", "universal")
        or nouns.is_listed(nouns.head_of(head), "vague-nouns")
        or (following and (nouns.is_time(head) or nouns.is_coordinated(head)))
    ):
        raise Decline("the noun phrase is not one place")
    if nouns.is_time(head) and not any(
        word.lower in _PLACES for word in site.words[: site.words.index(first_word(parent))]
    ):
        raise Decline("the noun phrase is not one place")
    located = parent.label == "PP" and first_word(parent).lower in _PLACES
    concrete = kind in ("definite", "indefinite")
    is_named = nouns.head_of(head).lower in ("centre", "market", "square") or (
        nouns.is_time(head)
        or any(nouns.is_listed(nouns.head_of(head), each) for each in ("place-nouns", "thing-nouns"))
        or parent.label == "VP"
    )
    is_told = is_set_off and (located or is_named) and (concrete or site.tense == "past")
    if not (is_told or (kind == "name" and (is_set_off or not following))):
        raise Decline("the noun phrase may not be a place")
    if (
        site.tense in ("modal", "base")
        and kind != "name"
        and not (located or nouns.is_listed(nouns.head_of(head), "place-nouns"))
    ):
        raise Decline("'where' may set a condition")
    if kind == "indefinite":
        reality.check_real(site.path)
    if is_elliptical(site.path[-1]):
        raise Decline("the aside leaves its verb unsaid")
    if not following and may_end_early(site.path[-1].children[-1]):
        raise Decline("the aside may end at a comma inside it")
    if following > 6:
        raise Decline("'there' would stand too far from its place")


def is_time(site: Site, head: Node) -> None:
    """The noun phrase is one date or period."""
    if nouns.has_aside(site.path[-1]) and nouns.is_year(last_word(head)) and site.tense == "past":
        return
    if not nouns.is_time(head) or nouns.kind_of(head) not in ("name", "counted", "definite", "bare"):
        raise Decline("the noun phrase is not a date")
    if not nouns.has_aside(site.path[-1]) and not nouns.is_year(last_word(head)):
        raise Decline("the clause is needed to say which is meant")


def ends_in_time(site: Site, clause: Node) -> None:
    """Its last words name one date or period."""
    last = [each for each in right_edge(clause) if each.label == "NP"][-1:]
    if not last or not nouns.is_time(last[0]) or nouns.kind_of(last[0]) in ("indefinite", "universal"):
        raise Decline("no date is named before the clause")
    if site.word_before(last[0]).lower in ("for", "after", "within") or last_word(last[0]).label == "NNS":
        raise Decline("no date is named before the clause")


TESTS: tuple[Callable[..., None], ...] = (is_place, is_time, ends_in_time)
