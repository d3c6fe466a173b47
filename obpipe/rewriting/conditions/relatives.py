"""Whether a relative clause that is set off may leave its noun phrase."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    MARKS,
    Decline,
    child,
    first_word,
    length,
    word_set,
)
from obpipe.tree import Node

_COMMENTING = word_set(
    "affect allow anger annoy bring cause create decrease enable end explain force give happen help imply",
    "increase indicate lead leave lower make mean occur please prevent prompt put raise reduce result",
    "suggest surprise upset",
)
_NAMING = word_set("call know refer term")
_PLACES = word_set("at from in inside into near of on outside through to")
_PRONOUNS = word_set("who whom whose which")


def antecedent(site: Site, head: Node, clause: Node) -> None:
    """The relative pronoun and the verb fit this noun phrase, and the clause is whole."""
    if tense_of(clause) in ("none", "base"):
        raise Decline("the relative clause has no finite verb")
    pronoun, core = site.trigger.lower, nouns.without_asides(head)
    word, plural_verb = nouns.head_of(core), clauses.takes_plural(verbs_of(clause)[0])
    collective = pronoun in ("who", "whom") and nouns.is_listed(word, "group-nouns")
    is_subject = not subject_of(clause) and pronoun in ("who", "which", "that")
    if is_subject and not collective and plural_verb not in (None, nouns.is_plural(core)):
        raise Decline("the verb of the relative clause does not agree with the noun phrase")
    personal = word.label == "PRP" or (nouns.is_name(word) and nouns.is_person(core))
    if (pronoun == "which" and personal) or (
        pronoun in ("who", "whom")
        and nouns.is_thing(core)
        and not collective
        and not word.lower.endswith(("er", "ers"))
    ):
        raise Decline(f"'{pronoun}' does not fit '{word.text}'")
    if pronoun in _PRONOUNS and nouns.is_time(core):
        raise Decline("a date is seldom what a relative clause describes")
    generic = pronoun == "who" and nouns.kind_of(core) == "bare" and site.tense != "past"
    if generic or (word.label == "PRP" and nouns.is_plural(core)):
        raise Decline("the clause may pick out some of them")
    if nouns.is_coordinated(core) and nouns.is_plural(core) and not plural_verb:
        raise Decline("the clause may describe one of the joined noun phrases or all")
    unshared(site)


def unshared(site: Site) -> None:
    """The aside belongs to this noun phrase alone, and is not one of a chain."""
    phrase, parent = site.path[-1], site.path[-2]
    following = [word.lower for word in site.words_after(phrase)[:3] if word.label not in (",", ":", "CC")]
    if following and following[0] in _PRONOUNS and not nouns.has_aside(parent):
        raise Decline("another relative clause follows")
    ends_list = parent.label == "NP" and child(parent, "CC") and parent.children[-1] is phrase
    if ends_list and nouns.is_plural(phrase):
        raise Decline("the aside may describe one of the joined noun phrases or all")


def comments(site: Site, head: Node, clause: Node) -> None:
    """The relative clause ends the sentence, and may be about the event and not the noun phrase."""
    final(site, clause)
    verb, predicate = clauses.main_verb(clause), clauses.lowest_verb_phrase(clause)
    if nouns.kind_of(head) == "name":
        about_event = verb in ("result", "lead")
    elif verb == "be":
        about_event = bool(child(predicate, "ADJP") or child(predicate, "SBAR"))
    else:
        about_event = verb in (_NAMING if clauses.is_passive(clause) else _COMMENTING)
    if not about_event or clauses.takes_plural(verbs_of(clause)[0]):
        raise Decline("the clause is about the noun phrase")


def final(site: Site, part: Node) -> None:
    """Nothing follows it in the sentence."""
    if any(word.text not in MARKS for word in site.words_after(part)):
        raise Decline("the sentence goes on after it")


def is_place(site: Site, head: Node) -> None:
    """The word "there" can stand for the noun phrase."""
    parent, kind = site.path[-2], nouns.kind_of(nouns.without_asides(head))
    if kind in ("quantified", "universal") or nouns.is_time(head) or nouns.is_coordinated(head):
        raise Decline("the noun phrase is not one place")
    located = parent.label == "PP" and first_word(parent).lower in _PLACES
    concrete = kind in ("definite", "indefinite") and not nouns.is_listed(nouns.head_of(head), "vague-nouns")
    if kind != "name" and not (located and concrete):
        raise Decline("the noun phrase may not be a place")
    if kind == "indefinite":
        scope.check_real(site.path)
    if length(*site.words_after(site.path[-1])) > 6:
        raise Decline("'there' would stand too far from its place")


def is_time(site: Site, head: Node) -> None:
    """The noun phrase is one date or period."""
    if not nouns.is_time(head) or nouns.kind_of(head) not in ("name", "counted", "definite", "bare"):
        raise Decline("the noun phrase is not a date")


def several(site: Site, head: Node) -> None:
    """It stands for several particular things, which "these" can then pick up."""
    mixed = nouns.is_coordinated(head) or nouns.has_aside(head) or nouns.is_partitive(head)
    if mixed or not nouns.is_plural(head) or nouns.kind_of(head) in ("quantified", "universal", "pronoun"):
        raise Decline("the noun phrase is not a plain plural")
    scope.check_real(site.path)
    if scope.reported_depth(site.path) and not site.quotations:
        raise Decline("the phrase may be part of what is reported")


TESTS: tuple[Callable[..., None], ...] = (antecedent, comments, final, is_place, is_time, several)
