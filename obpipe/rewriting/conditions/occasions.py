"""Whether a clause or phrase of time may become a sentence."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import tense_of, verbs_of
from obpipe.rewriting.conditions.adverbials import affirmed, check_affirmed, closed, literal, statement
from obpipe.rewriting.evidence import is_sure
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    Decline,
    child,
    first_word,
    last_word,
    length,
    lowered,
    right_edge,
    word_set,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

_TIMED_VERBS = word_set("begin come end follow start take")


def happened(site: Site, clause: Node) -> None:
    """It tells of one event, and is long enough to stand without the time of that event."""
    affirmed(site, clause)
    closed(site, clause)
    verb, verbs = clauses.main_verb(clause), verbs_of(clause)
    is_over = tense_of(clause) == "past" or (verbs[0].lower in ("has", "have") and verbs[-1].label == "VBN")
    is_state = clauses.is_stative(verb) or verbs[-1].label == "VBG" or verbs[0].lower == "had"
    if not is_over or is_state or clauses.is_habitual(clause) or verb in _TIMED_VERBS:
        raise Decline("the time may be the point of the sentence")
    if verb in ("find", "think") and "it" in lowered(clauses.lowest_verb_phrase(clause))[1:2]:
        raise Decline("'it' may stand for the clause")
    if (
        site.trigger.lower == "before"
        and verb in word_list("forestalling-verbs")
        and not site.is_closed_off(clause)
    ):
        raise Decline("what follows may never have happened")
    if site.trigger.lower in ("while", "as") and lowered(*site.words_after(clause)[:1]) == [","]:
        raise Decline("the clause may give a contrast or a reason")
    is_period = any(each.label == "PP" and first_word(each).lower == "for" for each in right_edge(clause))
    if (
        nouns.is_listed(last_word(clause), "time-nouns")
        and site.trigger.lower in ("when", "before", "after")
        and not is_period
    ):
        site.doubt("the time may go with the last noun")
    has_inner_verb = any(node.label == "S" for node in right_edge(clause)[1:])
    if has_inner_verb and (clauses.is_saying(verb) or verb in word_list("control-verbs")):
        raise Decline("the time may go with the last verb")
    if site.trigger.lower == "before" and not {"any", "single"}.isdisjoint(
        lowered(*site.words_after(clause))
    ):
        raise Decline("what follows may never have happened")
    if length(clause) < _least_words(site) or (has_inner_verb and not is_sure(site)):
        site.doubt("the main clause would not stand well alone")


def _least_words(site: Site) -> int:
    """What follows "after" is mostly news of its own, however short the rest is."""
    is_clause = site.path[-1].children[-1].label == "SBAR"
    if site.trigger.lower == "as":
        return 6
    if not is_clause:
        return 4
    return 2 if site.trigger.lower == "after" else 5


def reported_event(site: Site, clause: Node) -> None:
    """It is news: something has happened, and "this comes" can go on from it."""
    # A comma keeps a negation off what follows it.
    (check_affirmed if site.is_closed_off(clause) else affirmed)(site, clause)
    closed(site, clause)
    literal(site, clause)
    verbs = verbs_of(clause)
    # After a clause in the past tense, a present one can be no general rule.
    earlier = site.path[-1].children[-1].children[-1]
    is_sequel = site.trigger.lower == "after" and clauses.is_episode(earlier) and site.is_closed_off(clause)
    is_current = is_sequel and (tense_of(clause) == "present" or verbs[0].lower == "will")
    if not (
        is_current or (tense_of(clause) == "present" and clauses.is_perfect(verbs))
    ) or clauses.is_habitual(clause):
        raise Decline("the main clause tells no news")
    is_lasting = clauses.is_stative(clauses.main_verb(clause)) or verbs[-1].label == "VBG"
    if (is_lasting and not is_current) or length(clause) < 6:
        raise Decline("the time may be the point of the sentence")


def complete(site: Site, clause: Node) -> None:
    """It lacks no part, as "as others do" or "as they hoped" does."""
    statement(site, clause)
    phrase, verb = clauses.lowest_verb_phrase(clause), clauses.main_verb(clause)
    has_more = any(each.label in ("NP", "PP", "S", "SBAR") for each in phrase.children)
    if (
        not has_more
        or verb == "do"
        or ((clauses.is_saying(verb) or clauses.is_unreal(verb)) and not child(phrase, "NP"))
    ):
        raise Decline("the clause is only a comment")


def episode(site: Site, clause: Node) -> None:
    """It tells of one thing that happened."""
    affirmed(site, clause)
    past(site, clause)


def past(site: Site, clause: Node) -> None:
    """It is in the past tense, and not of a habit."""
    if tense_of(clause) != "past" or clauses.is_habitual(clause):
        raise Decline("the clause may state a rule or a habit")


TESTS: tuple[Callable[..., None], ...] = (episode, past, happened, reported_event, complete)
