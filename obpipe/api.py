"""One call from text to a finished document."""

from pathlib import Path
from typing import Any

from obpipe.document import Document
from obpipe.pipeline import Pipeline


def simplify(source: Document | str, pipeline: str | Path = "default", **settings: Any) -> Document:
    """Analyse and rewrite a text or document. For many, load a ``Pipeline`` once and call that."""
    return Pipeline.load(pipeline, **settings)(source)


def annotate(source: Document | str, pipeline: str | Path = "default", **settings: Any) -> Document:
    """Add the analysis layers to a text or document, and rewrite nothing."""
    return Pipeline.load(pipeline, **settings).analysis()(source)
