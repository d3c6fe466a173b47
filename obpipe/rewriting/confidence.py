"""How likely an application is to be right."""

import json
import math
from functools import cache

from obpipe.rewriting.site import Site
from obpipe.shipped import RESOURCES

MODELS = {name: RESOURCES / "models" / f"confidence-{name}.json" for name in ("parsed", "chunked")}
_FLOOR = 0.01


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
        f"rule={rule}": 1.0,
    }


def confidence(site: Site, rule: str) -> float:
    weights = _weights("chunked" if site.source.gaps is None else "parsed")
    score = weights["bias"] + sum(
        weights.get(name, 0.0) * value for name, value in evidence(site, rule).items()
    )
    return 1 / (1 + math.exp(-max(score, -30.0)))


@cache
def _weights(analysis: str) -> dict[str, float]:
    return dict(json.loads(MODELS[analysis].read_text(encoding="utf-8")))
