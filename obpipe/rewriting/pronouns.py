"""Put a pronoun for a second mention, once the order of the sentences is known."""

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.mentions import Mention
from obpipe.rewriting.short_forms import LONGEST, SHORT
from obpipe.rewriting.words import Word, child, length, lowered, with_children, word_set, words_of
from obpipe.tree import Node

_NEAR = 16
"""After more words than this, a pronoun has too many nouns before it."""
_CREWS = word_set("crew family police staff team")
_HUMAN = word_set("born died married themselves who")


def with_pronoun(tree: Node, previous: Node) -> Node:
    """Say "it" or "they" for a subject that the previous sentence has too, if no one could misread that."""
    clause = tree.children[0]
    subject = clauses.subject_of(clause)
    if not isinstance(subject, Mention) or (
        child(previous.children[0], "S") and previous.children[0].children[0].label == "S"
    ):
        return tree
    pronoun = _pronoun(subject, clause, previous.children[0])
    if pronoun is None or clause.children[0].label in ("S", "SBAR"):
        return tree
    pronoun.quotations = clauses.verbs_of(clause)[0].quotations
    parts = [Node("NP", [pronoun], "SBJ") if each is subject else each for each in clause.children]
    return with_children(tree, [with_children(clause, parts)])


def _pronoun(subject: Mention, clause: Node, previous: Node) -> Word | None:
    earlier, head = clauses.subject_of(previous), nouns.head_of(subject.antecedent)
    if earlier is None or nouns.kind_of(subject.antecedent) in ("pronoun", "universal"):
        return None
    if nouns.head_of(earlier.antecedent if isinstance(earlier, Mention) else earlier) is not head:
        return None
    if not {"i", "me", "us", "you"}.isdisjoint(lowered(subject)):
        return None
    plural, verbs = nouns.is_plural(subject.antecedent), clauses.verbs_of(clause)
    if not verbs or any(clauses.has_other_number(each, plural=plural) for each in (clause, previous)):
        return None
    is_far = length(previous) - length(earlier) > _NEAR and length(subject) <= LONGEST // 2
    if is_far or (
        not plural
        and (
            head.lower in _CREWS
            or nouns.is_coordinated(subject.antecedent)
            or not _HUMAN.isdisjoint(lowered(clause, previous))
        )
    ):
        return None
    complement = _complement(previous)
    defined = bool(complement) and clauses.main_verb(previous) == "be"
    if (
        plural
        and nouns.is_name(head)
        and not nouns.is_coordinated(subject)
        and clauses.takes_plural(verbs[0]) is None
    ):
        return None
    classed = defined and complement and nouns.is_name(head) and _is_kind_of_thing(complement)
    if not plural and not (subject.is_thing or (classed and not nouns.is_person(subject.antecedent))):
        return None
    others = ("they", "them") if plural else ("it",)
    if any(word in others for word in lowered(clause)):
        return None
    if child(clauses.lowest_verb_phrase(previous), "SBAR") and length(subject) <= LONGEST // 2:
        return None
    said = words_of(clauses.lowest_verb_phrase(previous))
    if any(word.lower in others for word in said) or (
        plural and length(subject) <= LONGEST // 2 and said[-1].label == "NNS"
    ):
        return None
    rival = complement and not defined and nouns.is_plural(complement) == plural
    if not defined and _describes(clause) and _has_other_noun(said, plural=plural):
        return None
    if length(subject) <= SHORT and (rival or (length(subject.antecedent) <= 2 and not defined)):
        return None
    return Word(others[0], "PRP")


def _describes(clause: Node) -> bool:
    """What is called something, or includes something, could be any noun that has just been named."""
    return clauses.main_verb(clause) in ("call", "include", "know", "name")


def _has_other_noun(words: list[Word], *, plural: bool) -> bool:
    return any(word.label == ("NNS" if plural else "NN") for word in words)


def _is_kind_of_thing(phrase: Node) -> bool:
    """People are called "a success" or "part of the team" too, so only plainly lifeless kinds count."""
    return nouns.is_listed(nouns.head_of(phrase), "thing-nouns") and not nouns.is_person(phrase)


def _complement(clause: Node) -> Node | None:
    return child(clauses.lowest_verb_phrase(clause), "NP")
