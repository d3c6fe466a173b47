"""The words and shapes in and around an application. Each says little, but together they foretell faults."""

from collections.abc import Iterable, Iterator, Sequence

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import MARKS, Product, Word, first_word, last_word, right_edge, word_set
from obpipe.tree import Node

_CLOSED_TAGS = word_set(", : CC DT EX IN MD PRP PRP$ TO WDT WP WRB")
_VERBAL = word_set("S SBAR SINV VP")
_WINDOW = (-2, -1, 1, 2, 3)
_NOTHING = Word("$", "$")


def cues(site: Site, products: Sequence[Product]) -> Iterator[str]:
    yield from _around_trigger(site)
    yield from _of_clause(site)
    for name, nodes in site.captures.items():
        if nodes and nodes[0].text not in MARKS:
            yield from _of_part(name, nodes[0] if len(nodes) == 1 else Node("S", nodes))
    for number, (tree, words) in enumerate(products):
        yield f"{number} size={_size(words)}"
        yield f"{number} parts={_shape(tree.children[0].children)}"
        yield f"{number} start={_shape(words[:2])}"
        yield f"{number} start={_shape(words[:3])}"
        yield f"{number} end={_shape(words[-2:])}"
        yield f"{number} last={words[-1].lower}"
        yield f"{number} new={' '.join([word.lower for word in words if word.token < 0])}"


def _around_trigger(site: Site) -> Iterator[str]:
    place, padded = site.words.index(site.trigger) + 2, [_NOTHING] * 2 + site.words + [_NOTHING] * 3
    yield f"trigger={site.trigger.lower} {site.is_set_off}"
    yield f"after={_shape(padded[place + 1 : place + 3])}"
    yield f"across={padded[place - 1 - site.is_set_off].label} {padded[place + 1].label}"
    for step in _WINDOW:
        yield f"tag {step}={padded[place + step].label}"
        yield f"word {step}={padded[place + step].lower}"


def _of_clause(site: Site) -> Iterator[str]:
    yield f"tense={site.tense}"
    yield f"verb={clauses.main_verb(site.clause)}"
    yield f"around={_shape(site.path[-2:-1])} {_shape(site.path[-1].children)}"
    if site.clause is not site.path[0].children[0]:
        yield f"outer verb={clauses.main_verb(site.path[0])}"
    subject = clauses.subject_of(site.clause)
    if subject:
        yield f"subject={nouns.kind_of(subject)}"
        yield f"subject={nouns.head_of(subject).lower}"
        if subject is not site.clause.children[0]:
            yield f"opener={first_word(site.clause).lower} {site.tense == 'past'}"


def _of_part(name: str, part: Node) -> Iterator[str]:
    first, last = first_word(part), last_word(part)
    yield f"{name} first={first.lower}"
    yield f"{name} first={first.label}"
    yield f"{name} last={last.label}"
    yield f"{name} parts={_shape(part.children)}"
    for phrase in right_edge(part)[1:]:
        if phrase.label != "NP":
            yield f"{name} ends in={phrase.label} {_shape([first_word(phrase)])}"
    if part.label == "NP":
        yield f"{name} kind={nouns.kind_of(part)} {nouns.is_plural(part)} {nouns.is_person(part)}"
        yield f"{name} head={nouns.head_of(part).lower}"
    elif part.label in _VERBAL:
        yield f"{name} verbs={_shape(clauses.verbs_of(part))}"
        yield f"{name} verb={clauses.main_verb(part)}"
        yield f"{name} frame={_shape(clauses.lowest_verb_phrase(part).children)}"
        if subject := clauses.subject_of(part):
            yield f"{name} subject={nouns.kind_of(subject)}"
            yield f"{name} subject={nouns.head_of(subject).lower}"


def _shape(nodes: Iterable[Node]) -> str:
    """Function words and inserted words as they are spelt, and all else by its label."""
    return " ".join(
        [
            each.label + each.role
            if each.children or (each.token >= 0 and each.label not in _CLOSED_TAGS)
            else each.text.lower()
            for each in nodes
        ]
    )


def _size(words: Sequence[Word]) -> int:
    """About two steps for each doubling."""
    return (len(words) ** 2).bit_length()
