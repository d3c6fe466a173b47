"""Whether an adverbial clause may become a sentence."""

from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    SEPARATORS,
    Decline,
    child,
    first_word,
    length,
    lowered,
    right_edge,
    word_set,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

_THIRD_PERSON = frozenset({"he", "she", "it", "they", "his", "her", "its", "their", "him", "them"})
_TIMED_VERBS = word_set("begin come end follow start take")
_OCCURRING = word_set("arise happen occur")
_FOCUSING = frozenset({"only", "just", "simply", "partly", "mainly", "merely", "even", "largely", "perhaps"})


def statement(site: Site, clause: Node) -> None:
    """It has a subject and a finite verb."""
    if not clauses.is_statement(clause) or (clause.label == "SINV" and not child(clause, "S")):
        raise Decline("one part is not a whole statement")
    if any(clauses.is_condition(each, "past") for each in site.path[-1].children):
        raise Decline("the condition may cover both parts")


def affirmed(site: Site, clause: Node) -> None:
    """It would be just as true without the adverbial: nothing in it can take the adverbial as its point."""
    statement(site, clause)
    subject, words = subject_of(clause), clauses.own_words(clause)
    if subject is None:
        raise Decline("the adverbial may belong to one of the joined clauses")
    scope.check_subject(subject, tense_of(clause))
    if clauses.is_negated(*words):
        raise Decline("the negation may cover the adverbial")
    if not _FOCUSING.isdisjoint(lowered(*words)):
        raise Decline("the adverbial is the point of the sentence")
    if any(clauses.is_condition(each, tense_of(clause)) for each in clause.children):
        raise Decline("the condition may cover both parts")
    if clauses.main_verb(clause) in _OCCURRING or "so" in lowered(*words)[1:]:
        raise Decline("the adverbial is the point of the sentence")
    is_empty = clauses.main_verb(clause) == "be" and length(clauses.lowest_verb_phrase(clause)) < 3
    if is_empty and first_word(subject).lower in ("this", "that", "it"):
        raise Decline("the adverbial is the point of the sentence")


def closed(site: Site, clause: Node) -> None:
    """It does not end in another clause, to which what follows might belong instead."""
    if scope.reported_depth(site.path) and not site.quotations and site.path[-2].label == "SBAR":
        raise Decline("what follows may lie outside what is reported")
    is_set_off = any(word.text in SEPARATORS for word in site.words_after(clause)[:1])
    for parent, node in pairwise(right_edge(clause)):
        is_open = node.label == "SBAR" and not (is_set_off and parent.label == "NP" and length(node) < 8)
        if is_open or (node.label == "S" and clauses.main_verb(clause) in word_list("intensional-verbs")):
            raise Decline("what follows may belong to the inner clause")


def happened(site: Site, clause: Node) -> None:
    """It tells of one event, and is long enough to stand without the time of that event."""
    affirmed(site, clause)
    closed(site, clause)
    verb, verbs = clauses.main_verb(clause), verbs_of(clause)
    is_over = tense_of(clause) == "past" or (verbs[0].lower in ("has", "have") and verbs[-1].label == "VBN")
    is_state = (
        verb == "be"
        or verb in word_list("state-verbs")
        or verbs[-1].label == "VBG"
        or verbs[0].lower == "had"
    )
    if not is_over or is_state or clauses.is_habitual(clause) or verb in _TIMED_VERBS:
        raise Decline("the time may be the point of the sentence")
    if length(clause) < 7 or any(node.label == "S" for node in right_edge(clause)[1:]):
        raise Decline("the main clause would not stand well alone")


def episode(site: Site, clause: Node) -> None:
    """It tells of one thing that happened."""
    affirmed(site, clause)
    past(site, clause)


def introduced(site: Site, earlier: Node, subject: Node) -> None:
    """No pronoun that opens the earlier clause looks ahead to the main clause."""
    if scope.reported_depth(site.path) and not site.quotations:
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
    if not ours or not theirs or nouns.kind_of(theirs) == "pronoun" or tense_of(first) != tense_of(second):
        raise Decline("the clause may say when the main clause holds")


def is_state(site: Site, clause: Node) -> None:
    """It tells how things are, so "as" or "while" before it does not mean "at the time when"."""
    statement(site, clause)
    verbs, phrase = verbs_of(clause), clauses.lowest_verb_phrase(clause)
    verb = clauses.main_verb(clause)
    described = verb == "be" and (child(phrase, "ADJP") or child(phrase, "NP"))
    lasting = described or verb in word_list("state-verbs") or verbs[0].lower in ("can", "could", "may")
    if (
        length(clause) < 5
        or verbs[-1].label == "VBG"
        or not (lasting or clauses.is_negated(*clauses.own_words(clause)))
    ):
        raise Decline("the clause may tell a time or a manner")
    if clauses.is_saying(verb) and not child(phrase, "SBAR"):
        raise Decline("the clause is only a comment")


TESTS: tuple[Callable[..., None], ...] = (
    statement,
    affirmed,
    closed,
    episode,
    past,
    introduced,
    happened,
    contrasted,
    is_state,
)
