"""The ids that GATE XML and Bdoc demand of every annotation."""

import logging
from collections.abc import Iterable, Iterator
from itertools import chain

from obpipe.annotations import Annotation
from obpipe.document import Document

JAVA_INTEGERS = range(-(2**31), 2**31)

log = logging.getLogger("obpipe")


class Ids:
    """Annotations keep their ids. One that is missing or unusable gives way to one new to the document."""

    def __init__(self, doc: Document) -> None:
        self._name = doc.name
        sets = doc.sets.values()
        taken = {each.id or 0 for own in sets for each in own.annotations if each.id is not None}
        taken |= {each.id for own in sets for each in own.relations}
        first = min(max([-1, *taken, *((own.next_id or 0) - 1 for own in sets)]) + 1, JAVA_INTEGERS.stop)
        candidates = chain(range(first, JAVA_INTEGERS.stop), range(first))
        self._fresh = (number for number in candidates if number not in taken)

    def numbered(self, annotations: Iterable[Annotation]) -> Iterator[tuple[int, Annotation]]:
        """The annotations of one set, each with its id."""
        seen, replaced = set(), 0
        for each in annotations:
            if each.id is None or each.id in seen or each.id not in JAVA_INTEGERS:
                replaced += each.id is not None
                yield next(self._fresh), each
            else:
                seen.add(each.id)
                yield each.id, each
        if replaced:
            log.warning(
                "%s: %d ids were repeated or too large for GATE, and were replaced", self._name, replaced
            )
