"""Layers: the annotations that stages read and write, kept as columns."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from obpipe.annotations import Annotation

Offsets = NDArray[np.int32]


@dataclass(frozen=True)
class Maker:
    """What made a layer, in enough detail to tell whether a rerun would make the same."""

    stage: str
    settings: str
    """The stage's settings and the checksums of its files, as JSON."""
    inputs: dict[str, str]
    """The digest of each layer that the stage read."""
    digest: str
    """The digest of the layer as it was made; it differs once a user corrects the layer."""


class Layer:
    """Annotations of one type, ordered by start, an enclosing one before those inside it.

    A feature is a list with one string, number, boolean or ``None`` for each annotation.
    """

    def __init__(self, starts: ArrayLike = (), ends: ArrayLike = (), /, **features: list[Any]) -> None:
        self.starts: Offsets = np.asarray(starts, dtype=np.int32)
        self.ends: Offsets = np.asarray(ends, dtype=np.int32)
        self.features = features
        self.maker: Maker | None = None

    @classmethod
    def of(cls, annotations: Iterable[Annotation]) -> Self:
        """Gather annotations, given in any order, into columns."""
        ordered = sorted(annotations, key=lambda each: (each.start, -each.end))
        names = dict.fromkeys(name for each in ordered for name in each.features)
        columns = {name: [each.features.get(name) for each in ordered] for name in names}
        return cls([each.start for each in ordered], [each.end for each in ordered], **columns)

    def __len__(self) -> int:
        return len(self.starts)

    def column(self, feature: str) -> list[Any]:
        """The values of a feature, all ``None`` if no annotation has it."""
        return self.features.get(feature) or [None] * len(self)

    def spans(self) -> list[tuple[int, int]]:
        return list(zip(self.starts.tolist(), self.ends.tolist(), strict=True))

    def texts(self, text: str) -> list[str]:
        return [text[start:end] for start, end in zip(self.starts.tolist(), self.ends.tolist(), strict=True)]

    def starting_in(self, outer: "Layer") -> list[tuple[int, int]]:
        """For each annotation of ``outer``, the range of our rows that start inside it."""
        firsts, stops = np.searchsorted(self.starts, outer.starts), np.searchsorted(self.starts, outer.ends)
        return list(zip(firsts.tolist(), stops.tolist(), strict=True))

    def annotations(self, type_name: str, rows: Sequence[int] | None = None) -> list[Annotation]:
        """Copies of the given rows, or of all rows, as objects."""
        return [
            Annotation(
                type_name,
                int(self.starts[row]),
                int(self.ends[row]),
                {name: values[row] for name, values in self.features.items() if values[row] is not None},
            )
            for row in (range(len(self)) if rows is None else rows)
        ]

    def digest(self) -> str:
        """A checksum of the spans and feature values."""
        digest = hashlib.sha256(self.starts.astype("<i4").tobytes() + self.ends.astype("<i4").tobytes())
        for name, values in sorted(self.features.items()):
            if any(value is not None for value in values):
                digest.update(f"{name}={values!r}".encode(errors="surrogatepass"))
        return digest.hexdigest()[:16]

    @property
    def is_users(self) -> bool:
        """Whether a user supplied or corrected this layer, so that no stage may replace it."""
        return self.maker is None or self.maker.digest != self.digest()
