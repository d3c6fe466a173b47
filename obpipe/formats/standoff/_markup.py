"""What all parts of the format share: the schema, and strings that hold any character."""

import re
from functools import cache

from lxml import etree

from obpipe.errors import InputError
from obpipe.formats.xml_parsing import Element
from obpipe.formats.xml_writing import FORBIDDEN, escape_attribute, escape_text
from obpipe.shipped import SCHEMAS

VERSION = "1"

# Outside the text, where offsets do not matter, a forbidden character is written as in Office Open XML.
_NEEDS_CODE = re.compile(f"{FORBIDDEN.pattern}|_(?=x[0-9A-F]{{4}})")
_CODE = re.compile("_x([0-9A-F]{4})_")


def content(text: str) -> str:
    return escape_text(_encoded(text))


def attributes(**values: object) -> str:
    """Each value that is not ``None`` as an attribute, with hyphens for the underscores in its name."""
    return "".join(
        [
            f' {name.replace("_", "-")}="{value if type(value) is int else quoted(str(value))}"'
            for name, value in values.items()
            if value is not None
        ]
    )


def quoted(text: str) -> str:
    return escape_attribute(_encoded(text))


def decoded(text: str | None) -> str:
    if not text or "_x" not in text:
        return text or ""
    return _CODE.sub(lambda match: chr(int(match[1], 16)), text)


def check_schema(root: Element, name: str) -> None:
    schema = _schema()
    if not schema.validate(root):
        error = schema.error_log[0]
        cause = " ".join(error.message.split())[:300]
        raise InputError(f"{name}, line {error.line}: not valid obpipe XML: {cause}")


@cache
def _schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring((SCHEMAS / f"obpipe-{VERSION}.xsd").read_bytes()))


def _encoded(text: str) -> str:
    return _NEEDS_CODE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
