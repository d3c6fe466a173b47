"""Whether a new thing that a sentence names must exist, or may be only wanted, denied or supposed."""

from collections.abc import Sequence
from itertools import pairwise

from obpipe.rewriting import clauses
from obpipe.rewriting.clauses import CLAUSES
from obpipe.rewriting.words import (
    Decline,
    first_word,
    word_set,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

_HARMLESS_IN_GENERAL = word_set("as can for may often to usually")
_HARMLESS_IN_STORIES = word_set("as for to")
_SEEKING = word_set(
    "advertise appeal apply ask beg call campaign hunt insist long look pray search send wait"
)


def sets_condition(clause: Node) -> bool:
    holders = (clause, clauses.lowest_verb_phrase(clause)) if clause.label in CLAUSES else ()
    return any(clauses.is_condition(each, "past") for holder in holders for each in holder.children)


def check_real(path: Sequence[Node], *, general: bool = False, told: bool = False) -> None:
    """A ``general`` truth about a kind of thing holds whether or not the sentence says that there is one.

    A thing of which an event is ``told`` must exist, even after "for" or "to".
    """
    context, harmless = unreal_context(path), _HARMLESS_IN_STORIES if told else ()
    if context and context.strip("'") not in (_HARMLESS_IN_GENERAL if general else harmless):
        raise Decline(f"under {context} the noun phrase may stand for nothing in particular")


def unreal_context(path: Sequence[Node]) -> str:
    """The word, if any, under which a new thing at the end of the path need not exist."""
    for parent, below in pairwise(path):
        before = parent.children[: parent.children.index(below)]
        if parent.label in CLAUSES and (sets_condition(parent) or clauses.is_command(parent)):
            return "a condition or command"
        for each in before:
            if each.children and each.label not in ("ADVP", "NP"):
                continue
            word = first_word(each)
            if word.lower in clauses.NEGATIONS or word.lower in (
                "without",
                "if",
                "unless",
                "whether",
                "or",
                "than",
            ):
                return f"'{word.text}'"
            if word.label in ("MD", "TO") or word.lower in ("like", "for", "as") or clauses.is_hedged(word):
                return f"'{word.text}'"
        verb = clauses.own_verb(parent) if parent.label == "VP" else ""
        is_sought = verb in _SEEKING and below.label == "PP" and first_word(below).lower in ("for", "on")
        if is_sought or verb in word_list("intensional-verbs"):
            return f"'{verb}'"
    return ""
