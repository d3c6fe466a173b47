"""Where the results of a run go: standard output, one file or a mirrored folder."""

import hashlib
import logging
import os
import stat
import sys
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count
from pathlib import Path, PurePosixPath

from obpipe import formats
from obpipe.corpus.executors import RunError
from obpipe.corpus.inputs import STDIN, Inputs, Source, find_sources, is_folder, listed
from obpipe.corpus.journal import Journal
from obpipe.corpus.recipe import File, Recipe
from obpipe.errors import OutputError, UsageError

INDEX = "index.html"

log = logging.getLogger("obpipe")


class Destination(ABC):
    sources: Sequence[Source]

    @abstractmethod
    def write(self, file: File, parts: Iterable[str]) -> None: ...

    def already_holds(self, file: File) -> bool:
        return False

    def finish(self) -> None:  # noqa: B027
        """Called once every file has had its turn."""


def destination_for(inputs: Inputs, output: str | Path | None, recipe: Recipe, resume: bool) -> Destination:
    """Find the sources and settle every output, before any work is done."""
    inputs = listed(inputs)
    if output is None or output == STDIN:
        if resume:
            raise UsageError("--resume needs the outputs of the earlier run; name them with -o")
        return Stream(find_sources(inputs, recipe.reading), recipe)
    is_many = len(inputs) != 1 or is_folder(inputs[0])
    if is_many or is_folder(str(output)) or str(output).endswith(("/", os.sep)):
        return Folder(inputs, Path(output), recipe, resume)
    return OneFile(find_sources(inputs, recipe.reading), Path(output), recipe, resume)


class Stream(Destination):
    """Standard output. Each document starts on a new line, and texts have a blank line between them."""

    def __init__(self, sources: Sequence[Source], recipe: Recipe) -> None:
        if len(sources) > 1 and recipe.to not in ("text", "jsonl"):
            raise UsageError(
                f"{recipe.to} holds one document, not {len(sources)}; name a folder for them with -o"
            )
        if sys.stdout is None:
            raise OutputError("standard output is closed")
        self.sources = sources
        self._gap = "\n" if recipe.to == "text" and not recipe.reading.lines else ""
        self._owed = ""

    def write(self, file: File, parts: Iterable[str]) -> None:
        last = ""
        try:
            for part in filter(None, parts):
                sys.stdout.write(self._owed)
                sys.stdout.write(part)
                self._owed, last = "", part
            sys.stdout.flush()
        except BrokenPipeError:
            raise
        except OSError as error:
            raise RunError(f"standard output: {error.strerror}") from error
        if last:
            self._owed = self._gap if last.endswith("\n") else "\n" + self._gap


class _Files(Destination):
    """Outputs with names in one folder."""

    def __init__(
        self, folder: Path, names: dict[Source, str], recipe: Recipe, journal: Journal | None, resume: bool
    ) -> None:
        self.sources = list(names)
        self._folder, self._names, self._recipe = folder, names, recipe
        self._journal, self._resume = journal, resume
        self._protect_inputs(names.values())

    def write(self, file: File, parts: Iterable[str]) -> None:
        name = self._names[file.source]
        is_altered = self._resume and self._journal and self._journal.is_altered(name)
        if self._journal:
            parts = self._journal.recording(name, self._recipe.checksum, _checksum(file), parts)
        formats.write_atomically(self._folder / name, parts)
        if is_altered:
            log.warning("%s: had changed since it was written, and has been replaced", self._folder / name)

    def already_holds(self, file: File) -> bool:
        entry = self._journal.intact(self._names[file.source]) if self._journal and self._resume else None
        return entry is not None and (entry.recipe, entry.input) == (self._recipe.checksum, _checksum(file))

    def finish(self) -> None:
        if self._journal:
            self._journal.tidy()

    def _protect_inputs(self, names: Iterable[str]) -> None:
        """Files are compared by identity, which sees through links and differences of case."""
        stages = self._recipe.pipeline.stages if self._recipe.pipeline else ()
        paths = [path for stage in stages for path in stage.files()]
        paths += [file.path for file in self._recipe.decisions.files] if self._recipe.decisions else []
        resources = [Source(str(path), path.name) for path in paths]
        inputs = {_identity(source): source for source in chain(resources, self.sources)}
        for name in names:
            identity = _identity(Source(str(self._folder.absolute() / name), name))
            if identity and identity in inputs:
                raise UsageError(
                    f"{self._folder / name}: writing it would overwrite the input {inputs[identity]}; "
                    "choose another place with -o"
                )


