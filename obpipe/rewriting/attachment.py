"""Move an aside to another noun where number, or being a person, rules out the one that the parser chose."""

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.words import first_word, last_word, right_edge
from obpipe.shipped import word_list
from obpipe.tree import Node


def reattached(phrase: Node) -> Node:
    """The noun phrase, whose parts are in shape, with its last aside on the nearest noun that fits."""
    parts = phrase.children
    if parts[0].label != "NP":
        return phrase
    if parts[-1].label == "PP":
        return _raised(phrase)
    return _lowered(phrase) if nouns.has_aside(phrase) and parts[2].label == "SBAR" else phrase


def _raised(phrase: Node) -> Node:
    """As in "the parents of the boy, who were crying" and "the head of the school, Ann Lee"."""
    edge = right_edge(phrase)
    depth = next(
        (n for n, each in enumerate(edge) if each.label not in ("NP", "PP") or nouns.has_aside(each)), 0
    )
    if not nouns.has_aside(edge[depth]) or not depth:
        return phrase
    near, mark, aside = edge[depth].children
    bare = _replaced(edge[: depth + 1], near)
    if not _rules_out(aside, near) or not _suits(aside, bare):
        return phrase
    # The words settle it, however much the parser doubted.
    return Node("NP", [Node("NP", bare.children), mark, aside], phrase.role)


def _lowered(phrase: Node) -> Node:
    """As in "the towers of the castle, which was built in 1280"."""
    head, mark, aside = phrase.children
    if not _rules_out(aside, head):
        return phrase
    edge = right_edge(head)
    if any(each.label not in ("NP", "PP", "NML") or nouns.has_aside(each) for each in edge):
        return phrase
    fitting = [n for n, each in enumerate(edge) if n and edge[n - 1].label == "PP" and _suits(aside, each)]
    if len(fitting) != 1:
        return phrase
    whole = _replaced(edge[: fitting[0] + 1], Node("NP", [edge[fitting[0]], mark, aside]))
    return Node("NP", whole.children, phrase.role)


def _replaced(edge: list[Node], last: Node) -> Node:
    for node in edge[-2::-1]:
        last = Node(node.label, [*node.children[:-1], last], node.role)
    return last


def _rules_out(aside: Node, phrase: Node) -> bool:
    opening, head = first_word(aside).lower, nouns.head_of(phrase)
    is_body = nouns.is_listed(head, "group-nouns") or head.lower in word_list("institutions")
    if aside.label == "NP":
        is_other = (is_body or nouns.is_thing(phrase)) and not nouns.is_person(phrase)
        return is_other and _is_persons_name(aside) and not nouns.is_coordinated(phrase)
    if aside.label != "SBAR" or opening not in ("who", "which") or nouns.is_coordinated(phrase):
        return False
    if opening == "which" and nouns.is_person(phrase):
        return True
    return not is_body and (_disagrees(aside, phrase) or (opening == "who" and nouns.is_thing(phrase)))


def _suits(aside: Node, phrase: Node) -> bool:
    if phrase.label != "NP" or nouns.is_coordinated(phrase) or nouns.is_time(phrase):
        return False
    if aside.label == "NP":
        return nouns.is_person(phrase) and not nouns.is_plural(phrase) and not _is_persons_name(phrase)
    return nouns.is_person(phrase) == (first_word(aside).lower == "who") and not _disagrees(aside, phrase)


def _disagrees(clause: Node, phrase: Node) -> bool:
    has_subject = clauses.subject_of(clause.children[-1]) is not None
    return not has_subject and clauses.has_other_number(clause, plural=nouns.is_plural(phrase))


def _is_persons_name(phrase: Node) -> bool:
    return (
        nouns.is_name(last_word(phrase)) and nouns.is_name(nouns.head_of(phrase)) and nouns.is_person(phrase)
    )
