"""Apply one rule at one place: match it, ask its conditions and the guards, and build its products."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from obpipe.patterns.triggers import Route
from obpipe.rewriting import nouns, scope, shallow
from obpipe.rewriting.clauses import CLAUSES
from obpipe.rewriting.commas import without_closing_mark
from obpipe.rewriting.context import Context
from obpipe.rewriting.matching import TreeSubject, all_levels
from obpipe.rewriting.rules import Rule, Template
from obpipe.rewriting.shapes import reshape
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    BRACKETS,
    DASHES,
    EMPHASIS,
    MARKS,
    Decline,
    Product,
    Word,
    trimmed,
    word_set,
    words_of,
)
from obpipe.tree import Node

_NEVER_LAST = frozenset(
    {"a", "according", "an", "and", "but", "its", "my", "or", "our", "the", "their", "your"}
)
_CLITICS = frozenset({"'s", "'re", "'ve", "'d", "'ll", "'m", "n't"})
_COMPARING = word_set("different differently else fewer less more other otherwise rather")


def match(rule: Rule, site: Site, subject: TreeSubject, *, thorough: bool) -> Site | None:
    """``site.path`` leads to the trigger's parent; the result's leads to the phrase that matched.

    A ``thorough`` match runs the pattern even where it must fail, to show how far it gets.
    """
    path, subject.furthest = site.path, (-1, -1)
    if not rule.anchor:
        captures = rule.pattern.match(subject, all_levels(path[0].children))
        return None if captures is None else Site(site.source, site.trigger, path[:1], site.words, captures)
    for route in rule.routes:
        depth = len(path) - len(route)
        if depth > 0 and path[depth].label == rule.anchor and (thorough or _follows(path, route)):
            captures = rule.pattern.match(subject, ((path[depth],), ()))
            if captures is not None:
                return Site(site.source, site.trigger, path[: depth + 1], site.words, captures)
    return None


def _follows(path: Sequence[Node], route: Route) -> bool:
    place = len(path)
    for labels in route:
        place -= 1
        if labels and path[place].label not in labels:
            return False
    return True


def products(rule: Rule, site: Site, above_trigger: Sequence[Node]) -> list[Product]:
    """Each product's tree and words. Raises ``Decline`` where the split could mislead."""
    scope.check_sentence(site)
    for condition in rule.conditions:
        condition(site)
    if rule.anchor:
        trees = list(_around_phrase(rule, site))
    else:
        scope.check_sentence_rule(site, above_trigger)
        trees = [Node("ROOT", [_as_clause(each.openers(site), each.body(site))]) for each in rule.templates]
    results = [(tree, words_of(tree)) for tree in trees]
    for tree, words in results:
        _check_well_formed(words)
        _check_emphasis(words, site)
        _check_subject_joined(tree.children[0], site)
        _check_ending(words, site)
        _check_comparison(words, site)
    _check_nothing_lost(rule, site, [words for _, words in results])
    if site.source.gaps is None:
        shallow.check_scope_kept(site, results[-1][1])
    return results


def _around_phrase(rule: Rule, site: Site) -> Iterator[Node]:
    in_place = [each for each in rule.templates if each.in_place]
    speech = scope.quoted_depth(site)
    if len(in_place) > 1:
        scope.check_repeatable(site, site.path, speech)
    for template in rule.templates:
        body = template.body(site)
        if template.in_place:
            context = Context(site, _path_for(site, body), template is in_place[0], template is in_place[-1])
            yield context.around(body, template.openers(site), speech)
        else:
            yield _lifted(site, template, body)


def _path_for(site: Site, body: Sequence[Node]) -> list[Node]:
    phrase = site.path[-1]
    if nouns.has_aside(phrase) and not (len(body) == 1 and nouns.has_aside(body[0])):
        return without_closing_mark(site, phrase.children[1].text)
    if (
        phrase.role == "SBJ"
        and phrase.children[-1].label in ("SBAR", "PP")
        and phrase.children[-1] not in body
    ):
        return without_closing_mark(site, ",")
    return site.path


