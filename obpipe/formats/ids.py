"""The ids that GATE XML and Bdoc demand of every annotation."""

import logging
from collections.abc import Iterator
from itertools import count

from obpipe.annotations import AnnotationSet

_JAVA_INTEGERS = range(-(2**31), 2**31)

log = logging.getLogger("obpipe")


def assign_ids(sets: dict[str, AnnotationSet], name: str) -> dict[str, list[int]]:
    """For each set, its annotations' ids. One that is missing or unusable is new to the whole document."""
    taken = {each.id for own in sets.values() for each in own.annotations if each.id is not None}
    taken |= {each.id for own in sets.values() for each in own.relations}
    highest = max([-1, *taken, *((own.next_id or 0) - 1 for own in sets.values())])
    has_room = highest + sum(len(own.annotations) for own in sets.values()) in _JAVA_INTEGERS
    fresh = (number for number in count(highest + 1 if has_room else 0) if number not in taken)
    return {set_name: _ids(own, fresh, f"{name}: in the set {set_name!r}") for set_name, own in sets.items()}


def _ids(annotations: AnnotationSet, fresh: Iterator[int], where: str) -> list[int]:
    ids: dict[int, None] = {}
    replaced = 0
    for each in annotations.annotations:
        if each.id is None or each.id in ids or each.id not in _JAVA_INTEGERS:
            replaced += each.id is not None
            ids[next(fresh)] = None
        else:
            ids[each.id] = None
    if replaced:
        log.warning("%s, %d ids were repeated or too large for GATE, and have been replaced", where, replaced)
    return list(ids)
