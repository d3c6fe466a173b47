"""An editor's decisions to undo applications, as the review page saves them."""

import hashlib
import json
import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from obpipe.derivation import Declined, SentenceDerivation
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.files import read_bytes
from obpipe.records import Record

FORMAT = "obpipe-decisions-1"
SUFFIX = ".decisions.json"
REASON = "undone in review"

log = logging.getLogger("obpipe")


class Step(NamedTuple):
    """An application: the number of its sentence (from 1) and its index among that sentence's."""

    sentence: int
    application: int


class _File(NamedTuple):
    path: Path
    document: str
    source_sha256: str
    derivation_sha256: str
    steps: tuple[Step, ...]


def identity(doc: Document) -> Record:
    """What a decisions file says of the document that it was made for."""
    steps = [
        (each.start, each.forms, [(step.rule, step.input, step.products) for step in each.applications])
        for each in doc.derivation or ()
        if each.applications
    ]
    return {
        "format": FORMAT,
        "document": doc.name,
        "source_sha256": doc.checksum(),
        "derivation_sha256": hashlib.sha256(json.dumps(steps).encode()).hexdigest(),
    }


@dataclass(frozen=True)
class Decisions:
    """A decisions file, which must fit any document it is applied to, or a folder of them."""

    files: tuple[_File, ...]
    is_folder: bool

    @classmethod
    def load(cls, path: str | Path) -> Self:
        is_folder = Path(path).is_dir()
        # A browser saves a second copy as "name.decisions (1).json".
        paths = sorted(Path(path).rglob("*.decisions*.json")) if is_folder else [Path(path)]
        if not paths:
            raise InputError(f"{path}: holds no file named *{SUFFIX}")
        return cls(tuple(map(_read, paths)), is_folder)

    def apply(self, doc: Document) -> None:
        """Undo what was decided for this document. A folder need not have a file for it."""
        source = doc.checksum()
        fitting = [file for file in self.files if file.source_sha256 == source or not self.is_folder]
        if len(fitting) > 1:
            raise InputError(f"{fitting[0].path} and {fitting[1].path} are both for {doc.name}; keep one")
        # Otherwise, mending one typo would bring back every split that the editor undid, with no word said.
        for file in () if fitting else self.files:
            if file.steps and file.document == doc.name:
                log.warning(
                    "%s: was made for another text than %s has now, so nothing is undone", file.path, doc.name
                )
        for file in fitting:
            try:
                _check_fit(doc, file)
                undo(doc, file.steps)
            except InputError as error:
                raise InputError(f"{file.path}: {error}") from error


def apply(doc: Document, path: str | Path) -> None:
    """Undo what a decisions file, or the right one of a folder, lists."""
    Decisions.load(path).apply(doc)


def undo(doc: Document, steps: Iterable[tuple[int, int]]) -> None:
    """Take applications, and all that came only of them, out of the derivation. Each is kept as declined."""
    sentences, chosen = doc.derivation or [], defaultdict(set)
    undone = []
    for number, index in sorted(set(steps)):
        if not (0 < number <= len(sentences) and 0 <= index < len(sentences[number - 1].applications)):
            raise InputError(f"sentence {number} of {doc.name or 'the text'} has no application {index}")
        chosen[number].add(index)
        undone.append(
            {**Step(number, index)._asdict(), "rule": sentences[number - 1].applications[index].rule}
        )
    if not undone:
        return
    decision = {"derivation_sha256": identity(doc)["derivation_sha256"], "undo": undone}
    doc.provenance = {**doc.provenance, "decisions": [*doc.provenance.get("decisions", ()), decision]}
    for number, indices in chosen.items():
        sentences[number - 1] = _without(sentences[number - 1], indices)


def _without(sentence: SentenceDerivation, undone: set[int]) -> SentenceDerivation:
    kept = {each.input: each for n, each in enumerate(sentence.applications) if n not in undone}
    reached, waiting = {0}, [0]
    while waiting:
        if application := kept.get(waiting.pop()):
            waiting += set(application.products) - reached
            reached.update(application.products)
    renumbered = {form: new for new, form in enumerate(sorted(reached))}
    applications = [
        replace(
            each, input=renumbered[each.input], products=tuple(renumbered[form] for form in each.products)
        )
        for each in kept.values()
        if each.input in reached
    ]
    refused = [sentence.applications[index] for index in sorted(undone)]
    declined = sentence.declined + [
        Declined(each.rule, each.trigger, each.input, REASON, each.confidence) for each in refused
    ]
    return SentenceDerivation(
        sentence.start,
        sentence.end,
        [sentence.forms[form] for form in renumbered],
        applications,
        [replace(each, input=renumbered[each.input]) for each in declined if each.input in reached],
    )


def _read(path: Path) -> _File:
    try:
        content = json.loads(read_bytes(path))
        steps = tuple(Step(each["sentence"], each["application"]) for each in content["undo"])
        if content["format"] == FORMAT and all(type(number) is int for step in steps for number in step):
            return _File(
                path,
                str(content.get("document")),
                content["source_sha256"],
                content["derivation_sha256"],
                steps,
            )
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: is not JSON ({error})") from error
    except (KeyError, TypeError):
        pass
    raise InputError(f"{path}: is not a decisions file as the review page saves them ({FORMAT})")


def _check_fit(doc: Document, file: _File) -> None:
    ours, name = identity(doc), doc.name or "this one"
    if file.source_sha256 != ours["source_sha256"]:
        raise InputError(f"was made for another text than {name}")
    if doc.derivation is None:
        raise InputError(f"{name} holds no derivation; export its saved XML, or give --decisions to simplify")
    if file.derivation_sha256 != ours["derivation_sha256"]:
        raise InputError(
            f"was made for other rewrites of {name}; use the document or settings that the page came from"
        )
