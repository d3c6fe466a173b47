"""The one place where XML is parsed: nothing outside the file is ever read, and limits hold."""

import codecs
import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any, TypeAlias

from lxml import etree

from obpipe import limits
from obpipe.errors import InputError, UsageError
from obpipe.formats.files import decode

Element: TypeAlias = etree._Element

# How a file that is no superset of ASCII begins (XML 1.0, appendix F).
_SIGNATURES = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
    b"<\0": "UTF-16-LE",
    b"\0<": "UTF-16-BE",
}
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)""")
_REFERENCE = (
    rb"&(?:(?!(?:amp|lt|gt|quot|apos);)(\w+)"
    rb"|#(x0*[dD][89abAB][0-9a-fA-F]{2}|5[56]\d{3});&#(x0*[dD][c-fC-F][0-9a-fA-F]{2}|5[67]\d{3}));"
)
_REFERENCE_OR_LITERAL = re.compile(
    _REFERENCE + rb"|<!\[CDATA\[.*?(?:]]>|\Z)|<!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z)", re.DOTALL
)
_INTERNAL_SUBSET = re.compile(rb"<!DOCTYPE[^<>\[]*\[.*?(?:]\s*>|\Z)", re.DOTALL)
_ROOT = re.compile(rb"(?:\s+|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)
_CHUNK_BYTES = 1 << 16
"""The tree of so much XML stays in the processor's cache until it has been read."""
_LONGEST_ORDINARY_TEXT = 10_000_000
"""Only ``huge_tree`` lets libxml2 read a longer text node. That lifts its depth limit, but no other."""


def parse_xml(data: bytes, name: str, encoding: str | None = None, **options: bool) -> Element:
    """The root element, with entities expanded. ``options`` go to the parser of lxml."""
    prepared = _prepared(data, name, encoding)
    is_huge = len(prepared) > _LONGEST_ORDINARY_TEXT
    try:
        root = etree.fromstring(prepared, _sealed(etree.XMLParser, huge_tree=is_huge, **options))
    except etree.XMLSyntaxError as error:
        raise _explained(error, data, name) from error
    for element in root.xpath(f"({'/*' * (limits.MAX_XML_DEPTH + 1)})[1]") if is_huge else ():
        raise error_at(element, name, _too_deep())
    return root


