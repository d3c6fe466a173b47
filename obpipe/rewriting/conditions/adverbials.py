"""Whether an adverbial clause may become a sentence."""

import re
from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.conjuncts import has_unquoted_speaker
from obpipe.rewriting.confidence import is_sure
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
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

_THIRD_PERSON = frozenset({"he", "she", "it", "they", "his", "her", "its", "their", "him", "them"})
_TIMED_VERBS = word_set("begin come end follow start take")
_PLAIN_MODALS = word_set("can must should will")
_UNDONE = word_set(
    "act be become begin come continue die end function operate react receive respond start work"
)
"""Verbs that "do this" cannot stand for, or that say little without their means."""
_NAMED_SOURCE = re.compile(r"\baccording to\b|\b(view|opinion) ,")
_PLANS = word_set("bill budget forecast plan programme program proposal scheme strategy target warning")
_GUESSING = word_set(
    "allegedly apparently likely maybe ostensibly possibly presumably probably purportedly supposedly"
)
_OCCURRING = word_set("arise happen occur")
_FOCUSING = word_set(
    "chiefly either even just largely mainly merely mostly only partially partly perhaps primarily",
    "principally purely simply solely",
)
_SHARES = word_set("few many most others several some")


def statement(site: Site, clause: Node) -> None:
    """It has a subject and a finite verb."""
    if not clauses.is_statement(clause) or (clause.label == "SINV" and not child(clause, "S")):
        raise Decline("one part is not a whole statement")
    if any(clauses.is_condition(each, "past") for each in site.path[-1].children):
        raise Decline("the condition may cover both parts")


def affirmed(site: Site, clause: Node) -> None:
    """It would be just as true without the adverbial: nothing in it can take the adverbial as its point."""
    _check_affirmed(site, clause)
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
    if clauses.main_verb(clause) == "be" and any(node.label == "S" for node in right_edge(clause)[1:]):
        raise Decline("the reason may go with the infinitive")
    if not _GUESSING.isdisjoint(lowered(*clauses.own_words(clause))):
        raise Decline("the hedge may cover the reason")
    if site.is_closed_off(clause) and is_sure(site):
        _check_affirmed(site, clause)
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


def _check_affirmed(site: Site, clause: Node) -> None:
    statement(site, clause)
    subject, words = subject_of(clause), _without_speech(clause)
    if subject is None:
        raise Decline("the adverbial may belong to one of the joined clauses")
    scope.check_subject(subject, clause)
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
        if is_open or clauses.is_unreal(verb):
            raise Decline("what follows may belong to the inner clause")


def granted(site: Site, clause: Node) -> None:
    """A concession after it is true, whichever of its clauses that goes with."""
    if has_unquoted_speaker(clause):
        raise Decline("the speaker in the first part may have said both")
    edge = right_edge(clause)
    if not site.is_closed_off(clause) or _may_leave_report(site) or any(map(_is_doubted, edge)):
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
    return is_plan or clauses.is_unreal(clauses.main_verb(clause))


def happened(site: Site, clause: Node) -> None:
    """It tells of one event, and is long enough to stand without the time of that event."""
    affirmed(site, clause)
    closed(site, clause)
    verb, verbs = clauses.main_verb(clause), verbs_of(clause)
    is_over = tense_of(clause) == "past" or (verbs[0].lower in ("has", "have") and verbs[-1].label == "VBN")
    is_state = clauses.is_stative(verb) or verbs[-1].label == "VBG" or verbs[0].lower == "had"
    if not is_over or is_state or clauses.is_habitual(clause) or verb in _TIMED_VERBS:
        raise Decline("the time may be the point of the sentence")
    if site.trigger.lower in ("while", "as") and lowered(*site.words_after(clause)[:1]) == [","]:
        raise Decline("the clause may give a contrast or a reason")
    if nouns.is_listed(last_word(clause), "time-nouns") and site.trigger.lower in ("when", "before", "after"):
        raise Decline("the time may go with the last noun")
    if length(clause) < _least_words(site) or (
        not is_sure(site) and any(node.label == "S" for node in right_edge(clause)[1:])
    ):
        raise Decline("the main clause would not stand well alone")


def _least_words(site: Site) -> int:
    """What follows "after" is mostly news of its own, however short the rest is."""
    is_clause = site.path[-1].children[-1].label == "SBAR"
    return (
        (2 if is_clause else 4)
        if site.trigger.lower == "after"
        else 6
        if site.trigger.lower == "as"
        else 5
        if is_clause
        else 4
    )


def _is_near_miss(clause: Node) -> bool:
    pairs = pairwise(clauses.own_words(clause))
    return any(word.lower in ("nearly", "almost") and after.label.startswith("VB") for word, after in pairs)


def reported_event(site: Site, clause: Node) -> None:
    """It is news: something has happened, and "this comes" can go on from it."""
    # A comma keeps a negation off what follows it.
    (_check_affirmed if site.is_closed_off(clause) else affirmed)(site, clause)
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


def introduced(site: Site, earlier: Node, subject: Node) -> None:
    """No pronoun that opens the earlier clause looks ahead to the main clause."""
    if scope.is_reported(site):
        raise Decline("the earlier clause may lie outside what is reported")
    is_empty = first_word(subject).lower == "it" and "to" in lowered(*site.words_after(subject)[:5])
    brings_noun = is_empty or nouns.kind_of(subject) != "pronoun"
    if brings_noun and first_word(subject_of(earlier) or earlier).lower in _THIRD_PERSON:
        raise Decline("a pronoun would come before what it stands for")


def past(site: Site, clause: Node) -> None:
    """It is in the past tense, and not of a habit."""
    if tense_of(clause) != "past" or clauses.is_habitual(clause):
        raise Decline("the clause may state a rule or a habit")


