"""Whether two clauses may stand in a given order, without a pronoun before what it stands for."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, first_word, length, lowered, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node

_THIRD_PERSON = frozenset({"he", "she", "it", "they", "his", "her", "its", "their", "him", "them"})
_ATTITUDES = word_list("state-verbs") | word_set(
    "accept admire agree enjoy hate like respect support welcome"
)


def introduced(site: Site, earlier: Node, subject: Node) -> None:
    """No pronoun that opens the earlier clause looks ahead to the main clause."""
    if scope.is_reported(site):
        raise Decline("the earlier clause may lie outside what is reported")
    is_anyone = first_word(subject_of(earlier) or earlier).lower in ("a", "an") and site.trigger.lower in (
        "after",
        "when",
    )
    if is_anyone and first_word(subject).lower in _THIRD_PERSON:
        raise Decline("the clause may state a rule or a habit")
    is_empty = first_word(subject).lower == "it" and "to" in lowered(*site.words_after(subject)[:5])
    brings_noun = is_empty or nouns.kind_of(subject) != "pronoun"
    if brings_noun and first_word(subject_of(earlier) or earlier).lower in _THIRD_PERSON:
        raise Decline("a pronoun would come before what it stands for")


def movable(site: Site, adverbial: Node, main: Node) -> None:
    """The adverbial may follow the main clause, as no pronoun there looks back to it."""
    subject = subject_of(adverbial.children[-1])
    if nouns.kind_of(subject_of(main) or main) == "universal":
        raise Decline("it may differ for each one that the subject stands for")
    if site.trigger.lower == "while" and clauses.main_verb(adverbial) in _ATTITUDES:
        raise Decline("the clause may give a contrast or a reason")
    shared = first_word(subject).lower if subject and length(subject) == 1 else ""
    if any(
        word != shared and _looks_back(word, adverbial, main)
        for word in _THIRD_PERSON.intersection(lowered(main))
    ):
        raise Decline("a pronoun would come before what it stands for")
    if shared in _THIRD_PERSON and shared not in lowered(main) and not _may_stand_for(shared, main):
        raise Decline("the pronoun could be taken for someone in the main clause")
    is_part = length(subject_of(main) or main) == 1 and first_word(main).lower in nouns.SHARES | {
        "none",
        "both",
    }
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


TESTS: tuple[Callable[..., None], ...] = (movable, introduced)
