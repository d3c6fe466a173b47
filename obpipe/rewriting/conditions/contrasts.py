"""Whether "while", "as" or "since" gives a contrast or a reason, and not a time."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.adverbials import statement
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, child, first_word, length, lowered, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node


def contrasted(site: Site, first: Node, second: Node) -> None:
    """A "while" between the two sets them side by side, and does not limit the first."""
    ours, theirs = subject_of(first), subject_of(second)
    is_source = not {"according", "poll", "study", "survey"}.isdisjoint(lowered(first.children[0]))
    if first.children[0].label == "PP" and (is_source or tense_of(first) != "past"):
        raise Decline("the opening phrase may cover both clauses")
    is_alike = tense_of(first) == tense_of(second) or (
        clauses.is_episode(first) and clauses.is_episode(second)
    )
    # Past and present cannot be at one time.
    is_alike = is_alike or {tense_of(first), tense_of(second)} == {"past", "present"}
    if not ours or not theirs or nouns.kind_of(theirs) == "pronoun":
        raise Decline("the clause may say when the main clause holds")
    if not is_alike:
        site.doubt("the clause may say when the main clause holds")


def is_state(site: Site, clause: Node) -> None:
    """It tells how things are, so "as" or "while" before it does not mean "at the time when"."""
    statement(site, clause)
    phrase, verb = clauses.lowest_verb_phrase(clause), clauses.main_verb(clause)
    if not _is_lasting(clause):
        raise Decline("the clause may tell a time or a manner")
    if child(phrase, "PRT") or (clauses.is_saying(verb) and not child(phrase, "SBAR")):
        raise Decline("the clause is only a comment")


def _is_lasting(clause: Node) -> bool:
    verbs, phrase, verb = verbs_of(clause), clauses.lowest_verb_phrase(clause), clauses.main_verb(clause)
    described = verb == "be" and (child(phrase, "ADJP") or child(phrase, "NP"))
    lasting = described or verb in word_list("state-verbs") or verbs[0].lower in ("can", "could", "may")
    is_long = length(clause) >= 4 and verbs[-1].label != "VBG"
    return is_long and bool(lasting or clauses.is_negated(*clauses.own_words(clause)))


def gives_reason(site: Site, clause: Node) -> None:
    """ "As" or "since" before it means "because"."""
    statement(site, clause)
    verbs = verbs_of(clause)
    is_ahead = verbs[0].lower in ("will", "must") or (site.tense == "modal" and verbs[-1].label == "VBG")
    # A "since" of time looks back to the past.
    is_since = site.trigger.lower == "since" and tense_of(clause) != "past" and not clauses.is_perfect(verbs)
    if length(clause) < 4 or not (is_ahead or is_since):
        is_state(site, clause)


def conceded(site: Site, clause: Node, main: Node) -> None:
    """A "while" before the clause means "although"."""
    statement(site, clause)
    opening, verbs = first_word(clause).lower, verbs_of(clause)
    are_parts = opening in nouns.SHARES and not nouns.SHARES.isdisjoint(lowered(main)[:2])
    if (
        site.trigger.lower == "whereas"
        or are_parts
        or (clauses.is_perfect(verbs) and verbs[-1].label == "VBN" and tense_of(clause) == "present")
    ):
        return
    if not _is_lasting(clause):
        site.doubt("the clause may tell a time")
    is_personal = opening in ("you", "he", "she", "they", "we", "i")
    is_advice = not {"should", "must", "you"}.isdisjoint(lowered(main))
    if is_personal or is_advice or any(word.label == "VBD" for word in words_of(clause)):
        raise Decline("the clause may tell a time")


TESTS: tuple[Callable[..., None], ...] = (
    contrasted,
    is_state,
    conceded,
    gives_reason,
)
