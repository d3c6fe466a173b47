"""A pipeline travels to another machine as its settings, and is rebuilt from the files that are there."""

import io
import pickle
from pathlib import Path
from typing import Any

from obpipe.errors import UsageError
from obpipe.pipeline import Pipeline
from obpipe.shipped import RESOURCES
from obpipe.stages.base import Stage
from obpipe.stages.registry import setting_names
from obpipe.version import __version__


def packed(value: object) -> bytes:
    """A pickle that leaves out the models and compiled rules of any pipeline in the value."""
    buffer = io.BytesIO()
    try:
        _Packer(buffer).dump(value)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise UsageError(f"this pipeline cannot be sent to a cluster: {error}") from error
    return buffer.getvalue()


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Pipeline):
            return _pipeline, (value.stages, value.describe(), __version__)
        if isinstance(value, Stage):
            return _stage, (type(value), {name: getattr(value, name) for name in setting_names(type(value))})
        if isinstance(value, Path) and value.is_relative_to(RESOURCES):
            return _shipped, value.relative_to(RESOURCES).parts
        if isinstance(value, Path) and value.name:
            return Path, value.absolute().parts
        return NotImplemented


def _pipeline(stages: tuple[Stage, ...], description: dict[str, Any], version: str) -> Pipeline:
    """Provenance names one version and one set of checksums, so every worker must have those."""
    pipeline = Pipeline(stages, description["name"])
    if (pipeline.describe(), __version__) != (description, version):
        raise UsageError("their obpipe version, rules or models differ from those here")
    return pipeline


def _stage(kind: type[Stage], settings: dict[str, Any]) -> Stage:
    return kind(**settings)


def _shipped(*parts: str) -> Path:
    return RESOURCES.joinpath(*parts)
