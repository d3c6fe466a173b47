"""Mend the slips that a parser makes when it decides on each bracket by itself.

Each repair fires only on a shape that English does not have, and adds the one phrase that would explain it.
"""

from collections.abc import Sequence

from obpipe.rewriting import nouns
from obpipe.rewriting.auxiliaries import with_shared_auxiliary
from obpipe.rewriting.clauses import (
    AUXILIARIES,
    CLAUSES,
    FINITE_TAGS,
    is_saying,
    is_statement,
    main_verb,
    own_verb,
    subject_of,
    tense_of,
    verbs_of,
)
from obpipe.rewriting.speakers import with_second_saying_outside, with_speaker_in_first_clause
from obpipe.rewriting.words import (
    GUESSED,
    SEPARATORS,
    Word,
    child,
    first_word,
    lowered,
    spelling,
    with_children,
)
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma, may_be_past_tense

REPAIRABLE = frozenset({"S", "VP", "SBAR", "ROOT"})


def repaired(node: Node) -> Node:
    parts = node.children
    if (
        node.label == "SBAR"
        and spelling(parts[0]) in ("who", "which", "whom", "that")
        and parts[0].label[0] == "W"
    ):
        return with_children(node, [Node("WHNP", parts[:1]), *parts[1:]])
    if node.label == "SBAR" and len(parts) == 2 and spelling(parts[0]) == "that" and parts[1].label == "S":
        return _with_second_complement(node)
    if node.label == "SBAR" and [each.label for each in parts] == ["WHNP", "VP"]:
        return with_children(node, [parts[0], Node("S", parts[1:], confidence=GUESSED)])
    if node.label == "VP" and len(parts) == 2 and parts[1].label == "SBAR":
        return with_second_saying_outside(node)
    if node.label == "S" and len(parts) > 4 and parts[2].label == "PRN":
        node = with_speaker_in_first_clause(node)
        parts = node.children
    if node.label == "S" and subject_of(node):
        node = _with_connective_in_second_clause(node)
        parts = node.children
        _settle_first_verb(child(node, "VP"))
    if node.label == "S" and not child(node, "VP"):
        node = _with_missing_predicate(node)
        parts = node.children
    if parts[-1].label == "S" and parts[-2].label == "CC":
        for verbs in (verbs_of(each) for each in parts[1:] if each.label == "S" and subject_of(each)):
            if len(verbs) == 1:
                _settle_past_tense(verbs_of(parts[0]), verbs[0])
    if node.label == "S" and parts[-1].label == "S" and parts[-2].label == "CC" and not subject_of(parts[-1]):
        predicate = Node("VP", parts[-1].children, confidence=parts[-1].confidence)
        return (
            _with_predicate_inside(with_children(node, [*parts[:-1], predicate]))
            if _opens_with_adverbial(parts)
            else node
        )
    if node.label == "VP" and parts[0].label == "VP":
        node = _with_second_predicate(node)
        parts = node.children
    if node.label == "VP" and isinstance(parts[0], Word) and parts[1].label == "NP":
        _settle_verb(parts[0])
    if node.label == "ROOT" and child(node, "VP") and child(node, "NP"):
        return with_children(node, [Node("S", parts, confidence=GUESSED)])
    if node.label == "VP" and len(parts) > 2 and parts[-1].label == "VP":
        return _with_first_predicate(node)
    if node.label == "S" and parts[-1].label == "VP":
        node = _with_clause_outside(node) if subject_of(node) else _with_predicate_inside(node)
        parts = node.children
    if node.label == "S" and len(parts) > 2:
        node = _with_joined_predicates(_with_participle_clause(node))
        return _with_missing_clause(node) if subject_of(node) else node
    return node


def repaired_noun_phrase(phrase: Node) -> Node:
    """This comes before the other repairs, as the phrase may turn out to be a clause."""
    parts = phrase.children
    if parts[0].role == "SBJ" and parts[-1].label == "VP" and is_statement(Node("S", parts)):
        phrase.label = "S"
    return phrase


