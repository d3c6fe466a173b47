"""Whether members or examples may be named apart from their noun phrase."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.conditions.asides import may_end_early, unshared
from obpipe.rewriting.confidence import is_sure
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, lowered
from obpipe.tree import Node


def exemplified(site: Site, head: Node) -> None:
    """The sentence holds of the noun phrase as such, so its examples do not narrow a denial or an order."""
    if nouns.kind_of(head) in ("quantified", "pronoun", "name") or clauses.is_negated(
        *clauses.own_words(site.clause)
    ):
        raise Decline("the examples may limit the noun phrase")
    scope.check_real(site.path, general=True)
    if any(node.label == "SBAR" for node in site.path):
        raise Decline("the noun phrase is not in the main clause")
    if lowered(*site.words).count("such") > 1:
        raise Decline("the examples would be parted from their noun")


def inclusive(site: Site, head: Node) -> None:
    """What the sentence says of the noun phrase holds of it as a whole, so its members can be named apart."""
    exemplified(site, head)
    if not is_sure(site) or may_end_early(site.path[-1].children[-1]):
        raise Decline("it is unclear where the members end")


def several(site: Site, head: Node) -> None:
    """It stands for several particular things, which "these" can then pick up."""
    mixed = nouns.is_coordinated(head) or nouns.has_aside(head) or nouns.is_partitive(head)
    if mixed or not nouns.is_plural(head) or nouns.kind_of(head) in ("quantified", "universal", "pronoun"):
        raise Decline("the noun phrase is not a plain plural")
    unshared(site)
    scope.check_real(site.path, general=True)
    if scope.is_reported(site):
        raise Decline("the phrase may be part of what is reported")


TESTS: tuple[Callable[..., None], ...] = (exemplified, inclusive, several)
