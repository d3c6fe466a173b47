"""What a pipeline expects of a stage."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from obpipe.document import Document

DERIVATION = "Derivation"
"""What a rewriter provides in place of a layer. It is rebuilt on every run."""


@dataclass(frozen=True)
class Stage(ABC):
    """One step of a pipeline. Its dataclass fields are its settings; a ``Path`` setting names a file.

    A stage adds those of its layers that the document lacks. Any that are there already belong to the
    user, and the others must fit them. Plain class attributes will do for the three sets of layers.
    """

    name: ClassVar[str]

    @property
    def requires(self) -> frozenset[str]:
        """The layers that the stage cannot do without."""
        return frozenset()

    @property
    def uses(self) -> frozenset[str]:
        """The layers that the stage reads if the document has them."""
        return frozenset()

    @property
    def awaits(self) -> frozenset[str]:
        """The layers that no later stage may provide, as this one would have needed them."""
        return self.requires

    @property
    @abstractmethod
    def provides(self) -> frozenset[str]:
        """The layers that the stage makes."""

    @abstractmethod
    def __call__(self, doc: Document) -> None: ...

    def files(self) -> Sequence[Path]:
        """The files and folders whose checksums identify this stage's results."""
        return ()

    def joined(self, following: "Stage") -> "Stage | None":
        """One stage that does the work of this and the next together, if they must take turns."""
        return None

    def __getstate__(self) -> dict[str, Any]:
        """Loaded models and compiled rules cannot be pickled, so a copy loads its own on first use."""
        return {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }
