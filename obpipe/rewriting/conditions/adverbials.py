"""Whether an adverbial clause may become a sentence."""

import re
from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.conjuncts import has_unquoted_speaker
from obpipe.rewriting.evidence import is_sure
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    Decline,
    Word,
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

_PLAIN_MODALS = word_set("must should will")
_UNDONE = word_set(
    "act be become begin come continue die end function operate react receive respond start work"
)
"""Verbs that "do this" cannot stand for, or that say little without their means."""
_NAMED_SOURCE = re.compile(r"\baccording to\b|\b(view|opinion) ,")
_PLANS = word_set("bill budget forecast plan programme program proposal scheme strategy target warning")
_GUESSING = word_set(
    "allegedly apparently clearly evidently likely maybe obviously ostensibly possibly presumably probably",
    "purportedly supposedly surely",
)
_OCCURRING = word_set("arise happen occur")
_FOCUSING = word_set(
    "chiefly either even just largely mainly merely mostly only partially partly perhaps primarily",
    "principally purely simply solely",
)
_MOSTLY = word_set("mainly mostly normally often sometimes typically usually")


def statement(site: Site, clause: Node) -> None:
    """It has a subject and a finite verb."""
    if not clauses.is_statement(clause) or (clause.label == "SINV" and not child(clause, "S")):
        raise Decline("one part is not a whole statement")
    if any(clauses.is_condition(each, "past") for each in site.path[-1].children):
        raise Decline("the condition may cover both parts")


def affirmed(site: Site, clause: Node) -> None:
    """It would be just as true without the adverbial: nothing in it can take the adverbial as its point."""
    check_affirmed(site, clause)
    if clauses.is_negated(*_without_speech(clause)):
        raise Decline("the negation may cover the adverbial")


def explained(site: Site, clause: Node) -> None:
    """It holds without the reason that follows it. A comma keeps a negation or a modal off the reason."""
    closed(site, clause)
    if scope.is_framed(clause) or (
        _may_leave_report(site) and (site.is_closed_off(clause) or not is_sure(site))
    ):
        raise Decline("the reason may be the writer's own")
    if _may_leave_report(site) and clauses.main_verb(site.path[1]) not in word_list("speech-verbs"):
        raise Decline("the reason may be that for thinking so")
    reason = site.path[-1].children[-1].children[-1]
    if reason.label == "S" and child(reason, ",") and child(reason, "S") and not child(reason, "CC"):
        raise Decline("the reason may go with the clause after it")
    if reason.label == "S" and child(reason, ",") and child(reason, "CC") and child(reason, "S"):
        raise Decline("the last clause may be no part of the reason")
    inner = [node for node in right_edge(clause)[1:] if node.label == "S"]
    has_gerund = any(first_word(node).label == "VBG" for node in inner) and not site.is_closed_off(clause)
    if has_gerund or (inner and clauses.main_verb(clause) == "be"):
        raise Decline("the reason may go with the last verb")
    own = " ".join(lowered(*clauses.own_words(clause)))
    if not _GUESSING.isdisjoint(own.split()) or "must be" in own or "must have" in own:
        raise Decline("the hedge may cover the reason")
    if not site.is_closed_off(clause) and not _MOSTLY.isdisjoint(own.split()):
        raise Decline("the hedge may cover the reason")
    if site.is_closed_off(clause) and is_sure(site):
        check_affirmed(site, clause)
        return
    affirmed(site, clause)
    if any(word.label == "MD" and word.lower not in _PLAIN_MODALS for word in clauses.own_words(clause)):
        raise Decline("the modal may cover the cause")


def _may_leave_report(site: Site) -> bool:
    """Indirect speech has no mark at its end, unless its speaker is named there."""
    return scope.is_reported(site) and not scope.is_framed(site.path[-2])


def _without_speech(clause: Node) -> list[Word]:
    """Its own words, without those of a quotation that stands before the speaker."""
    parts = (each for each in clause.children if each.role != "TPC" or each.label != "S")
    return clauses.own_words(Node("S", [*parts]))


def check_affirmed(site: Site, clause: Node) -> None:
    statement(site, clause)
    subject, words = subject_of(clause), _without_speech(clause)
    if subject is None:
        raise Decline("the adverbial may belong to one of the joined clauses")
    scope.check_subject(subject, clause)
    if first_word(subject).lower in ("each", "every") and not {"his", "her", "its"}.isdisjoint(
        lowered(*site.words_after(clause))
    ):
        raise Decline("it may differ for each one that the subject stands for")
    if _NAMED_SOURCE.search(" ".join(lowered(*words))):
        raise Decline("the source that is named may cover both parts")
    if not _FOCUSING.isdisjoint(lowered(*words)) or lowered(*words)[-2:] == ["in", "part"]:
        raise Decline("the adverbial is the point of the sentence")
    if any(clauses.is_condition(each, tense_of(clause)) for each in clause.children):
        raise Decline("the condition may cover both parts")
    is_pointless = clauses.main_verb(clause) in _OCCURRING or last_word(clause).lower in ("came", "comes")
    if is_pointless or "so" in lowered(*words)[1:]:
        raise Decline("the adverbial is the point of the sentence")
    is_empty = clauses.main_verb(clause) == "be" and length(clauses.lowest_verb_phrase(clause)) < 3
    if is_empty and first_word(subject).lower in ("this", "that", "it"):
        raise Decline("the adverbial is the point of the sentence")


