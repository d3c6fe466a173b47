"""Bytes in and out: the size limit, gzip, decoding and atomic writing."""

import gzip
import io
import os
import re
import zlib
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from obpipe import limits
from obpipe.errors import InputError, OutputError, UsageError

_HEAD_BYTES = 256
_STANDOFF = re.compile(rb'<obpipe |<GateDocument|\A\{\s*"(name|text|features|annotation_sets)"')
_CHUNK_BYTES = 1 << 20


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            _check_size(os.fstat(file.fileno()).st_size, file.peek(), str(path))
            return read_stream(file)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def read_stream(stream: BinaryIO | gzip.GzipFile) -> bytes:
    """All that a stream holds or, if it is over the limit, just enough to show that."""
    # One read of the limit's size would ask for that much memory, however short the stream.
    gathered = io.BytesIO()
    gathered.write(head := stream.read(_HEAD_BYTES))
    while gathered.tell() <= _limit(head) and (chunk := stream.read(_CHUNK_BYTES)):
        gathered.write(chunk)
    return gathered.getvalue()


def unpacked(data: bytes, name: str) -> bytes:
    """The content of a ``.gz`` file, or any other file as it is, provided that it is within the limit."""
    if name.lower().endswith(".gz"):
        try:
            data = read_stream(gzip.GzipFile(fileobj=io.BytesIO(data)))
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{name}: not a whole gzip file ({error})") from error
    _check_size(len(data), data, name)
    return data


def decode(data: bytes, name: str, encoding: str, remedy: str = "name its encoding with --encoding") -> str:
    """The text as given, less a leading byte-order mark."""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{name}, line {line}: cannot decode byte 0x{data[error.start]:02X} at offset {error.start}, "
            f"which is not valid {encoding}; {remedy}"
        ) from error
    except (LookupError, ValueError) as error:
        raise UsageError(f"{name}: {encoding!r} is not a known text encoding") from error


def write_atomically(path: str | Path, text: str | bytes | Iterable[str]) -> None:
    """Write UTF-8, gzipped if the name says so. The file appears whole or not at all."""
    target = Path(os.path.realpath(path))
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A device or pipe, such as /dev/stdout, has to be written to and not replaced.
            _write(Path(path), text, zipped=False)
        else:
            _replace(target, text)
    except OSError as error:
        raise OutputError(f"{path}: {error.strerror}") from error
    except UnicodeEncodeError as error:
        raise OutputError(f"{path}: the text has a lone surrogate, which only xml and bdoc hold") from error


def _replace(target: Path, text: str | bytes | Iterable[str]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".obpipe-{os.urandom(8).hex()}.part")
    try:
        _write(draft, text, zipped=target.suffix.lower() == ".gz")
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _write(path: Path, text: str | bytes | Iterable[str], zipped: bool) -> None:
    with (
        path.open("wb") as file,
        gzip.GzipFile("", "wb", fileobj=file, mtime=0) if zipped else nullcontext(file) as sink,
    ):
        for part in (text,) if isinstance(text, str | bytes) else text:
            sink.write(part if isinstance(part, bytes) else part.encode())


def _limit(head: bytes) -> int:
    return limits.MAX_STANDOFF_BYTES if _STANDOFF.search(head, 0, _HEAD_BYTES) else limits.MAX_DOCUMENT_BYTES


def _check_size(size: int, head: bytes, name: str) -> None:
    if size > (limit := _limit(head)):
        raise InputError(
            f"{name}: larger than the limit of {limit // 1_000_000} MB; split it into smaller files"
        )
