"""A speaker who is named at the end of a sentence, as in "..., the agency said", has said all of it."""

from collections.abc import Sequence

from obpipe.rewriting import clauses
from obpipe.rewriting.clauses import FINITE_TAGS
from obpipe.rewriting.words import Word, first_word, last_word, right_edge, with_children, words_of
from obpipe.tree import Node
from obpipe.verbs import lemma

_SUBJECT_STARTS = ("DT", "NN", "JJ", "PRP", "CD", "VBD", "VBZ", "VBP")
_LONGEST = 24


def comma_before_attribution(words: Sequence[Word]) -> Word | None:
    """The comma before a last "she said" or "according to her"."""
    return _comma_before_speaker(words) or _comma_before_source(words)


def _comma_before_speaker(words: Sequence[Word]) -> Word | None:
    """Judges by the words alone, as a parser often hangs the speaker from the last clause."""
    verb = None
    for place in range(len(words) - 1, max(len(words) - _LONGEST, 2), -1):
        word = words[place]
        if word.label in FINITE_TAGS:
            if not verb and words[place - 1].text == "," and word.lower in ("said", "say", "says"):
                return words[place - 1]
            if (
                verb
                or not clauses.is_saying(lemma(word.lower))
                or _takes_object(words[place + 1 : place + 2])
            ):
                return None
            verb = word
        elif word.label in ("WDT", "WP", "WRB") or word.text in (";", ":"):
            return None
        elif verb and word.text == ",":
            return word if words[place + 1].label.startswith(_SUBJECT_STARTS) else None
    return None


def _comma_before_source(words: Sequence[Word]) -> Word | None:
    """The comma of a last ", according to ..."."""
    last = [word.lower for word in words[-_LONGEST:]]
    if "according" not in last[1:]:
        return None
    place = len(words) - last[::-1].index("according") - 2
    is_last = not any(word.label in FINITE_TAGS for word in words[place:])
    return words[place] if is_last and words[place].text == "," else None


def _takes_object(following: Sequence[Word]) -> bool:
    return any(word.label.startswith(("DT", "PRP", "JJ", "TO", "VB", "RP", "NN", "CD")) for word in following)


def with_speaker_outermost(root: Node, words: Sequence[Word]) -> Node:
    comma, top = _comma_before_speaker(words), root.children[-1]
    if comma is None or len(root.children) > 1 or not clauses.is_statement(top):
        return root
    edge = right_edge(top)
    depth = next((depth for depth, node in enumerate(edge) if comma in node.children), None)
    if depth is None or (not depth and top.children[-1].label != "S"):
        return root
    place = edge[depth].children.index(comma)
    speaker = edge[depth].children[place + 1 :]
    while len(speaker) == 1 and speaker[0].label in ("S", "PRN"):
        speaker = speaker[0].children
    if not place or [each.label for each in speaker] != ["NP", "VP"]:
        return root
    said = edge[depth].children[:place]
    rest = said[0] if len(said) == 1 and said[0].children else with_children(edge[depth], said)
    for node in edge[:depth][::-1]:
        role = node.children[-1].role
        rest = with_children(
            node, [*node.children[:-1], Node(rest.label, rest.children, role, rest.confidence)]
        )
    is_one_speech = first_word(rest).quotations == last_word(rest).quotations
    if (
        not is_one_speech
        or rest.label != "S"
        or any(clauses.is_saying(lemma(word.lower)) for word in words_of(rest) if word.label in FINITE_TAGS)
    ):
        return root
    return with_children(
        root, [Node("S", [Node("S", rest.children, "TPC", rest.confidence), comma, *speaker])]
    )
