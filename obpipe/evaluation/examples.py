"""Sentences with the rewrites that people made of them, read from JSON Lines."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from obpipe.derivation import Trigger
from obpipe.errors import InputError
from obpipe.formats.files import decode, read_bytes, unpacked
from obpipe.limits import MAX_EXAMPLE_CHARACTERS

Item = TypeVar("Item")


@dataclass(frozen=True)
class Example:
    source: str
    references: tuple[str, ...]
    """Whole rewrites, each of one or more sentences."""
    parts: tuple[str, ...] = ()
    """The sentences of the first reference, where the data gives them apart."""
    signs: tuple[Trigger, ...] | None = None
    """The gold signs of the source, where the data has them."""


def read_examples(path: Path) -> list[Example]:
    examples = []
    for number, line in enumerate(read_lines(path), 1):
        try:
            if line.strip():
                examples.append(_example(json.loads(line)))
        except json.JSONDecodeError as error:
            raise InputError(
                f"{path}, line {number}: not one JSON object on one line ({error.msg})"
            ) from error
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}, line {number}: {error}") from error
    if not examples:
        raise InputError(f"{path}: there are no records")
    return examples


def read_lines(path: Path) -> list[str]:
    """The lines of a UTF-8 file, which is unpacked if its name ends in ``.gz``."""
    text = decode(unpacked(read_bytes(path), str(path)), str(path), "UTF-8", "save the file as UTF-8")
    return [line.removesuffix("\n") for line in io.StringIO(text, newline=None)]


def spread(items: Sequence[Item], limit: int | None) -> list[Item]:
    """At most ``limit`` items, evenly spaced, since files such as WikiSplit's are sorted by their text."""
    size = min(limit or len(items), len(items))
    return [items[n * len(items) // size] for n in range(size)]


def _example(record: Any) -> Example:
    if not isinstance(record, dict) or not isinstance(record.get("source"), str):
        raise ValueError('a record is an object whose "source" is a string')
    source, references, parts = record["source"], _texts(record, "references"), _texts(record, "parts")
    if not references and not parts:
        raise ValueError('the record has no "references"')
    if max(map(len, (source, *references, *parts))) > MAX_EXAMPLE_CHARACTERS:
        raise ValueError(f"a text is longer than the limit of {MAX_EXAMPLE_CHARACTERS:,} characters")
    signs = None if record.get("signs") is None else _signs(record["signs"], len(source))
    return Example(source, references or (" ".join(parts),), parts, signs)


def _texts(record: dict[str, Any], key: str) -> tuple[str, ...]:
    texts = record.get(key) or []
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise ValueError(f'"{key}" must be a list of strings')
    return tuple(texts)


def _signs(values: Any, length: int) -> tuple[Trigger, ...]:
    signs = []
    for value in values if isinstance(values, list) else [None]:
        match value:
            case {"start": int(start), "end": int(end), "tag": str(tag)} if 0 <= start < end <= length:
                signs.append(Trigger(start, end, tag))
            case _:
                raise ValueError('"signs" must list objects with a tag, and a start and end in the source')
    return tuple(sorted(signs))
