"""How likely an application is to be right: a logistic model over its evidence."""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import repeat
from typing import NamedTuple

from obpipe.rewriting.cues import cues
from obpipe.rewriting.evidence import measures, traits
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Product
from obpipe.shipped import RESOURCES

MODELS = {name: RESOURCES / "models" / f"confidence-{name}.json" for name in ("parsed", "chunked")}
ALL = "all"
Weights = dict[str, dict[str, float]]
"""By group and feature."""


class Evidence(NamedTuple):
    measures: dict[str, float]
    traits: list[str]
    cues: list[str]
    groups: tuple[str, ...]
    """A trait or cue has one weight for all applications, one for the kind of phrase and one for the rule."""


def evidence(site: Site, rule: str, products: Sequence[Product]) -> Evidence:
    return Evidence(
        measures(site), [*traits(site)], [*cues(site, products)], (ALL, site.path[-1].label, rule)
    )


def confidence(site: Site, rule: str, products: Sequence[Product]) -> float:
    found, weights = (
        evidence(site, rule, products),
        _weights("chunked" if site.source.gaps is None else "parsed"),
    )
    score = sum([weights[ALL].get(name, 0.0) * value for name, value in found.measures.items()])
    features = found.traits + found.cues
    score += sum([sum(map(weights[group].get, features, repeat(0.0))) for group in found.groups])
    return 1 / (1 + math.exp(-max(score, -30.0)))


@cache
def _weights(analysis: str) -> Weights:
    return defaultdict(dict, json.loads(MODELS[analysis].read_text(encoding="utf-8")))
