"""What the parse says for and against an application: measures of doubt, and traits of the match."""

import math
from collections.abc import Iterable, Iterator, Sequence

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import SEPARATORS, last_word, lowered, right_edge, word_set
from obpipe.shipped import word_list
from obpipe.tree import Node

_FLOOR = 0.01
_LEAST_DOUBT = 0.003
_SURE = 0.6
_DEGREES = word_set("as only so such too")
_SIZES = (14, 18, 24)


def is_sure(site: Site) -> bool:
    """Whether the parser is so sure of the matched phrases that a guard on attachment may yield to it."""
    phrases = {site.path[-1], *_captured(site)}
    return site.source.gaps is not None and math.prod(node.confidence for node in phrases) >= _SURE


def measures(site: Site) -> dict[str, float]:
    """Those of doubt are 0 where the analysis is certain. Their logarithms tell small doubts apart."""
    phrase, sign = site.path[-1], site.source.signs.get(site.trigger.cue)
    parts = _captured(site)
    doubts = {
        "match": _doubt({phrase, *parts}),
        "context": _doubt(each for node in site.path[:-1] for each in node.children if each is not phrase),
        "inside": _doubt(each for node in parts for each in node.children),
        "edge": _doubt(each for node in parts for each in right_edge(node)),
        "sign": -math.log(max(sign.confidence, _FLOOR)) if sign else 0.0,
    }
    return {
        **doubts,
        **{f"log {name}": math.log1p(value / _LEAST_DOUBT) / 3 for name, value in doubts.items()},
        "length": math.log(len(site.source.words) / 20),
        "commas": float(min(sum(word.text in SEPARATORS for word in site.source.words), 6)),
    }


def _captured(site: Site) -> list[Node]:
    return [node for nodes in site.captures.values() for node in nodes]


def _doubt(nodes: Iterable[Node]) -> float:
    return -sum(math.log(max(node.confidence, _FLOOR)) for node in nodes)


def traits(site: Site) -> Iterator[str]:
    yield "bias"
    yield from site.doubts
    yield from (f"under {size} words" for size in _SIZES if len(site.source.words) < size)
    if site.words is not site.source.words:
        yield "derived"
    if site.quotations:
        yield "quoted"
    if scope.is_reported(site):
        yield "reported"
    if site.path[-1].label == "NP":
        yield from _traits_of_aside(site)
    else:
        yield from _traits_of_clause(site, _captured(site))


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
    place = site.words.index(site.trigger)
    before, after = lowered(*site.words[:place]), site.words[place + 1 :]
    if not clauses.NEGATIONS.isdisjoint(before):
        yield f"negation before '{site.trigger.lower}'"
    if not word_list("hedges").isdisjoint(before):
        yield "hedge before"
    if not _DEGREES.isdisjoint(before[1:]):
        yield "degree before"
    if "," in before[-5:-1]:
        yield "comma just before"
    if any(each.role in ("PRP", "TMP") for each in right_edge(phrase)[1:]):
        yield "aim or time at the end"
    if any(word.label in ("PRP", "PRP$") and word.lower not in before for word in after):
        yield "new pronoun after"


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
    objects = clauses.direct_objects(site.path[-3])
    return any(nouns.is_plural(each) == nouns.is_plural(site.path[-1]) for each in objects)
