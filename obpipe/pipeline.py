"""Pipelines: stages in order, and what a rerun keeps or rebuilds."""

import dataclasses
import hashlib
import json
import logging
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.layers import Layer, Maker
from obpipe.shipped import RESOURCES
from obpipe.stages.base import DERIVATION, Stage
from obpipe.stages.registry import find_stage, make_stage, setting_names
from obpipe.version import __version__


class Pipeline:
    """A list of stages. Calling it on a document adds their layers to that document."""

    def __init__(self, stages: Sequence[Stage], name: str = "custom") -> None:
        self.name = name
        self.stages = tuple(stages)
        self._needs = _outside_needs(self.stages)
        self._steps = _joined(self.stages)

    @classmethod
    def load(cls, name_or_path: str | Path = "default", **settings: Any) -> Self:
        """Read a shipped pipeline or a TOML file. Each setting goes to every stage that has it."""
        shipped = shipped_pipelines()
        path = shipped.get(str(name_or_path), Path(name_or_path))
        if not path.is_file():
            raise UsageError(f"there is no pipeline {name_or_path}; use {', '.join(shipped)} or a TOML file")
        settings = {key: value for key, value in settings.items() if value is not None}
        try:
            stages = [_stage(table, settings, path.parent) for table in _stage_tables(path)]
            pipeline = cls(stages, path.stem)
        except UsageError as error:
            raise type(error)(f"{name_or_path}: {error}") from error
        for key in settings.keys() - {key for stage in stages for key in setting_names(type(stage))}:
            raise UsageError(f"no stage of {name_or_path} has the setting {key!r}")
        return pipeline

    def until(self, stage_name: str) -> Self:
        """This pipeline up to and including the named stage."""
        names = [stage.name for stage in self.stages]
        if stage_name not in names:
            raise UsageError(f"{self.name} has no stage {stage_name!r}; it has {', '.join(names)}")
        return type(self)(self.stages[: names.index(stage_name) + 1], self.name)

    def analysis(self) -> Self:
        """This pipeline without its rewriters."""
        return type(self)([stage for stage in self.stages if DERIVATION not in stage.provides], self.name)

    def describe(self) -> dict[str, Any]:
        """The stages, their settings and the checksums of their files, as plain JSON values."""
        return {"name": self.name, "stages": self._recipes}

    def pipe(self, documents: Iterable[Document | str] | Document) -> Iterator[Document]:
        # A string is iterable too, and would give a document for each character.
        return map(self, [documents] if isinstance(documents, str | Document) else documents)

    def __call__(self, source: Document | str) -> Document:
        if not isinstance(source, str | Document):
            raise UsageError(
                f"a pipeline takes a str or a Document, not {type(source).__name__}; "
                "obpipe.load reads a file, and pipe takes many texts"
            )
        doc = Document(source.removeprefix("\ufeff")) if isinstance(source, str) else source
        digests = {name: self._digest(layer) for name, layer in doc.layers.items()}
        for layer in self._foreign_evidence(doc, digests):
            del doc.layers[layer], digests[layer]
        for layer, stage in self._needs.items():
            if layer not in doc.layers:
                raise InputError(
                    f"{doc.name or 'the text'}: {stage} needs the layer {layer}, which the document lacks; "
                    "put a stage that provides it first"
                )
        if doc.derivation and not any(DERIVATION in step.provides for step in self._steps):
            logging.getLogger("obpipe").warning(
                "%s: its derivation is dropped, as no rewriter runs; simplify remakes it and export keeps it",
                doc.name or "the text",
            )
        doc.derivation = None
        for step in self._steps:
            if DERIVATION in step.provides:
                step(doc)
            else:
                self._bring_up_to_date(step, doc, digests)
        _drop_outdated(doc, digests)
        self.record_provenance(doc)
        return doc

    def record_provenance(self, doc: Document) -> None:
        doc.provenance = {
            "version": __version__,
            "source_sha256": doc.checksum(),
            "pipeline": self.describe(),
        }

    @cached_property
    def _recipes(self) -> list[dict[str, Any]]:
        return [_recipe(stage) for stage in self.stages]

    def _digest(self, layer: Layer) -> str:
        return layer.digest()

    def _bring_up_to_date(self, stage: Stage, doc: Document, digests: dict[str, str]) -> None:
        users = {name for name in stage.provides if name in digests and not _as_made(doc, name, digests)}
        inputs = {
            name: digests[name] for name in sorted(stage.requires | stage.uses | users) if name in digests
        }
        recipe = json.dumps(
            {**self._recipes[self.stages.index(stage)], "version": __version__, "by_line": doc.by_line}
        )
        wanted = sorted(stage.provides - users)
        makers = [doc.layers[name].maker if name in digests else None for name in wanted]
        if all(maker and (maker.settings, maker.inputs) == (recipe, inputs) for maker in makers):
            return
        for name in wanted:
            doc.layers.pop(name, None)
        untouched = dict(doc.layers)
        stage(doc)
        doc.layers.update(untouched)
        for name in wanted:
            if name not in doc.layers:
                raise UsageError(f"{stage.name} declares the layer {name} but did not add it")
            digests[name] = self._digest(doc.layers[name])
            doc.layers[name].maker = Maker(stage.name, recipe, inputs, digests[name])

    def _foreign_evidence(self, doc: Document, digests: dict[str, str]) -> list[str]:
        """Layers from another pipeline's analysis, which would leak into ours through optional inputs."""
        provided = {name for stage in self.stages for name in stage.provides}
        optional = {name for stage in self.stages for name in stage.uses} - provided - self._needs.keys()
        return [
            name
            for name, layer in doc.layers.items()
            if name in optional
            and layer.maker
            and _as_made(doc, name, digests)
            and provided & {*layer.maker.inputs}
        ]


