"""Whether the verb may be said of each of two joined complements."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.conditions.conjuncts import check_final_adverbials
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, child, first_word, length, lowered, right_edge, word_set
from obpipe.tree import Node

_OPENERS = word_set("a an one the his her its their")
_BACKWARD = word_set("another it its other others same such them their those")


def independent_complements(site: Site, left: Node, right: Node) -> None:
    """Each is whole and long, and the second does not lean on the first."""
    if child(left, ",") or child(left, "CC") or ";" in lowered(left):
        raise Decline("it is unclear what is joined")
    if length(right) < 5 or length(*site.words) < 18:
        raise Decline("the part is too short to be worth a sentence")
    if (
        nouns.kind_of(left) == "quantified"
        or nouns.kind_of(right) == "quantified"
        or clauses.is_negated(right)
    ):
        raise Decline("a quantifier may cover both parts")
    if any(node.label in ("SBAR", "VP") for node in right_edge(left)):
        raise Decline("the second part may continue a clause in the first")
    if not _BACKWARD.isdisjoint(lowered(right)[:2]):
        raise Decline("the second part leans on the first")
    check_final_adverbials(site, left, right)
    is_bare = left is nouns.base_of(left) and site.words[site.words.index(first_word(right)) - 2].text != ","
    if is_bare and right is not nouns.base_of(right) and site.trigger.lower == "and" and length(left) < 5:
        raise Decline("what ends the second part may be said of both")


def roles(site: Site, left: Node, right: Node) -> None:
    """Both say what one subject is, as in "She is a judge and a poet"."""
    subject = clauses.subject_of(site.clause)
    if subject is None or nouns.is_plural(subject) or nouns.kind_of(subject) not in ("name", "pronoun"):
        raise Decline("the two may make up the subject together")
    if first_word(right).lower not in _OPENERS or nouns.head_of(subject).lower in ("there", "this", "that"):
        raise Decline("the two may make up the subject together")


TESTS: tuple[Callable[..., None], ...] = (independent_complements, roles)