def contrasted(site: Site, first: Node, second: Node) -> None:
    """A "while" between the two sets them side by side, and does not limit the first."""
    ours, theirs = subject_of(first), subject_of(second)
    if first.children[0].label == "PP" and tense_of(first) != "past":
        raise Decline("the opening phrase may cover both clauses")
    is_alike = tense_of(first) == tense_of(second) or (
        clauses.is_episode(first) and clauses.is_episode(second)
    )
    # Past and present cannot be at one time.
    is_alike = is_alike or {tense_of(first), tense_of(second)} == {"past", "present"}
    if not ours or not theirs or nouns.kind_of(theirs) == "pronoun" or not is_alike:
        raise Decline("the clause may say when the main clause holds")


def is_state(site: Site, clause: Node) -> None:
    """It tells how things are, so "as" or "while" before it does not mean "at the time when"."""
    statement(site, clause)
    verbs, phrase = verbs_of(clause), clauses.lowest_verb_phrase(clause)
    verb = clauses.main_verb(clause)
    described = verb == "be" and (child(phrase, "ADJP") or child(phrase, "NP"))
    lasting = described or verb in word_list("state-verbs") or verbs[0].lower in ("can", "could", "may")
    if (
        length(clause) < 4
        or verbs[-1].label == "VBG"
        or not (lasting or clauses.is_negated(*clauses.own_words(clause)))
    ):
        raise Decline("the clause may tell a time or a manner")
    if child(phrase, "PRT") or (clauses.is_saying(verb) and not child(phrase, "SBAR")):
        raise Decline("the clause is only a comment")


def conceded(site: Site, clause: Node, main: Node) -> None:
    """A "while" before the clause means "although"."""
    statement(site, clause)
    opening, verbs = first_word(clause).lower, verbs_of(clause)
    are_parts = opening in _SHARES and not _SHARES.isdisjoint(lowered(main)[:2])
    if (
        site.trigger.lower == "whereas"
        or are_parts
        or (clauses.is_perfect(verbs) and verbs[-1].label == "VBN" and tense_of(clause) == "present")
    ):
        return
    is_state(site, clause)
    is_personal = opening in ("you", "he", "she", "they", "we", "i")
    is_advice = not {"should", "must", "you"}.isdisjoint(lowered(main))
    if is_personal or is_advice or any(word.label == "VBD" for word in words_of(clause)):
        raise Decline("the clause may tell a time")


def acted(site: Site, clause: Node) -> None:
    """Its subject does something, for which "do this" can stand."""
    affirmed(site, clause)
    closed(site, clause)
    verb, verbs = clauses.main_verb(clause), verbs_of(clause)
    is_simple = len(verbs) == 1 or (len(verbs) == 2 and (verbs[0].label == "MD" or clauses.is_perfect(verbs)))
    if not is_simple or verb in _UNDONE or verb in word_list("state-verbs") or clauses.is_habitual(clause):
        raise Decline("the means may be the point of the sentence")
    if length(clause) < 6 or any(node.label in ("S", "SBAR") for node in right_edge(clause)[1:]):
        raise Decline("the main clause would not stand well alone")


def actor(site: Site, subject: Node) -> None:
    """It is someone, or a body of people, who can have an aim."""
    head = nouns.head_of(subject)
    is_named = nouns.kind_of(subject) == "name" or head.lower == "they"
    if not (is_named or nouns.is_person(subject) or nouns.is_listed(head, "group-nouns")):
        raise Decline("the subject may have no aims")


def movable(site: Site, adverbial: Node, main: Node) -> None:
    """The adverbial may follow the main clause, as no pronoun there looks back to it."""
    subject = subject_of(adverbial.children[-1])
    shared = first_word(subject).lower if subject and length(subject) == 1 else ""
    if any(
        word != shared and _looks_back(word, adverbial, main)
        for word in _THIRD_PERSON.intersection(lowered(main))
    ):
        raise Decline("a pronoun would come before what it stands for")
    if shared in _THIRD_PERSON and shared not in lowered(main) and not _may_stand_for(shared, main):
        raise Decline("the pronoun could be taken for someone in the main clause")
    is_part = length(subject_of(main) or main) == 1 and first_word(main).lower in _SHARES | {"none", "both"}
    if is_part or not {"this", "these", "such", "another", "other"}.isdisjoint(lowered(main)):
        raise Decline("the main clause may look back to the adverbial")


def _looks_back(pronoun: str, adverbial: Node, main: Node) -> bool:
    """False for the "his" of "Before the sun rose, the shepherd led his flock out"."""
    if pronoun not in ("his", "her") or pronoun in lowered(subject_of(main) or main):
        return True
    return any(nouns.is_name(word) or nouns.is_person(word) for word in words_of(adverbial))


def _may_stand_for(pronoun: str, clause: Node) -> bool:
    """Whether the subject, and no other noun phrase of the clause, fits the pronoun."""
    subject = subject_of(clause)
    if subject is None or nouns.kind_of(subject) not in ("name", "definite"):
        return False
    others = [word for word in words_of(clause) if word.label[:2] == "NN" and word not in words_of(subject)]
    if pronoun == "they":
        return nouns.is_plural(subject) and not any(word.label.endswith("S") for word in others)
    if pronoun == "it":
        return nouns.is_thing(subject) and not nouns.is_plural(subject) and not others
    is_one = not nouns.is_plural(subject) and not nouns.is_thing(subject)
    return is_one and not any(nouns.is_name(word) or nouns.is_person(word) for word in others)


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
    movable,
    substantial,
    finished,
    closed,
    granted,
    literal,
    episode,
    past,
    introduced,
    happened,
    reported_event,
    complete,
    contrasted,
    is_state,
    conceded,
)