def shipped_pipelines() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RESOURCES / "pipelines").glob("*.toml"))}


def _as_made(doc: Document, name: str, digests: dict[str, str]) -> bool:
    maker = doc.layers[name].maker
    return maker is not None and maker.digest == digests[name]


def _drop_outdated(doc: Document, digests: dict[str, str]) -> None:
    """Remove layers that some other pipeline's stage made from inputs that have changed since."""
    while outdated := [
        name
        for name, layer in doc.layers.items()
        if layer.maker
        and name in digests
        and _as_made(doc, name, digests)
        and any(digests.get(source) != digest for source, digest in layer.maker.inputs.items())
    ]:
        for name in outdated:
            del doc.layers[name], digests[name]


def _stage_tables(path: Path) -> list[dict[str, Any]]:
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise UsageError(str(error)) from error
    tables = content.pop("stage", None)
    if not isinstance(tables, list) or not all(
        isinstance(t, dict) and isinstance(t.get("name"), str) for t in tables
    ):
        raise UsageError('a pipeline is a list of [[stage]] tables, each with name = "..."')
    for key in content:
        raise UsageError(f"{key!r} stands outside every [[stage]] table")
    return tables


def _stage(table: dict[str, Any], overrides: dict[str, Any], folder: Path) -> Stage:
    kind = find_stage(table.pop("name"))
    ours = {key: value for key, value in overrides.items() if key in setting_names(kind)}
    return make_stage(kind, table, folder, ours)


def _outside_needs(stages: Sequence[Stage]) -> dict[str, str]:
    """The layers that documents must bring, each with a stage that needs it."""
    needs: dict[str, str] = {}
    for position, stage in enumerate(stages):
        provided = {layer: each.name for each in stages[:position] for layer in each.provides}
        for layer in sorted((stage.provides & {*provided, *stage.requires}) - {DERIVATION}):
            clash = f"{provided[layer]} provides" if layer in provided else "it reads"
            raise UsageError(
                f"{stage.name} would replace {layer}, which {clash}; give its layer another name"
            )
        for layer in sorted(stage.awaits.difference(provided)):
            for later in stages[position + 1 :]:
                if layer in later.provides:
                    raise UsageError(f"{stage.name} needs {layer}; put {later.name} before it")
            if layer in stage.requires:
                needs.setdefault(layer, stage.name)
    return needs


def _joined(stages: Sequence[Stage]) -> list[Stage]:
    steps: list[Stage] = []
    for stage in stages:
        if steps and (together := steps[-1].joined(stage)):
            steps[-1] = together
        else:
            steps.append(stage)
    if sum(DERIVATION in step.provides for step in steps) > 1:
        raise UsageError("rewriters work on one derivation, so they must stand next to each other")
    return steps


def _recipe(stage: Stage) -> dict[str, Any]:
    """Files go by name and checksum, so that results are the same wherever they are installed."""
    settings = {field.name: getattr(stage, field.name) for field in dataclasses.fields(stage) if field.init}
    try:
        checksums = [{"file": path.name, "sha256": _checksum(path)} for path in stage.files()]
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}") from error
    plain = json.dumps(settings, default=lambda value: value.name if isinstance(value, Path) else repr(value))
    return {"name": stage.name, "settings": json.loads(plain), "files": checksums}


def _checksum(path: Path) -> str:
    if path.is_dir():
        listing = "".join(f"{_checksum(each)}  {each.name}\n" for each in sorted(path.iterdir()))
        return hashlib.sha256(listing.encode()).hexdigest()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
