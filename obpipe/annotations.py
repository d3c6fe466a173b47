"""Single annotations, and the named sets in which other tools' annotations are kept."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Annotation:
    """A typed stretch of text. Offsets count code points from 0, end excluded."""

    type: str
    start: int
    end: int
    features: dict[Any, Any] = field(default_factory=dict)
    id: int | None = None


@dataclass(slots=True)
class AnnotationSet:
    """Annotations that came with a file. No stage changes them."""

    annotations: list[Annotation] = field(default_factory=list)