def repaired_fragment(root: Node) -> Node:
    """In "Diuretics, a class of drugs, lower blood pressure", only a verb can follow the closed aside."""
    parts = root.children[0].children if root.children[0].label == "NP" else ()
    if len(parts) == 5 and parts[1].text == ",":
        parts = [Node("NP", parts[:3], confidence=GUESSED), *parts[3:]]
    if [each.label for each in parts] != ["NP", ",", "NP"]:
        return root
    subject, comma, (verb, *rest) = parts[0], parts[1], parts[2].children
    is_described = nouns.has_aside(subject) and first_word(subject.children[2]).lower in ("a", "an")
    if not (is_described and nouns.is_plural(subject) and rest and isinstance(verb, Word)):
        return root
    if verb.label[0] not in "JN" or lemma(verb.lower) != verb.lower or child(parts[2], "CC"):
        return root
    verb.label = "VBP"
    predicate = Node("VP", [verb, Node("NP", rest)], confidence=GUESSED)
    return with_children(
        root, [Node("S", [Node("NP", subject.children, "SBJ", subject.confidence), comma, predicate])]
    )


def _opens_with_adverbial(parts: Sequence[Node]) -> bool:
    """Whether the last of two clauses is "in 1990 moved to Paris", which is only a verb phrase."""
    labels = [each.label for each in parts[-1].children if each.text != ","]
    return labels == ["PP", "VP"] and tense_of(parts[-1]) == tense_of(parts[0]) == "past" and len(parts) < 5


def _with_connective_in_second_clause(clause: Node) -> Node:
    """ "However" after a semicolon opens a clause, and so does "so" before a command."""
    first, *rest = clause.children
    if first.label == "S" and [spelling(each) or each.label for each in first.children] == ["S", ";", "ADVP"]:
        return with_children(
            clause, [*first.children[:2], Node("S", [first.children[2], *rest], confidence=GUESSED)]
        )
    joined = clause.children[-1].children
    if [each.label for each in joined] != ["VP", ",", "ADVP", "VP"] or lowered(joined[2]) != ["so"]:
        return clause
    if tense_of(joined[3]) != "base" or tense_of(joined[0]) not in ("past", "present", "modal"):
        return clause
    statement = Node("S", [*clause.children[:-1], joined[0]], confidence=GUESSED)
    return with_children(clause, [statement, joined[1], Node("S", joined[2:], confidence=GUESSED)])


def _with_missing_predicate(clause: Node) -> Node:
    """(S he announced (SBAR that it rained)) lacks the bracket around the verb and what follows it."""
    parts, subject = clause.children, subject_of(clause)
    places = [place for place, each in enumerate(parts) if each.label in FINITE_TAGS]
    if len(places) != 1 or subject not in parts[: places[0]] or child(clause, "CC"):
        return clause
    return with_children(clause, [*parts[: places[0]], Node("VP", parts[places[0] :], confidence=GUESSED)])


def _is_link(node: Node) -> bool:
    return node.label == "CC" or node.text in SEPARATORS


def _link_start(parts: Sequence[Node], stop: int) -> int:
    while stop > 1 and (_is_link(parts[stop - 1]) or parts[stop - 1].label == "ADVP"):
        stop -= 1
    while stop < len(parts) and parts[stop].label == "ADVP":
        stop += 1
    return stop


def _with_first_predicate(phrase: Node) -> Node:
    """(VP sold the barn and (VP left)) lacks the bracket around "sold the barn"."""
    parts = phrase.children
    start = _link_start(parts, len(parts) - 1)
    links, theirs = parts[start:-1], verbs_of(parts[-1])
    own = [each for each in parts[:start] if isinstance(each, Word) and each.label[:2] in ("VB", "MD")]
    if not any(each.label == "CC" for each in links) or not theirs:
        return phrase
    if not own:
        _settle_past_tense(verbs_of(parts[0])[:1], theirs[0])
        return with_shared_auxiliary(phrase) if len(links) == len(parts) - 2 else phrase
    is_finite = theirs[0].label in ("VBZ", "MD") or theirs[0].lower in ("was", "were", "are", "had", "did")
    if start < 2 or (parts[start - 1].label == "VP" and not is_finite):
        return phrase
    return with_children(phrase, [Node("VP", parts[:start], confidence=GUESSED), *parts[start:]])