def growing_xml(data: bytes, name: str, encoding: str | None = None) -> Iterator[tuple[Element, bool]]:
    """The root element again and again as it fills, each time with whether it is complete.

    The caller keeps memory flat by deleting the elements that it has finished with.
    """
    prepared = _prepared(data, name, encoding)
    tag = f"{{*}}{root_name(data, name, encoding)}"
    parser = _sealed(
        etree.XMLPullParser, events=("start",), tag=tag, remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = None
    try:
        for start in range(0, len(prepared), _CHUNK_BYTES):
            parser.feed(prepared[start : start + _CHUNK_BYTES])
            for _, element in parser.read_events():
                root = element if root is None else root
            if root is not None:
                yield root, False
        yield parser.close(), True
    except etree.XMLSyntaxError as error:
        raise _explained(error, data, name) from error


def root_name(data: bytes, name: str, encoding: str | None = None) -> str:
    """The local name of the root element, found without parsing; empty if the file shows none."""
    root = _ROOT.match(as_utf8(data, name, encoding))
    return root[1].decode() if root else ""


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def error_at(element: Element, name: str, cause: str) -> InputError:
    return InputError(f"{name}, line {element.sourceline}: {cause}")


class _NothingOutside(etree.Resolver):  # type: ignore[misc]
    """Answers each request for a DTD with an empty one, before libxml2 can look for it."""

    def resolve(self, url: str, public_id: str, context: Any) -> Any:
        return self.resolve_string(" ", context)


def _sealed(kind: Any, **options: Any) -> Any:
    parser = kind(
        encoding="UTF-8", resolve_entities="internal", no_network=True, collect_ids=False, **options
    )
    parser.resolvers.add(_NothingOutside())
    return parser


def _prepared(data: bytes, name: str, encoding: str | None) -> bytes:
    """The file as UTF-8 that needs no DTD, with its lines where they were."""
    data = as_utf8(data, name, encoding)
    if data[:1].isspace() and data[:1024].lstrip().startswith(b"<?xml"):
        space, declaration, rest = re.split(rb"(<\?xml[^>]*>?)", data, maxsplit=1)
        data = declaration + space + rest
    if not data or data.isspace():
        raise InputError(f"{name}: the file is empty, so it is not XML")
    declared: set[bytes] = set()
    if subset := _INTERNAL_SUBSET.search(data, 0, 1 << 20):
        declared = set(re.findall(rb"<!ENTITY\s+(\w+)", subset[0]))
        # Parameter entities pull in parts of a DTD, most often the standard character entities.
        alone = re.sub(rb"%[\w.-]+;", b"", subset[0])
        data = data[: subset.start()] + alone + data[subset.end() :]
    if re.search(_REFERENCE, data):
        data = _REFERENCE_OR_LITERAL.sub(lambda match: _numeric(match, declared), data)
    return data


def as_utf8(data: bytes, name: str, encoding: str | None) -> bytes:
    marked = next((each for mark, each in _SIGNATURES.items() if data.startswith(mark)), None)
    declaration = _DECLARED_ENCODING.match(data)
    chosen = marked or encoding or (declaration[1].decode() if declaration else "UTF-8")
    if chosen.upper() == "UTF-8":
        return data.removeprefix(codecs.BOM_UTF8)
    try:
        return decode(data, name, chosen).encode(errors="surrogatepass")
    except UsageError as error:
        if chosen == encoding:
            raise
        raise InputError(f"{error}; name the right one with --encoding") from error


def _numeric(match: re.Match[bytes], declared: set[bytes]) -> bytes:
    """A standard named entity, or a pair of surrogate references, as ordinary character references."""
    entity, *halves = match.groups()
    if entity and entity not in declared:
        characters = html5.get(f"{entity.decode()};", "")
        return b"".join(b"&#%d;" % ord(character) for character in characters) or match[0]
    if halves[0]:
        high, low = (int(half[1:], 16) if half.startswith(b"x") else int(half) for half in halves)
        if 0xD800 <= high < 0xDC00 <= low < 0xE000:
            return b"&#%d;" % (0x10000 + ((high - 0xD800) << 10) + low - 0xDC00)
    return match[0]


def _explained(error: etree.XMLSyntaxError, data: bytes, name: str) -> InputError:
    detail = " ".join(re.sub(r", line \d+, column \d+$", "", error.msg or "").split())[:200]
    if error.code == etree.ErrorTypes.ERR_INVALID_ENCODING:
        cause = "bytes that are not valid UTF-8; name the file's true encoding with --encoding"
    elif "Excessive depth" in detail:
        cause = _too_deep()
    elif "amplification" in detail:
        cause = f"entities expand to more than the limit of {limits.MAX_ENTITY_EXPANSION} times the file"
    elif re.match("Entity '.*' not defined", detail):
        cause = f"{detail} in the file itself; DTDs and external entities are never read"
    elif name.lower().removesuffix(".gz").endswith((".html", ".htm")):
        cause = f"not well-formed XML: {detail}; HTML must be XHTML, so convert it or save it as plain text"
    elif "Premature end" in detail or not data[-1024:].rstrip(b" \t\r\n\0").endswith(b">"):
        cause = f"not well-formed XML, perhaps truncated: {detail}"
    else:
        cause = f"not well-formed XML: {detail}"
    return InputError(f"{name}, line {error.lineno or 1}: {cause}")


def _too_deep() -> str:
    return f"elements nest beyond the depth limit of {limits.MAX_XML_DEPTH}"
