"""Give a speaker the right scope in the tree. One who is named at the end has said the whole sentence."""

from collections.abc import Sequence
from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import FINITE_TAGS
from obpipe.rewriting.words import (
    Word,
    child,
    first_word,
    last_word,
    lowered,
    right_edge,
    with_children,
    word_set,
    words_of,
)
from obpipe.tree import Node
from obpipe.verbs import lemma

_SUBJECT_STARTS = ("DT", "NN", "JJ", "PRP", "CD", "VBD", "VBZ", "VBP")
_LONGEST = 24
_FURTHER_SAYING = word_set("add admit argue claim concede deny insist note say stress warn")


def comma_before_attribution(words: Sequence[Word]) -> Word | None:
    """The comma before a last "she said" or "according to her"."""
    last = [word.lower for word in words[-_LONGEST:]]
    return (_comma_before_speaker(words) or _comma_before_source(words, last)) if "," in last else None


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
                or (
                    lemma(word.lower) in clauses.ALSO_ACTIONS
                    and words[place + 1 : place + 2]
                    and words[place + 1].label == "IN"
                )
            ):
                return None
            verb = word
        elif word.label in ("WDT", "WP", "WRB") or word.text in (";", ":"):
            return None
        elif verb and word.text == ",":
            return word if words[place + 1].label.startswith(_SUBJECT_STARTS) else None
    return None


def _comma_before_source(words: Sequence[Word], last: list[str]) -> Word | None:
    """The comma of a last ", according to ..."."""
    if "according" not in last[1:]:
        return None
    place = len(words) - last[::-1].index("according") - 2
    is_last = not any(word.label in FINITE_TAGS for word in words[place:])
    return words[place] if is_last and words[place].text == "," else None


def commas_before_inner_speakers(words: Sequence[Word]) -> list[Word]:
    """Each comma that opens a short ", she said," or ", say the authors"."""
    commas = [place for place, word in enumerate(words) if word.text == ","]
    return [
        words[start]
        for start, stop in pairwise([*commas, len(words)])
        if _only_names_speaker(words[start + 1 : stop], is_closed=stop < len(words))
    ]


def _only_names_speaker(words: Sequence[Word], *, is_closed: bool) -> bool:
    verbs = [word for word in words if word.label in FINITE_TAGS]
    if len(verbs) != 1 or not 1 < len(words) < 9:
        return False
    if verbs[0] is words[0]:
        return words[0].lower in ("say", "says", "said") and words[1].lower != "that"
    is_said = verbs[0] is words[-1] and clauses.is_saying(lemma(verbs[0].lower))
    return (
        is_closed
        and is_said
        and words[0].lower != "you"
        and len(words) < 5
        and words[0].label.startswith(_SUBJECT_STARTS)
    )


def _takes_object(following: Sequence[Word]) -> bool:
    return any(word.label.startswith(("DT", "PRP", "JJ", "TO", "VB", "RP", "NN", "CD")) for word in following)


def with_speaker_outermost(root: Node, words: Sequence[Word]) -> Node:
    comma, top = _comma_before_speaker(words), root.children[-1]
    if comma is None or len(root.children) > 1 or not clauses.is_statement(top):
        return root
    edge = right_edge(top)
    depth = next((depth for depth, node in enumerate(edge) if comma in node.children), None)
    if depth is None or (not depth and top.children[-1].label != "S" and not child(top, "CC")):
        return root
    place = edge[depth].children.index(comma)
    speaker = edge[depth].children[place + 1 :]
    while len(speaker) == 1 and speaker[0].label in ("S", "PRN"):
        speaker = speaker[0].children
    labels = [each.label for each in speaker]
    if not place or labels not in (["NP", "VP"], ["VP", "NP"]):
        return root
    said = edge[depth].children[:place]
    rest = said[0] if len(said) == 1 and said[0].children else with_children(edge[depth], said)
    for node in edge[:depth][::-1]:
        role = node.children[-1].role
        rest = with_children(
            node, [*node.children[:-1], Node(rest.label, rest.children, role, rest.confidence)]
        )
    quotations = first_word(rest).quotations
    if rest.label not in clauses.CLAUSES or quotations != last_word(rest).quotations:
        return root
    is_quoted = bool(quotations) and not first_word(speaker[0]).quotations
    if not is_quoted and any(_speaks(word) for word in words_of(rest)):
        return root
    speech = Node("S", rest.children, "TPC", rest.confidence)
    return with_children(root, [Node("S" if labels[0] == "NP" else "SINV", [speech, comma, *speaker])])


def _speaks(word: Word) -> bool:
    verb = lemma(word.lower) if word.label in FINITE_TAGS else ""
    return clauses.is_saying(verb) and not clauses.is_stative(verb)


def with_speaker_in_first_clause(clause: Node) -> Node:
    """In '"It rained," she said, "and we left"', the speaker closes the first clause."""
    speech, comma, speaker, *rest = clause.children
    if speech.label != "S" or [each.label for each in speaker.children] not in (["S"], ["SINV"]):
        return clause
    inner = speaker.children[0]
    is_between = (
        first_word(speech).quotations and last_word(clause).quotations and not last_word(inner).quotations
    )
    if not (is_between and clauses.is_attribution(speaker)) or child(clause, "VP") or rest[-1].label != "S":
        return clause
    first = Node(inner.label, [Node("S", speech.children, "TPC", speech.confidence), comma, *inner.children])
    return with_children(clause, [first, *rest])


def with_second_saying_outside(phrase: Node) -> Node:
    """In "admitted that errors were made but insisted that ...", it is the speaker who insists."""
    verb, report = phrase.children
    edge = right_edge(report)[1:3]
    if [each.label for each in edge] != ["S", "VP"] or verb.label not in ("VBD", "VBZ"):
        return phrase
    clause, both = edge
    if [each.label for each in both.children if each.text != ","] != ["VP", "CC", "VP"]:
        return phrase
    first, *links, second = both.children
    is_said = first_word(second).label == verb.label and clauses.own_verb(second) in _FURTHER_SAYING
    if not (is_said and child(second, "SBAR") and _is_speechless(clauses.subject_of(clause))):
        return phrase
    said = with_children(
        report, [*report.children[:-1], with_children(clause, [*clause.children[:-1], first])]
    )
    return with_children(phrase, [Node("VP", [verb, said]), *links, second])


def _is_speechless(subject: Node | None) -> bool:
    if subject is None:
        return False
    is_body = nouns.is_listed(nouns.head_of(subject), "group-nouns")
    return lowered(subject) in (["it"], ["there"]) or (nouns.is_thing(subject) and not is_body)