def _lifted(site: Site, template: Template, body: Sequence[Node]) -> Node:
    aside = _as_clause(template.openers(site), body)
    depth = scope.aside_depth(site, aside)
    if not depth:
        return Node("ROOT", [aside])
    path = site.path[: depth + 1]
    scope.check_repeatable(site, path, depth if site.quotations else 0)
    return Context(site, path, first=False, last=False).around([aside], (), depth)


def _as_clause(openers: Sequence[Node], body: Sequence[Node]) -> Node:
    parts = trimmed([*openers, *body])
    if not parts:
        raise Decline("nothing would be left")
    return parts[0] if len(parts) == 1 and parts[0].label in CLAUSES else reshape(Node("S", parts))


def _check_well_formed(words: Sequence[Word]) -> None:
    depth = italics = 0
    previous = words[0]
    for word in words:
        text = word.text
        if not text.isalnum():
            if text in BRACKETS:
                depth += 1
            elif text in (")", "]"):
                depth -= 1
                if depth < 0:
                    break
            elif text[0] in "'’" and _is_stranded(word, previous):
                raise Decline(f"{text} would be parted from its word")
            italics += (text[0] == "_") - (text[-1] == "_")
        previous = word
    if depth:
        raise Decline("brackets would be out of balance")
    if italics:
        raise Decline("a stretch in italics would be cut")


def _check_emphasis(words: Sequence[Word], site: Site) -> None:
    marks = [word for word in words if word.text in EMPHASIS]
    # A star between two spaces is no emphasis.
    text = site.source.text
    if (
        sum(
            not (text[word.start - 1].isspace() and text[word.end : word.end + 1].isspace()) for word in marks
        )
        % 2
    ):
        raise Decline("a stretch in italics would be cut")


def _check_subject_joined(clause: Node, site: Site) -> None:
    """A mark before the verb must close an aside, and an aside that was closed must stay so."""
    for subject, after in pairwise(clause.children):
        if subject.role != "SBJ":
            continue
        if after.text in DASHES and sum(each.text in DASHES for each in words_of(clause)) == 1:
            raise Decline("a dash would be left between the subject and its verb")
        words = words_of(subject)
        if after.label == "VP" and "," in [word.text for word in words] and not nouns.is_coordinated(subject):
            closing = words[-1].token + 1
            if any(word.token == closing and word.text == "," for word in site.words):
                raise Decline("a comma in the subject would lose its partner")


def _check_ending(words: Sequence[Word], site: Site) -> None:
    last = next((word for word in reversed(words) if word.text[0].isalnum()), words[-1])
    if last.lower in _NEVER_LAST and last.text != "A" and last is not site.words[-1]:
        raise Decline(f"a sentence would end with '{last.text}'")
    if last.lower in ("said", "says") and words[words.index(last) - 1].text == ",":
        raise Decline("the speaker would be lost")


def _check_comparison(words: Sequence[Word], site: Site) -> None:
    than = next((place for place, word in enumerate(words) if word.lower == "than"), None)
    if than is not None and not any(map(_compares, words[:than])) and any(map(_compares, site.words)):
        raise Decline("'than' would be parted from what it compares")


def _compares(word: Word) -> bool:
    return word.label in ("JJR", "RBR") or word.lower in _COMPARING


def _is_stranded(word: Word, previous: Word) -> bool:
    is_clitic = word.label != "POS" and word.lower.replace("’", "'") in _CLITICS
    return is_clitic and previous.token != word.token - 1 and previous.label != "PRP"


def _check_nothing_lost(rule: Rule, site: Site, results: Sequence[Sequence[Word]]) -> None:
    kept = {word.token for words in results for word in words}
    missing = [word for word in site.words if word.token not in kept and word.token >= 0]
    named = words_of(*(node for name in rule.dropped for node in site.captures.get(name, ())))
    for word in missing:
        if (word.text not in MARKS and word not in named) or word.token in site.source.markers:
            raise Decline(f"'{word.text}' would be lost")
