"""Reading and writing documents.

A format is a module, imported only when used, with ``read(data, name, encoding) -> Document`` or
``write(doc)``, which gives one string or, where the result can be very large, its parts in turn.
"""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.formats.adoption import ADOPTABLE, adopt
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
    return read(read_bytes(Path(path)), str(path), format, encoding, lines, content)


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
    return INPUT_SUFFIXES.get(Path(str(name).lower().removesuffix(".gz")).suffix)


def render(doc: Document, to: str, view: str | None = None) -> str:
    """The document in the format ``to``: the source with its layers, or the ``simplified`` view."""
    return "".join(render_parts(doc, to, view))


def render_parts(doc: Document, to: str, view: str | None = None) -> Iterable[str]:
    """What ``render`` gives, in parts that need not all be in memory at once."""
    writer = import_module(_module(WRITERS, to, "write"))
    if view not in (None, *VIEWS):
        raise UsageError(f"there is no view {view!r}; use {' or '.join(VIEWS)}")
    if view == "simplified" and to in _FORMATS_WITH_VIEWS:
        doc = import_module("obpipe.views").simplified(doc)
    written: str | Iterable[str] = writer.write(doc)
    return (written,) if isinstance(written, str) else written


def save(doc: Document, path: str | Path, to: str | None = None, view: str | None = None) -> None:
    """Write a file atomically. Without ``to`` the extension decides, and ``.xml`` is obpipe's own."""
    suffix = Path(str(path).lower().removesuffix(".gz")).suffix
    to = to or next((format for format in SUFFIXES if SUFFIXES[format] == suffix), format_of(path))
    if to is None:
        raise UsageError(f"{path}: the extension names no format; choose one of {', '.join(WRITERS)}")
    write_atomically(path, render_parts(doc, to, view))


def _likely_format(data: bytes, name: str) -> str:
    """For a file that was asked for by name, or standard input, where no extension is sure to be ours."""
    if name.lower().removesuffix(".gz").endswith(".json"):
        return "bdoc"
    return "xml" if data.startswith((b"<?xml", b"\xef\xbb\xbf<?xml")) else "text"


def _module(table: dict[str, str], format: str, verb: str) -> str:
    if format not in table:
        raise UsageError(f"obpipe cannot {verb} {format!r}; it can {verb} {', '.join(table)}")
    return f"{__name__}.{table[format]}"
