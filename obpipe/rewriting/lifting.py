"""Find the adverbials that end a verb phrase, which the rules expect to stand in the clause."""

from collections.abc import Sequence

from obpipe.rewriting.clauses import is_passive, is_sentence, is_statement, subject_of, verbs_of
from obpipe.rewriting.nouns import base_of, is_name, is_time
from obpipe.rewriting.words import (
    SEPARATORS,
    child,
    first_word,
    last_word,
    lowered,
    spelling,
    with_children,
    word_set,
)
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_MOVING_OPENERS = word_set(
    "after although as because before despite due even following once so though when whereas while"
)
_PURPOSES = word_set("attempt bid effort order")
_CHILDREN = word_set("child daughter son")


def without_final_adverbials(phrase: Node) -> tuple[Node, list[Node]]:
    parts, adverbials = list(phrase.children), list[Node]()
    inner = parts[-1].children if (parts[-1].label, parts[-1].role) == ("SBAR", "TMP") else ()
    # "As it freezes, which cracks pipes" is two adverbials.
    if len(inner) == 3 and inner[0].label == "SBAR" and _is_of_event(inner[2], parts[-1]):
        parts[-1:] = inner
    while len(parts) > 1 and _is_adverbial(parts):
        count = 2 if parts[-2].text in SEPARATORS and len(parts) > 2 else 1
        adverbials[:0] = parts[-count:]
        del parts[-count:]
    if found := _without_final_aside(parts[-1], is_birth=first_word(phrase).lower == "born"):
        parts[-1], adverbials[:0] = found
    if parts[-1].label == "VP":
        last, lifted = without_final_adverbials(parts[-1])
        # The source of the second of two verb phrases is that of the first too.
        is_source = len(lifted) == 2 and first_word(lifted[1]).lower == "according"
        if sum(each.label == "VP" for each in parts) == 1 or (is_source and "and" in map(spelling, parts)):
            parts[-1], adverbials[:0] = last, lifted
    return (with_children(phrase, parts), adverbials) if adverbials else (phrase, [])


def _without_final_aside(phrase: Node, *, is_birth: bool) -> tuple[Node, list[Node]] | None:
    """Take off what follows a comma at the end of a phrase, if it goes with the clause and not a noun."""
    parts = phrase.children
    if not parts:
        return None
    last, is_nominal = parts[-1], phrase.label in ("NP", "PP")
    if len(parts) > 2 and parts[-2].text == ",":
        rest = parts[0] if len(parts) == 3 and parts[0].children else with_children(phrase, parts[:-2])
        if last.label == "SBAR" and _is_of_event(last, phrase):
            return rest, [parts[-2], last]
        verb = first_word(last)
        if is_nominal and len(parts) == 3:
            if (
                last.label == "VP"
                and verb.label == "VBG"
                and lemma(verb.lower) not in word_list("state-verbs")
            ):
                return rest, [parts[1], Node("S", [last], "ADV", last.confidence * phrase.confidence)]
            if (last.label == "PP" and verb.lower == "with") or (is_birth and _is_parentage(last)):
                return rest, [parts[1], last]
    if not is_nominal:
        return _without_final_comment(phrase)
    found = _without_final_aside(last, is_birth=is_birth)
    return found and (with_children(phrase, [*parts[:-1], found[0]]), found[1])


def _without_final_comment(phrase: Node) -> tuple[Node, list[Node]] | None:
    """What follows a comma at the end of an infinitive or an adjective mostly goes with the whole clause."""
    parts = phrase.children
    if phrase.label not in ("S", "VP", "ADJP") or child(phrase, "CC") or subject_of(phrase):
        return None
    if len(parts) > 2 and parts[-2].text == "," and (_is_of_event(parts[-1], phrase) or _is_apart(parts[-1])):
        return with_children(phrase, parts[:-2]), [*parts[-2:]]
    found = _without_final_comment(parts[-1])
    return found and (with_children(phrase, [*parts[:-1], found[0]]), found[1])


def _is_apart(adverbial: Node) -> bool:
    """Whether it is a contrast, a result or a "with" that has a subject of its own."""
    opening = first_word(adverbial).lower
    if adverbial.label == "S":
        return opening.endswith("ing") and lemma(opening) in word_list("result-verbs")
    return opening in ("although", "though", "whereas", "while", "with") and bool(child(adverbial, "S"))


def _is_of_event(clause: Node, parent: Node) -> bool:
    if clause.label != "SBAR" or first_word(clause).lower != "which":
        return False
    if parent.label != "NP":
        return parent.children[-3].label != "SBAR" or first_word(parent.children[-3]).label[0] != "W"
    head, verbs = parent.children[0], [] if subject_of(clause.children[-1]) else verbs_of(clause)
    if is_time(head) and first_word(head).lower not in ("a", "an"):
        return True
    if not verbs or lemma(verbs[-1].lower) == "be" or is_passive(clause):
        return False
    is_reaction = lemma(verbs[-1].lower) in word_list("reaction-verbs") and verbs[0].label in ("VBD", "VBZ")
    is_plural = head is base_of(head) and last_word(head).label == "NNS" and not child(head, "CC")
    return (is_reaction and not is_name(last_word(head))) or (is_plural and verbs[0].label == "VBZ")


def _is_adverbial(parts: Sequence[Node]) -> bool:
    """Whether the last part of a verb phrase is an adverbial that a rule or a guard cares about."""
    last = parts[-1]
    if last.label == "NP":
        is_set_off = parts[-2].text in SEPARATORS and len(parts) > 3
        return is_set_off and (first_word(last).lower in ("a", "an") or _is_parentage(last))
    if last.label == "PRN":
        return len(last.children) > 2 and is_statement(last.children[1])
    if last.label not in ("SBAR", "S", "PP") or last.role == "PRD":
        return False
    opening = first_word(last).lower
    if parts[-2].text not in SEPARATORS:
        follows_copula = len(parts) == 2 and parts[0].text.lower() in ("is", "was", "be", "'s", "’s", "been")
        return not (follows_copula or _is_what_is_said(parts)) and _is_loose(last, opening)
    if last.label == "S":
        return not is_sentence(last)
    return opening != "that" and not (len(parts) == 3 and lowered(parts[0])[0] in word_list("speech-tags"))


def _is_what_is_said(parts: Sequence[Node]) -> bool:
    """In "she says because it rained, the game is off", the verb has nothing else to report."""
    return len(parts) == 2 and lemma(spelling(parts[0])) in word_list("reporting-verbs")


def _is_loose(phrase: Node, opening: str) -> bool:
    """Whether a phrase with no comma before it gives a time, a cause, a purpose or a means."""
    if phrase.label == "S":
        return opening == "to" and phrase.role == "PRP"
    if opening == "in":
        return not _PURPOSES.isdisjoint(lowered(phrase)[1:3])
    if opening == "by":
        return phrase.children[-1].label == "S"
    if opening in ("when", "while", "as") and phrase.role not in ("TMP", "ADV"):
        return lowered(phrase)[1:4] == ["a", "result", "of"]
    return opening in _MOVING_OPENERS


def _is_parentage(phrase: Node) -> bool:
    return phrase.label == "NP" and not _CHILDREN.isdisjoint(lowered(phrase)[:3])
