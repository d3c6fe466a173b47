"""Whether members or examples may be named apart from their noun phrase."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns, reality, scope
from obpipe.rewriting.conditions.asides import may_end_early, unshared
from obpipe.rewriting.evidence import is_sure
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, first_word, lowered
from obpipe.tree import Node


def exemplified(site: Site, head: Node) -> None:
    """The sentence holds of the noun phrase as such, so its examples do not narrow a denial or an order."""
    if nouns.kind_of(head) in ("quantified", "pronoun", "name") or clauses.is_negated(
        *clauses.own_words(site.clause)
    ):
        raise Decline("the examples may limit the noun phrase")
    reality.check_real(site.path, general=True)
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
    reality.check_real(site.path, general=True)
    if scope.is_reported(site):
        raise Decline("the phrase may be part of what is reported")


def comprises(site: Site, head: Node, members: Node) -> None:
    """The members can be among what the noun phrase stands for, and no earlier plural has a better claim."""
    if (
        nouns.is_person(members)
        and nouns.is_thing(head)
        and not nouns.is_partitive(head)
        and not nouns.is_listed(nouns.head_of(head), "group-nouns")
    ):
        raise Decline("the members may belong to another noun")
    if (
        site.path[-2].label != "PP"
        or first_word(site.path[-2]).lower == "of"
        or nouns.kind_of(head) != "counted"
    ):
        return
    earlier = [each for each in site.path[-3].children if each.label == "NP"]
    if any(nouns.is_plural(each) and nouns.kind_of(each) == "counted" for each in earlier):
        raise Decline("the members may belong to another noun")


def fits_pronoun(site: Site, head: Node) -> None:
    """It stands for people if the trigger is "whom"."""
    if site.trigger.lower == "whom" and nouns.is_thing(head):
        raise Decline(f"'whom' does not fit '{nouns.head_of(head).text}'")


TESTS: tuple[Callable[..., None], ...] = (
    exemplified,
    inclusive,
    several,
    fits_pronoun,
    comprises,
)
