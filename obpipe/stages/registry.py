"""Find a stage by its name, and make it from the settings in a pipeline file."""

import dataclasses
import pkgutil
import types
import typing
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from obpipe.errors import UsageError
from obpipe.stages.base import Stage

BUILT_IN = {
    "tokeniser": "obpipe.stages.tokeniser:Tokeniser",
    "parser": "obpipe.stages.parser:Parser",
    "brill-tagger": "obpipe.stages.brill:BrillTagger",
    "sign-tagger": "obpipe.stages.sign_tagger:SignTagger",
    "chunker": "obpipe.stages.chunker:Chunker",
    "split-finder": "obpipe.stages.split_finder:SplitFinder",
    "cev-rewriter": "obpipe.stages.rewriter:CevRewriter",
    "ssev-rewriter": "obpipe.stages.rewriter:SsevRewriter",
    "phrase-rewriter": "obpipe.stages.rewriter:PhraseRewriter",
    "gazetteer": "obpipe.stages.gazetteer:Gazetteer",
    "pattern-annotator": "obpipe.stages.pattern_annotator:PatternAnnotator",
}
ENTRY_POINT_GROUP = "obpipe.stages"


def find_stage(name: str) -> type[Stage]:
    """The stage with this built-in name, ``module:Class`` import path or entry-point name."""
    path = name if ":" in name else BUILT_IN.get(name) or _entry_point(name)
    try:
        found = pkgutil.resolve_name(path)
    except (ImportError, AttributeError, ValueError) as error:
        raise UsageError(f"cannot import the stage {name}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, Stage)):
        raise UsageError(f"{name} is not a subclass of obpipe.stages.base.Stage")
    return found


def setting_names(kind: type[Stage]) -> set[str]:
    return {field.name for field in dataclasses.fields(kind) if field.init}


def make_stage(
    kind: type[Stage], settings: Mapping[str, Any], folder: Path, overrides: Mapping[str, Any]
) -> Stage:
    """Check settings against the stage's fields. Paths start from ``folder``, except in ``overrides``."""
    known, hints = setting_names(kind), typing.get_type_hints(kind)
    values = {}
    for key, value in {**settings, **overrides}.items():
        if key not in known:
            raise UsageError(
                f"{kind.name} has no setting {key!r}; it has {', '.join(sorted(known)) or 'none'}"
            )
        try:
            values[key] = _converted(value, hints[key], Path() if key in overrides else folder)
        except TypeError as error:
            raise UsageError(f"{kind.name}: {key} must be {error}, not {value!r}") from None
    try:
        return kind(**values)
    except TypeError as error:
        raise UsageError(f"{kind.name}: {error}") from error


def _entry_point(name: str) -> str:
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP, name=name):
        return entry.value
    raise UsageError(f"there is no stage {name!r}; use one of {', '.join(BUILT_IN)}, or module:Class")


def _converted(value: Any, hint: Any, folder: Path) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union) and arguments[1:] == (type(None),):
        return None if value is None else _converted(value, arguments[0], folder)
    if origin is tuple:
        items = value if isinstance(value, list | tuple) else [value]
        return tuple(_converted(item, arguments[0], folder) for item in items)
    if hint is Path and isinstance(value, str | Path):
        return folder / value
    if hint is float and type(value) is int:
        return float(value)
    if hint in (str, int, float, bool, Path) and type(value) is not hint:
        raise TypeError(
            {str: "text", int: "a whole number", float: "a number", bool: "true or false"}.get(hint, "a path")
        )
    return value
