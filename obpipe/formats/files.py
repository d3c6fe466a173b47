"""Bytes in and out: the size limit, gzip, decoding and atomic writing."""

import gzip
import io
import os
import zlib
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from pathlib import Path

from obpipe import limits
from obpipe.errors import InputError, OutputError, UsageError


def read_bytes(path: Path) -> bytes:
    try:
        _check_size(path.stat().st_size, str(path))
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def unpacked(data: bytes, name: str) -> bytes:
    """The content of a ``.gz`` file, or any other file as it is, provided that it is within the limit."""
    if name.lower().endswith(".gz"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.MAX_DOCUMENT_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{name}: not a whole gzip file ({error})") from error
    _check_size(len(data), name)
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


def write_atomically(path: str | Path, text: str | Iterable[str]) -> None:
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


def _replace(target: Path, text: str | Iterable[str]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".obpipe-{os.urandom(8).hex()}.part")
    try:
        _write(draft, text, zipped=target.suffix.lower() == ".gz")
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _write(path: Path, text: str | Iterable[str], zipped: bool) -> None:
    with (
        path.open("wb") as file,
        gzip.GzipFile("", "wb", fileobj=file, mtime=0) if zipped else nullcontext(file) as sink,
    ):
        for part in (text,) if isinstance(text, str) else text:
            sink.write(part.encode())


def _check_size(size: int, name: str) -> None:
    if size > limits.MAX_DOCUMENT_BYTES:
        raise InputError(
            f"{name}: larger than the limit of {limits.MAX_DOCUMENT_BYTES // 1_000_000} MB; "
            "split it into smaller files"
        )
