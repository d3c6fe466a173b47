"""How likely an application is to be right."""

import json
import math
from functools import cache

from obpipe.rewriting import nouns, scope
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import SEPARATORS, right_edge
from obpipe.shipped import RESOURCES

MODELS = {name: RESOURCES / "models" / f"confidence-{name}.json" for name in ("parsed", "chunked")}
_FLOOR = 0.01
_SURE = 0.8


def is_sure(site: Site) -> bool:
    """Whether the parser is so sure of the matched phrases that a guard on attachment may yield to it."""
    phrases = {site.path[-1], *(node for nodes in site.captures.values() for node in nodes)}
    return site.source.gaps is not None and math.prod(node.confidence for node in phrases) >= _SURE


def evidence(site: Site, rule: str) -> dict[str, float]:
    """The features of an application. Those that measure doubt are 0 where the analysis is certain."""
    own = [site.path[-1], *(node for nodes in site.captures.values() for node in nodes)]
    around = [each for node in site.path[:-1] for each in node.children if each is not site.path[-1]]
    inner = [each for node in own[1:] for each in node.children]
    sign = site.source.signs.get(site.trigger.cue)
    return {
        "match": -sum(math.log(max(node.confidence, _FLOOR)) for node in set(own)),
        "context": -sum(math.log(max(node.confidence, _FLOOR)) for node in around),
        "inside": -sum(math.log(max(node.confidence, _FLOOR)) for node in inner),
        "sign": -math.log(max(sign.confidence, _FLOOR)) if sign else 0.0,
        "length": math.log(len(site.source.words) / 20),
        "rival head": float(_has_rival_head(site)),
        "inner aside": float(site.path[-1].label == "NP" and site.path[-1].role != "SBJ"),
        "commas": float(min(sum(word.text in SEPARATORS for word in site.words), 6)),
        "shared opener": float(
            site.path[-1].label == "S"
            and len(site.path) > 2
            and site.path[-2].children[0].label in ("PP", "SBAR")
        ),
        "reported": float(bool(scope.reported_depth(site.path)) and not site.quotations),
        "bare comma": float(site.trigger.text == "," and site.path[-1].label == "S"),
        f"rule={rule}": 1.0,
    }


def _has_rival_head(site: Site) -> bool:
    """In "the mayor of the town, which ...", an aside could belong to either noun."""
    phrase = site.path[-1]
    if phrase.label != "NP":
        return False
    inner = [each for each in right_edge(nouns.without_asides(phrase.children[0]))[1:] if each.label == "PP"]
    rivals = [each.children[-1] for each in inner]
    if len(site.path) > 2 and (site.path[-2].label, site.path[-3].label) == ("PP", "NP"):
        rivals.append(site.path[-3])
    kind = (nouns.is_plural(phrase), nouns.is_person(phrase))
    return any(
        (nouns.is_plural(each), nouns.is_person(each)) == kind for each in rivals if each.label == "NP"
    )


def confidence(site: Site, rule: str) -> float:
    weights = _weights("chunked" if site.source.gaps is None else "parsed")
    score = weights["bias"] + sum(
        weights.get(name, 0.0) * value for name, value in evidence(site, rule).items()
    )
    return 1 / (1 + math.exp(-max(score, -30.0)))


@cache
def _weights(analysis: str) -> dict[str, float]:
    return dict(json.loads(MODELS[analysis].read_text(encoding="utf-8")))