def _with_second_predicate(phrase: Node) -> Node:
    """(VP (VP sold the barn) and left town) lacks the bracket around "left town"."""
    first, link, *rest = phrase.children
    if link.label == "CONJP" and lowered(link) == ["and", "then"]:
        return with_children(phrase, [first, link.children[0], Node("ADVP", link.children[1:]), *rest])
    verbs = [each for each in rest[:2] if each.label.startswith("VB")]
    if (
        link.label != "CC"
        or len(verbs) != 1
        or rest[0].label not in ("ADVP", verbs[0].label)
        or rest[-1] is verbs[0]
    ):
        return phrase
    if any(each.label in ("VP", "CC") for each in rest):
        return phrase
    return with_children(phrase, [first, link, Node("VP", rest, confidence=GUESSED)])


def _settle_verb(word: Word) -> None:
    """A word that opens a verb phrase and takes an object is its verb, as "lower" is in "lower prices"."""
    if word.label[0] in "JN" and (base := lemma(word.lower)):
        word.label = "VBP" if base == word.lower else "VBZ" if word.lower.endswith("s") else word.label


def _settle_past_tense(first: Sequence[Word], second: Word) -> None:
    """In "joined in May and left in June", "left" has no auxiliary to make it a participle."""
    is_plain_past = first and first[0].label == "VBD" and lemma(first[0].lower) not in AUXILIARIES
    if is_plain_past and second.label == "VBN" and may_be_past_tense(second.lower):
        second.label = "VBD"


def _settle_first_verb(predicate: Node | None) -> None:
    """In "tickets sold out and reappeared", the second verb shows that the first is no participle."""
    if predicate and predicate.children[0].label == predicate.children[-1].label == "VP":
        ours, theirs = verbs_of(predicate.children[0]), verbs_of(predicate.children[-1])
        is_bare = len(ours) == 1 and ours[0].label == "VBN" and may_be_past_tense(ours[0].lower)
        if is_bare and theirs and theirs[0].label == "VBD" and "by" not in lowered(predicate.children[0]):
            ours[0].label = "VBD"


def _with_clause_outside(clause: Node) -> Node:
    """In (S he (VP came and (S she left))), the second clause is no part of the verb phrase."""
    found = _without_last_clause(clause.children[-1])
    if found is None:
        return clause
    first = Node("S", [*clause.children[:-1], found[0]], confidence=GUESSED)
    return with_children(clause, [first, *found[1]])


def _without_last_clause(phrase: Node) -> tuple[Node, Sequence[Node]] | None:
    parts = phrase.children
    if phrase.label not in ("VP", "NP") or len(parts) < 2:
        return None
    if parts[-1].label != "S":
        found = _without_last_clause(parts[-1])
        return found and (with_children(phrase, [*parts[:-1], found[0]]), found[1])
    start = _link_start(parts, len(parts) - 1)
    is_loose = parts[-2].text in (":", ";") and own_verb(phrase) not in word_list("reporting-verbs")
    if not (is_loose or (parts[-2].label == "CC" and phrase.label == "VP")) or parts[start - 1].label in (
        "S",
        "SBAR",
    ):
        return None
    is_whole = _is_main_clause(parts[-1]) or (is_loose and parts[-1].role == "IMP")
    if not is_whole or first_word(parts[-1]).quotations != first_word(phrase).quotations:
        return None
    return parts[0] if start == 1 and parts[0].children else with_children(phrase, parts[:start]), parts[
        start:
    ]


