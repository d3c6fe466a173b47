"""How likely an application is to be right."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from obpipe.rewriting import nouns, scope
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import SEPARATORS, last_word, right_edge
from obpipe.shipped import RESOURCES
from obpipe.tree import Node

MODELS = {name: RESOURCES / "models" / f"confidence-{name}.json" for name in ("parsed", "chunked")}
_FLOOR = 0.01
_SURE = 0.6
_SHORT = 18


def is_sure(site: Site) -> bool:
    """Whether the parser is so sure of the matched phrases that a guard on attachment may yield to it."""
    phrases = {site.path[-1], *(node for nodes in site.captures.values() for node in nodes)}
    return site.source.gaps is not None and math.prod(node.confidence for node in phrases) >= _SURE


def evidence(site: Site, rule: str) -> dict[str, float]:
    """The features of an application. Those that measure doubt are 0 where the analysis is certain."""
    phrase = site.path[-1]
    parts = [node for nodes in site.captures.values() for node in nodes]
    sign = site.source.signs.get(site.trigger.cue)
    return {
        "match": _doubt({phrase, *parts}),
        "context": _doubt(each for node in site.path[:-1] for each in node.children if each is not phrase),
        "inside": _doubt(each for node in parts for each in node.children),
        "sign": -math.log(max(sign.confidence, _FLOOR)) if sign else 0.0,
        "length": math.log(len(site.source.words) / 20),
        "commas": float(min(sum(word.text in SEPARATORS for word in site.source.words), 6)),
        "short": float(len(site.source.words) < _SHORT),
        "derived": float(site.words is not site.source.words),
        "quoted": float(bool(site.quotations)),
        "reported": float(scope.is_reported(site)),
        f"rule={rule}": 1.0,
        **dict.fromkeys(
            _traits_of_aside(site) if phrase.label == "NP" else _traits_of_clause(site, parts), 1.0
        ),
    }


def _doubt(nodes: Iterable[Node]) -> float:
    return -sum(math.log(max(node.confidence, _FLOOR)) for node in nodes)


def _traits_of_aside(site: Site) -> Iterator[str]:
    phrase = site.path[-1]
    yield f"head={nouns.kind_of(phrase)}"
    if phrase.role != "SBJ":
        yield "inner aside"
        if site.trigger.lower == "who":
            yield "inner aside on a person"
        if phrase.children[-1].label in ("VP", "S"):
            yield "inner participle"
    if site.ends_larger_noun_phrase:
        yield "within a noun phrase"
    if _has_rival_head(site):
        yield "rival head"
    if _follows_object(site):
        yield "after an object"
    if phrase.confidence == 1.0:
        yield "settled by its words"
    if phrase.role == "SBJ" and site.is_closed_off(phrase) and len(site.path) == 3:
        yield "closed on the main subject"
    if len(site.words_after(phrase)) > (15 if phrase.role == "SBJ" else 4):
        yield "far from its noun"


def _traits_of_clause(site: Site, parts: Sequence[Node]) -> Iterator[str]:
    phrase = site.path[-1]
    if site.trigger.text == "," and phrase.label == "S":
        yield "bare comma"
    if site.tense != "past" and site.clause.children[0].label in ("PP", "SBAR", "ADVP"):
        yield "shared opener"
    if any(
        each.label in ("SBAR", "S")
        for part in parts
        if last_word(part).token < site.trigger.cue
        for each in right_edge(part)[1:]
    ):
        yield "open clause"
    if phrase.label == "VP" and site.path[-2].label == "VP":
        yield "shared auxiliary"


def _has_rival_head(site: Site) -> bool:
    """In "the mayor of the town, which ...", an aside could belong to either noun."""
    phrase = site.path[-1]
    inner = [each for each in right_edge(nouns.without_asides(phrase.children[0]))[1:] if each.label == "PP"]
    rivals = [each.children[-1] for each in inner]
    if len(site.path) > 2 and (site.path[-2].label, site.path[-3].label) == ("PP", "NP"):
        rivals.append(site.path[-3])
    kind = (nouns.is_plural(phrase), nouns.is_person(phrase))
    return any(
        (nouns.is_plural(each), nouns.is_person(each)) == kind for each in rivals if each.label == "NP"
    )


def _follows_object(site: Site) -> bool:
    """In "found flaws in the genes, which ...", the aside could belong to the object."""
    if len(site.path) < 3 or (site.path[-2].label, site.path[-3].label) != ("PP", "VP"):
        return False
    objects = [each for each in site.path[-3].children if each.label == "NP" and not each.role]
    return any(nouns.is_plural(each) == nouns.is_plural(site.path[-1]) for each in objects)


def confidence(site: Site, rule: str) -> float:
    weights = _weights("chunked" if site.source.gaps is None else "parsed")
    score = weights["bias"] + sum(
        weights.get(name, 0.0) * value for name, value in evidence(site, rule).items()
    )
    return 1 / (1 + math.exp(-max(score, -30.0)))


@cache
def _weights(analysis: str) -> dict[str, float]:
    return dict(json.loads(MODELS[analysis].read_text(encoding="utf-8")))
