"""Split long English sentences into short ones without changing what they say."""

from importlib import import_module
from typing import TYPE_CHECKING

from obpipe.errors import InputError, ObpipeError, OutputError, RuleError, UsageError
from obpipe.version import __version__

if TYPE_CHECKING:
    from obpipe.annotations import Annotation
    from obpipe.api import annotate, simplify
    from obpipe.concordance import search
    from obpipe.corpus.inputs import Documents, Reading
    from obpipe.corpus.run import Report, run_corpus
    from obpipe.document import Document
    from obpipe.formats import adopt, load, render, save
    from obpipe.layers import Layer
    from obpipe.pipeline import Pipeline
    from obpipe.stages.base import Stage

__all__ = [
    "Annotation",
    "Document",
    "Documents",
    "InputError",
    "Layer",
    "ObpipeError",
    "OutputError",
    "Pipeline",
    "Reading",
    "Report",
    "RuleError",
    "Stage",
    "UsageError",
    "__version__",
    "adopt",
    "annotate",
    "load",
    "render",
    "run_corpus",
    "save",
    "search",
    "simplify",
]

# Imported on first use, so that a command pays only for what it runs.
_MODULES = {
    "Annotation": "annotations",
    "Document": "document",
    "Documents": "corpus.inputs",
    "Layer": "layers",
    "Pipeline": "pipeline",
    "Reading": "corpus.inputs",
    "Report": "corpus.run",
    "Stage": "stages.base",
    "adopt": "formats",
    "annotate": "api",
    "load": "formats",
    "render": "formats",
    "run_corpus": "corpus.run",
    "save": "formats",
    "search": "concordance",
    "simplify": "api",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'obpipe' has no attribute {name!r}")
    return getattr(import_module(f"obpipe.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