def _with_second_complement(phrase: Node) -> Node:
    """In (SBAR that (S (S he came) and (SBAR that she left))), the two that-clauses are side by side."""
    opener, (first, *rest) = phrase.children[0], phrase.children[1].children
    if first.label != "S" or len(rest) < 2 or rest[-1].label not in ("S", "SBAR"):
        return phrase
    if spelling(rest[-1].children[0]) != "that":
        return phrase
    if rest[-2].label != "CC" or not all(map(_is_link, rest[:-1])):
        return phrase
    second = Node("SBAR", rest[-1].children, confidence=GUESSED)
    return with_children(phrase, [Node("SBAR", [opener, first], confidence=GUESSED), *rest[:-1], second])


def _with_predicate_inside(clause: Node) -> Node:
    """In (S (S he came) and (VP left)), the second verb phrase shares the subject."""
    first, *rest = clause.children
    joins = any(each.label == "CC" for each in rest) and all(
        _is_link(each) or each.label == "ADVP" for each in rest[:-1]
    )
    if not (
        joins and first.label == "S" and subject_of(first) and tense_of(rest[-1]) not in ("none", "base")
    ):
        return clause
    place = next((place for place, each in enumerate(first.children) if each.label == "VP"), 0)
    if not place:
        return clause
    own = Node(
        "VP", [*first.children[place].children, *first.children[place + 1 :]], confidence=first.confidence
    )
    return with_children(clause, [*first.children[:place], Node("VP", [own, *rest], confidence=GUESSED)])


def _with_participle_clause(clause: Node) -> Node:
    """(S he , (VP carrying a box) , (VP left)) lacks the clause around the participle."""
    phrases = [each for each in clause.children if each.label == "VP"]
    if len(phrases) != 2 or tense_of(phrases[0]) != "none" or child(clause, "CC"):
        return clause
    wrapped = Node("S", phrases[:1], "ADV", GUESSED)
    return with_children(clause, [wrapped if each is phrases[0] else each for each in clause.children])


def _with_joined_predicates(clause: Node) -> Node:
    """(S he (VP came) and (VP left)) lacks the bracket around both verb phrases."""
    parts = clause.children
    places = [place for place, each in enumerate(parts) if each.label == "VP"]
    if (
        len(places) != 2
        or parts[places[1] - 1].label != "CC"
        or _link_start(parts, places[1]) != places[0] + 1
    ):
        return clause
    both = Node("VP", parts[places[0] : places[1] + 1], confidence=GUESSED)
    return with_children(clause, [*parts[: places[0]], both, *parts[places[1] + 1 :]])


def _with_missing_clause(clause: Node) -> Node:
    """(S (S he came) and she (VP left)) lacks the bracket around "she left", and likewise the other way."""
    parts, predicate = clause.children, child(clause, "VP")
    if (
        predicate is None
        or tense_of(predicate) in ("none", "base")
        or sum(each.label == "VP" for each in parts) > 1
    ):
        return clause
    if is_saying(main_verb(predicate)):
        has_complement = len(predicate.children) > 1 and predicate.children[-1].label == "SBAR"
        if not has_complement and not child(clause, "CC"):
            return clause
    if _is_main_clause(parts[0]) and _is_link(parts[1]):
        stop = 3 if parts[2].label == "CC" else 2
        return with_children(clause, [*parts[:stop], Node("S", parts[stop:], confidence=GUESSED)])
    start = _link_start(parts, len(parts) - 1)
    if _is_main_clause(parts[-1]) and parts.index(predicate) < start < len(parts) - 1:
        return with_children(clause, [Node("S", parts[:start], confidence=GUESSED), *parts[start:]])
    return clause


def _is_main_clause(node: Node) -> bool:
    return (
        node.label in CLAUSES
        and node.role in ("", "TPC")
        and is_statement(node)
        and first_word(node).label != "WDT"
    )