def closed(site: Site, clause: Node) -> None:
    """It does not end in another clause, to which what follows might belong instead."""
    is_set_off, sure = site.is_closed_off(clause), is_sure(site)
    if _may_leave_report(site) and (is_set_off or not sure):
        raise Decline("what follows may lie outside what is reported")
    for parent, node in pairwise(right_edge(clause)):
        is_open = node.label == "SBAR" and not (
            is_set_off and parent.label == "NP" and (sure or length(node) < 8)
        )
        is_open = is_open or (node.label == "VP" and parent.label == "NP" and not is_set_off)
        verb = clauses.main_verb(clause) if node.label == "S" else ""
        if clauses.is_unreal(verb) or (is_open and parent.label != "NP" and _is_doubted(parent)):
            raise Decline("what follows may belong to the inner clause")
        if is_open:
            site.doubt("what follows may belong to the inner clause")


def granted(site: Site, clause: Node) -> None:
    """A concession after it is true, whichever of its clauses that goes with."""
    if has_unquoted_speaker(clause):
        raise Decline("the speaker in the first part may have said both")
    edge = right_edge(clause)
    doubted = [each.children[-1] if each.label == "VP" else each for each in edge if _is_doubted(each)]
    is_infinitive = all(first_word(each).label == "TO" for each in doubted)
    if not site.is_closed_off(clause) or _may_leave_report(site) or not is_infinitive:
        closed(site, clause)


def _is_doubted(node: Node) -> bool:
    if node.label == "VP" and node.children[-1].label in ("S", "SBAR"):
        return clauses.own_verb(node) not in word_list("factive-verbs")
    return clauses.is_condition(node, "present")


def literal(site: Site, clause: Node) -> None:
    """It tells of just one event, which is real, so "this" or a further fact cannot go with another."""
    has_second = any(node.label == "S" for node in right_edge(clause)[1:])
    if is_planned(clause) or has_second or _is_near_miss(clause):
        raise Decline("what follows may belong to something that did not happen")


def is_planned(clause: Node) -> bool:
    """Whether it only tells of a wish, plan or forecast, whose details have not come about."""
    thing = child(clauses.lowest_verb_phrase(clause), "NP")
    is_plan = thing is not None and nouns.head_of(thing).lower.removesuffix("s") in _PLANS
    subject = subject_of(clause)
    if subject and clauses.main_verb(clause) == "be":
        is_plan = is_plan or nouns.head_of(subject).lower in ("aim", "idea", "intention", "plan", "plot")
    return is_plan or clauses.is_unreal(clauses.main_verb(clause))


def _is_near_miss(clause: Node) -> bool:
    pairs = pairwise(clauses.own_words(clause))
    return any(word.lower in ("nearly", "almost") and after.label.startswith("VB") for word, after in pairs)


def acted(site: Site, clause: Node) -> None:
    """Its subject does something, for which "do this" can stand."""
    affirmed(site, clause)
    closed(site, clause)
    verb, verbs = clauses.main_verb(clause), verbs_of(clause)
    is_simple = len(verbs) == 1 or (len(verbs) == 2 and (verbs[0].label == "MD" or clauses.is_perfect(verbs)))
    is_simple = is_simple and "best" not in lowered(*clauses.own_words(clause))
    if not is_simple or verb in _UNDONE or verb in word_list("state-verbs") or clauses.is_habitual(clause):
        raise Decline("the means may be the point of the sentence")
    if length(clause) < 6 or any(node.label in ("S", "SBAR") for node in right_edge(clause)[1:]):
        site.doubt("the main clause would not stand well alone")


def actor(site: Site, subject: Node) -> None:
    """It is someone, or a body of people, who can have an aim."""
    head = nouns.head_of(subject)
    is_named = nouns.kind_of(subject) == "name" or head.lower == "they"
    if not (is_named or nouns.is_person(subject) or nouns.is_listed(head, "group-nouns")):
        raise Decline("the subject may have no aims")


def finished(site: Site, clause: Node) -> None:
    """What it reports ends with the sentence, and no quotation runs on into the next."""
    if any(each.closer is None for each in last_word(clause).quotations) or scope.is_reported(site):
        raise Decline("the speech goes on after the sentence")


def substantial(site: Site, part: Node) -> None:
    """It is long enough to be worth a sentence."""
    if length(part) < 6:
        raise Decline("the part is too short to be worth a sentence")


TESTS: tuple[Callable[..., None], ...] = (
    statement,
    affirmed,
    explained,
    acted,
    actor,
    substantial,
    finished,
    closed,
    granted,
    literal,
)
