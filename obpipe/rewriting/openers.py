"""What a phrase before the subject says about the clause that it opens."""

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import subject_of, tense_of
from obpipe.rewriting.site import Site
from obpipe.rewriting.timing import is_accomplished
from obpipe.rewriting.words import (
    first_word,
    last_word,
    lowered,
    word_set,
    words_of,
)
from obpipe.tree import Node

_PERIODS = word_set("all before during throughout while whilst")
_LATER = word_set("after afterwards eventually finally later now since soon subsequently then until")


def is_fronted(part: Node, clause: Node) -> bool:
    """Whether it stands before the subject, with a comma after it."""
    later = clause.children[clause.children.index(part) + 1 :] if part in clause.children else []
    return bool(later) and later[0].text == "," and clauses.subject_of(clause) in later


def is_period(opener: Node) -> bool:
    """As "during the war", "while in prison" and "by 1900" are, unlike "in 1900", which dates one event."""
    words = words_of(opener)
    is_deadline = words[0].lower == "by" and (nouns.is_year(words[-1]) or "time" in lowered(opener)[1:3])
    return len(words) > 1 and (is_deadline or words[0].lower in _PERIODS)


def has_own_time(predicate: Node, site: Site) -> bool:
    later = site.words[site.words.index(site.trigger) : site.words.index(last_word(predicate)) + 1]
    return any(word.lower in _LATER or nouns.is_year(word) for word in later)


def is_replaced(opener: Node, joined: Node, site: Site) -> bool:
    """As "in the morning" is by a later "at night", and "for a child" by "for an adult"."""
    second = joined.children[-1]
    if (
        site.trigger.label != "CC"
        or second.label not in ("S", "VP")
        or first_word(second).token < site.trigger.cue
    ):
        return False
    if opener.role == "TMP" or is_period(opener) or nouns.is_time(opener.children[-1]):
        is_dated = any(each.role == "TMP" for each in clauses.lowest_verb_phrase(second).children)
        return is_dated or has_own_time(second, site) or nouns.is_listed(last_word(second), "time-nouns")
    return first_word(opener).lower == "for" and "for" in lowered(second)


def is_proviso(opener: Node, tense: clauses.Tense) -> bool:
    """Whether a participle before a clause may set a condition: "left untreated", "weather permitting"."""
    verbs = clauses.verbs_of(opener) if opener.label in ("S", "VP") and tense_of(opener) == "none" else []
    if not verbs or verbs[0].label == "TO":
        return False
    if verbs[0].lower in ("adjusted", "measured"):
        return True
    is_open = not is_accomplished(opener) if verbs[0].label == "VBN" else subject_of(opener) is not None
    return is_open and tense != "past"


def is_gradual(opener: Node) -> bool:
    """As "as it cools" is, and "as you know" and "as expected" are not."""
    clause = _after_as(opener)
    if clause is None or not subject_of(clause):
        return False
    verb = clauses.main_verb(clause)
    return not (clauses.is_saying(verb) or verb in ("know", "see"))


def is_source(part: Node) -> bool:
    """As "as she explains" and "as I understand" are, which say on whose word a clause rests."""
    clause = _after_as(part)
    if clause is None or lowered(subject_of(clause) or clause)[0] in ("you", "we"):
        return False
    is_told = clauses.main_verb(clause) in ("claim", "explain", "report", "understand")
    return is_told and not clauses.is_passive(clause)


def _after_as(part: Node) -> Node | None:
    return part.children[-1] if part.label == "SBAR" and first_word(part).lower == "as" else None