class OneFile(_Files):
    """A journal is kept only on request, so that an ordinary run makes the one file and nothing else."""

    def __init__(self, sources: Sequence[Source], path: Path, recipe: Recipe, resume: bool) -> None:
        super().__init__(
            path.parent, {sources[0]: path.name}, recipe, Journal(path.parent) if resume else None, resume
        )
        named, held = formats.formats_written_as(path), "plain text" if recipe.to == "text" else recipe.to
        # A web page that was read as inline XML goes back under its own extension.
        is_page = recipe.to == "inline" and named == ["html"]
        if named and recipe.to not in named and not is_page:
            log.warning("%s: will hold %s; --to %s gives what its extension says", path, held, named[0])
        elif formats.is_office_file(path):
            log.warning("%s: will hold %s; obpipe cannot write what its extension says", path, held)


class Folder(_Files):
    def __init__(self, inputs: Inputs, folder: Path, recipe: Recipe, resume: bool) -> None:
        if os.access(folder, os.F_OK) and not folder.is_dir():
            raise UsageError(f"{folder}: is a file, and the outputs of several inputs need a folder")
        journal, place = Journal(folder), Path(os.path.realpath(folder))

        def is_result(path: Path, searched: Path) -> bool:
            """What an earlier run left among the inputs is no input, unless it is what the user named."""
            top = searched.resolve()
            if not place.is_relative_to(top) or not (path := top / path.relative_to(searched)).is_relative_to(
                place
            ):
                return False
            entry = journal.intact(path.relative_to(place).as_posix())
            return entry is not None and (place != top or entry.recipe == recipe.checksum)

        sources = find_sources(inputs, recipe.reading, is_result)
        reserved = [INDEX] if recipe.to == "html" else []
        super().__init__(
            folder, _mirrored(sources, formats.SUFFIXES[recipe.to], reserved), recipe, journal, resume
        )
        self._protect_inputs(reserved)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for draft in folder.rglob(".obpipe-*.part") if resume else ():
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise OutputError(f"{folder}: {error.strerror}") from error

    def finish(self) -> None:
        if self._journal and self._recipe.to == "html":
            from obpipe.review.index import write_index

            write_index(self._folder / INDEX, self._names.values())
            self._journal.claim(INDEX, self._recipe.checksum)
        super().finish()


def _mirrored(sources: Sequence[Source], suffix: str, reserved: Sequence[str]) -> dict[Source, str]:
    """``a/b.xml`` gives ``a/b.txt``. Sources that would then clash keep their own extension as well."""
    wanted = [_stem(source.name) + suffix for source in sources]
    # Case is ignored, as it is on most desktops.
    demand = Counter(name.casefold() for name in chain(reserved, wanted))
    taken = {name for name in demand if demand[name] == 1} | {*reserved}
    names = {}
    for source, name in zip(sources, wanted, strict=True):
        if demand[name.casefold()] > 1:
            first = source.name if source.name == name else source.name + suffix
            choices = chain([first], (f"{source.name}.{number}{suffix}" for number in count(2)))
            name = next(choice for choice in choices if choice.casefold() not in taken)
            taken.add(name.casefold())
        names[source] = name
    return names


def _stem(name: str) -> str:
    name = name[:-3] if name.lower().endswith(".gz") else name
    return name.removesuffix(PurePosixPath(name).suffix)


def _identity(source: Source) -> tuple[int, int] | None:
    status = source.stat()
    return (status.st_dev, status.st_ino) if status and stat.S_ISREG(status.st_mode) else None


def _checksum(file: File) -> str:
    """The name counts too, as it chooses the reader and appears in most outputs."""
    digest = hashlib.sha256(os.fsencode(file.source.name) + b"\0")
    digest.update(file.data)
    return digest.hexdigest()
