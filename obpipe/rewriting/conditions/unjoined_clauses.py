"""Whether two clauses with only a comma, a colon or a dash between them can each stand alone."""

from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import subject_of, tense_of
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
    words_of,
)
from obpipe.tree import Node

_ACCOUNTS = word_set(
    "account aim allegation ambition argument case condition defence defense demand goal idea plan",
    "promise story threat version view wish",
)


def check_unjoined(site: Site, left: Node, right: Node) -> None:
    """With only a comma between them, one clause may be a comment on the other, or its condition."""
    if last_word(left).lower in ("not", "n't", "n’t") or (
        "," in lowered(right)[:3] and subject_of(right) is right.children[0]
    ):
        raise Decline("the second clause may be a remark in the middle of the first")
    if length(right) < 4 and first_word(right).lower == "i":
        raise Decline("one clause may be a comment on the other")
    is_bare = not any(
        each.label in ("NP", "S", "SBAR") for each in clauses.lowest_verb_phrase(right).children
    )
    is_comment = is_bare and clauses.is_saying(clauses.main_verb(right)) and first_word(right).lower != "yet"
    is_comment = is_comment or _only_gives_source(right) or lowered(right)[:3] == ["now", "you", "mention"]
    report = child(clauses.lowest_verb_phrase(left), "S")
    if report and clauses.main_verb(left) == "say" and first_word(report).lower == "to":
        raise Decline("the first part only opens the second")
    if is_comment or first_word(left).lower.endswith(("where", "wherever")):
        raise Decline("one clause may be a comment on the other")
    tail = words_of(left)[-9:]
    if any(
        word.label == "CC" and (after.label in ("IN", "VBG") or tail[-1].lower == "later")
        for word, after in pairwise(tail)
    ):
        raise Decline("what follows the last coordinator may open the second clause")
    has_gerund = any(word.label == "CC" and after.label == "VBG" for word, after in pairwise(words_of(left)))
    if has_gerund and first_word(right).lower in ("it", "that", "this"):
        raise Decline("the pronoun may take up an -ing phrase that belongs to the second clause")
    if first_word(left).lower in ("now", "once") and first_word(right).lower != "so":
        raise Decline("the first part only opens the second")
    has_degree = not {"so", "such"}.isdisjoint(lowered(left)[1:])
    if first_word(right).lower in ("so", "then", "yet", "however") or (
        site.quotations and len(words_of(right)) > 2 and not has_degree
    ):
        return
    plain = all(
        clauses.is_statement(each) and each.label == "S" and length(each) > 3 for each in (left, right)
    )
    opening = lowered(left)[:2]
    plain = plain and first_word(right).lower != "only" and not has_degree
    if (
        not plain
        or opening[0] in ("had", "were", "should", "whether")
        or opening[1] in ("more", "less", "matter")
    ):
        raise Decline("nothing but a comma joins the clauses, so one may depend on the other")


def _only_gives_source(clause: Node) -> bool:
    """As "they write today in a journal" and "a conference is due to hear" do."""
    phrase = [each for each in right_edge(clause) if each.label == "VP"][-1:]
    if not phrase or clauses.own_verb(phrase[0]) not in ("hear", "report", "write"):
        return False
    return not any(
        each.label in ("S", "SBAR") or (each.label == "NP" and not nouns.is_time(each))
        for each in phrase[0].children
    )


def self_contained(site: Site, left: Node, right: Node) -> None:
    """The clause before a colon or dash is complete without the one after it."""
    verb, phrase = clauses.main_verb(left), clauses.lowest_verb_phrase(left)
    is_complete = verb in ("feel", "know", "see", "understand") and bool(
        child(phrase, "NP") or child(phrase, "ADJP")
    )
    announces = (clauses.is_saying(verb) and not is_complete) or verb in ("read", "follow")
    if announces:
        site.doubt("the first clause only announces the second")
    if len(phrase.children) < 2 or not {"following", "follows", "this"}.isdisjoint(
        [*lowered(left)[:2], *lowered(left)[-3:]][1:]
    ):
        raise Decline("the first clause only announces the second")
    topics = [word for word in words_of(left) if word.label[:2] == "NN"] if length(left) < 10 else []
    is_account = any(nouns.is_listed(word, "unreal-nouns") or word.lower in _ACCOUNTS for word in topics)
    if is_account and not clauses.is_command(right):
        raise Decline("the second clause may be only what someone thinks")
    if clauses.is_attribution(right) or length(right) < 4:
        raise Decline("the second clause is only a comment")
    is_reason = clauses.is_negated(*clauses.own_words(left)[:3]) and clauses.is_statement(right)
    if (
        first_word(right).quotations != site.quotations
        or site.trigger.quotations != first_word(right).quotations
        or (clauses.is_command(left) and not is_reason)
    ):
        raise Decline("the first clause only announces the second")
    if (tense_of(left) == "modal" and lowered(right)[:2] != ["this", "is"]) or any(
        clauses.is_condition(each, "past") for each in right_edge(left)
    ):
        site.doubt("the second clause may be only an example or a condition")


TESTS: tuple[Callable[..., None], ...] = (self_contained,)
