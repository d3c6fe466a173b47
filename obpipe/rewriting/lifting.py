"""Find the adverbials that end a verb phrase, which the rules expect to stand in the clause."""

from collections.abc import Sequence

from obpipe.rewriting.clauses import is_sentence, is_statement
from obpipe.rewriting.words import SEPARATORS, first_word, lowered, spelling, with_children, word_set
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_MOVING_OPENERS = word_set(
    "after although as because before despite due even following so though when whereas while"
)
_PURPOSES = word_set("attempt bid effort order")
_CHILDREN = word_set("child daughter son")


def without_final_adverbials(phrase: Node) -> tuple[Node, list[Node]]:
    parts, adverbials = list(phrase.children), list[Node]()
    while len(parts) > 1 and _is_adverbial(parts):
        count = 2 if parts[-2].text in SEPARATORS and len(parts) > 2 else 1
        adverbials[:0] = parts[-count:]
        del parts[-count:]
    if found := _without_final_aside(parts[-1], is_birth=first_word(phrase).lower == "born"):
        parts[-1], adverbials[:0] = found
    if parts[-1].label == "VP":
        last, inner = without_final_adverbials(parts[-1])
        # The source of the second of two verb phrases is that of the first too.
        is_source = len(inner) == 2 and first_word(inner[1]).lower == "according"
        if sum(each.label == "VP" for each in parts) == 1 or (is_source and "and" in map(spelling, parts)):
            parts[-1], adverbials[:0] = last, inner
    return (with_children(phrase, parts), adverbials) if adverbials else (phrase, [])


def _without_final_aside(phrase: Node, *, is_birth: bool) -> tuple[Node, list[Node]] | None:
    """After a comma, an action in -ing, a with-phrase or a parentage goes with the clause, not a noun."""
    if phrase.label not in ("NP", "PP") or not phrase.children:
        return None
    parts, last = phrase.children, phrase.children[-1]
    if len(parts) == 3 and parts[1].text == ",":
        verb = first_word(last)
        if last.label == "VP" and verb.label == "VBG" and lemma(verb.lower) not in word_list("state-verbs"):
            return parts[0], [parts[1], Node("S", [last], "ADV", last.confidence * phrase.confidence)]
        if (last.label == "PP" and verb.lower == "with") or (is_birth and _is_parentage(last)):
            return parts[0], [parts[1], last]
    found = _without_final_aside(last, is_birth=is_birth)
    return found and (with_children(phrase, [*parts[:-1], found[0]]), found[1])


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
