"""Reading and writing documents.

A format is a module, imported only when used, with ``read(data, name, encoding) -> Document`` or
``write(doc)``, which gives one string or, where the result can be very large, its parts in turn.
"""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.formats.adoption import ADOPTABLE, adopt
from obpipe.formats.checks import warn_of_stray_sign_tags
from obpipe.formats.files import read_bytes, unpacked, write_atomically

__all__ = [
    "ADOPTABLE",
    "INPUT_SUFFIXES",
    "READERS",
    "SUFFIXES",
    "VIEWS",
    "WRITERS",
    "adopt",
    "format_of",
    "formats_written_as",
    "is_office_file",
    "load",
    "read",
    "render",
    "render_parts",
    "save",
    "write_atomically",
]

READERS = {"text": "plain_text", "xml": "standoff", "gate": "gate", "bdoc": "bdoc", "inline": "inline"}
WRITERS = {
    "text": "text",
    "jsonl": "jsonl",
    "xml": "standoff",
    "gate": "gate",
    "bdoc": "bdoc",
    "inline": "inline",
    "html": "html",
}
SUFFIXES = {
    "text": ".txt",
    "jsonl": ".jsonl",
    "xml": ".xml",
    "gate": ".xml",
    "bdoc": ".bdocjs",
    "inline": ".xml",
    "html": ".html",
}
"""The extension that each format is written with."""
INPUT_SUFFIXES = {
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".xml", ".tei", ".nxml", ".jats", ".xhtml", ".html", ".htm"), "xml"),
    **dict.fromkeys((".bdocjs", ".bdocjson"), "bdoc"),
}
"""What each extension is read as, with or without ``.gz``. Among XML files the root element decides."""
VIEWS = ("source", "simplified")

_OTHER_SUFFIXES = {
    "text": (".text",),
    "bdoc": (".bdocjson",),
    "inline": (".tei", ".nxml", ".jats", ".xhtml"),
    "html": (".htm",),
}
_OFFICE_SUFFIXES = (".doc", ".docx", ".epub", ".odt", ".pages", ".pdf", ".rtf", ".xlsx")
_XML_ROOTS = {"obpipe": "xml", "GateDocument": "gate"}
_FORMATS_WITH_VIEWS = ("xml", "gate", "bdoc", "inline")


def load(
    path: str | Path,
    format: str | None = None,
    encoding: str | None = None,
    lines: bool = False,
    content: str | None = None,
) -> Document:
    """Read a file. ``lines`` makes each line end a sentence; the XPath ``content`` picks inline prose."""
    doc = read(read_bytes(Path(path)), str(path), format, encoding, lines, content)
    return warn_of_stray_sign_tags(doc, str(path))


def read(
    data: bytes,
    name: str,
    format: str | None = None,
    encoding: str | None = None,
    lines: bool = False,
    content: str | None = None,
) -> Document:
    """Read the bytes of a file called ``name``, which messages quote and whose extension counts."""
    data = unpacked(data, name)
    format = format or format_of(name) or _likely_format(data, name)
    if format == "xml":
        from obpipe.formats.xml_parsing import root_name

        format = _XML_ROOTS.get(root_name(data, name, encoding), "inline")
    options = {"content": content} if content and format == "inline" else {}
    reader = import_module(_module(READERS, format, "read"))
    doc: Document = reader.read(data, name, encoding, **options)
    doc.name = doc.name if doc.name not in ("", name) else Path(name).name
    doc.by_line |= lines
    return doc


def format_of(name: str | Path) -> str | None:
    """The format that a file's extension stands for, if it is one of ``INPUT_SUFFIXES``."""
    return INPUT_SUFFIXES.get(_suffix(name))


def formats_written_as(name: str | Path) -> list[str]:
    """The formats that a file with this extension may be expected to hold, the likeliest first."""
    suffix = _suffix(name)
    return [to for to in SUFFIXES if suffix == SUFFIXES[to] or suffix in _OTHER_SUFFIXES.get(to, ())]


def is_office_file(name: str | Path) -> bool:
    return _suffix(name) in _OFFICE_SUFFIXES


def render(doc: Document, to: str, view: str | None = None) -> str:
    """The document in the format ``to``: the source with its layers, or the ``simplified`` view."""
    return "".join(render_parts(doc, to, view))


def render_parts(doc: Document, to: str, view: str | None = None) -> Iterable[str]:
    """What ``render`` gives, in parts that need not all be in memory at once."""
    writer = import_module(_module(WRITERS, to, "write"))
    if view not in (None, *VIEWS):
        raise UsageError(f"there is no view {view!r}; use {' or '.join(VIEWS)}")
    if view == "source" and to == "text":
        return (doc.text,)
    if view == "simplified" and to in _FORMATS_WITH_VIEWS:
        doc = import_module("obpipe.views").simplified(doc)
    written: str | Iterable[str] = writer.write(doc)
    return (written,) if isinstance(written, str) else written


def save(doc: Document, path: str | Path, to: str | None = None, view: str | None = None) -> None:
    """Write a file atomically. Without ``to`` the extension decides, and ``.xml`` is obpipe's own."""
    to = to or next(iter(formats_written_as(path)), None)
    if to is None:
        raise UsageError(f"{path}: the extension names no format; choose one of {', '.join(WRITERS)}")
    write_atomically(path, render_parts(doc, to, view))


def _likely_format(data: bytes, name: str) -> str:
    """For a file that was asked for by name, or standard input, where no extension is sure to be ours."""
    if is_office_file(name):
        raise InputError(f"{name}: obpipe cannot read {_suffix(name)} files; save it as plain text in UTF-8")
    if _suffix(name) == ".jsonl" or data.startswith(b'{"doc":'):
        raise InputError(f"{name}: jsonl is an output format only; --to xml saves what obpipe can read back")
    if _suffix(name) == ".json":
        return "bdoc"
    return "xml" if data.startswith((b"<?xml", b"\xef\xbb\xbf<?xml")) else "text"


def _suffix(name: str | Path) -> str:
    return Path(str(name).lower().removesuffix(".gz")).suffix


def _module(table: dict[str, str], format: str, verb: str) -> str:
    if format not in table:
        raise UsageError(f"obpipe cannot {verb} {format!r}; it can {verb} {', '.join(table)}")
    return f"{__name__}.{table[format]}"
