"""What a pattern demands of its trigger, so that a rule need not be tried where it cannot match."""

from collections.abc import Iterator

from obpipe.patterns.syntax import Choice, Item, Part, Repeat, parts_of, walk

Route = tuple[frozenset[str], ...]
"""The labels allowed of each phrase above a trigger, innermost first; any, where there are none."""


def trigger_words(pattern: Part) -> frozenset[str]:
    """The words that the trigger may be; any, if there are none."""
    triggers = [part for part, _ in walk(pattern) if isinstance(part, Item) and part.is_trigger]
    allowed = [_values(item, "word") for item in triggers]
    return frozenset[str]().union(*allowed) if all(allowed) else frozenset()


def trigger_routes(pattern: Part) -> tuple[Route, ...]:
    """The ways from the trigger up to the outside of the pattern, shortest first."""
    routes = dict.fromkeys(_routes(pattern, ()))
    if not _needs_trigger(pattern):
        # A match may then lie beside the trigger, and only the outermost phrase is sure to stand above it.
        routes = dict.fromkeys((*(frozenset[str]() for _ in route[1:]), *route[-1:]) for route in routes)
    return tuple(sorted(routes, key=len))


def _routes(part: Part, above: Route) -> Iterator[Route]:
    if isinstance(part, Item):
        if part.is_trigger:
            yield above
        if part.inside:
            above = (frozenset({part.label}) if part.label else _values(part, "label"), *above)
    for inner in parts_of(part):
        yield from _routes(inner, above)


def _needs_trigger(part: Part) -> bool:
    if isinstance(part, Item) and part.is_trigger:
        return True
    if isinstance(part, Repeat) and part.optional:
        return False
    return (all if isinstance(part, Choice) else any)(map(_needs_trigger, parts_of(part)))


def _values(item: Item, feature: str) -> frozenset[str]:
    closed = (each for each in item.constraints if not (each.negated or each.prefixes))
    return next((each.values for each in closed if each.feature == feature), frozenset())
