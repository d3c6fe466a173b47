"""Single annotations, and the named sets in which other tools' annotations are kept."""

from dataclasses import dataclass, field
from typing import Any

MARKUP = "Original markups"
"""The set that holds the elements of a marked-up file, under the name that GATE gives it."""


@dataclass(frozen=True, slots=True)
class JavaValue:
    """A feature name or value as GATE XML gave it, where no Python value would be written back the same.

    The class names are only data. ``obpipe.formats.java_values.plain`` gives the nearest Python value.
    """

    class_name: str
    text: str
    item_class_name: str | None = None


@dataclass(slots=True)
class Annotation:
    """A typed stretch of text. Offsets count code points from 0, end excluded."""

    type: str
    start: int
    end: int
    features: dict[Any, Any] = field(default_factory=dict)
    id: int | None = None


@dataclass(slots=True)
class Relation:
    """A typed link among annotations, or other relations, of one set, which ``members`` lists by id."""

    type: str
    members: tuple[int, ...]
    id: int
    features: dict[Any, Any] = field(default_factory=dict)
    user_data: str = ""


@dataclass(slots=True)
class AnnotationSet:
    """Annotations that came with a file. No stage changes them."""

    annotations: list[Annotation] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    next_id: int | None = None
    """The id that the set's own tool would hand out next, where the file says."""
