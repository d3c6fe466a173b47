"""Feature values as GATE XML has them, a Java class and a text, and their Python counterparts."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from obpipe.annotations import JavaValue
from obpipe.errors import InputError, OutputError
from obpipe.formats.xml_parsing import Element, parse_xml
from obpipe.formats.xml_writing import escape_text

STRING = "java.lang.String"
WRAPPER = "gate.corpora.ObjectWrapper"

_MOST_COPIED_VALUES = 1_000_000


def _boolean(text: str) -> bool:
    return text.lower() == "true"


def _finite(text: str) -> float | str:
    """JSON has no infinity and no NaN."""
    return float(text) if math.isfinite(float(text)) else text


# For each class, its tag in XStream's XML and how its text is read.
_SCALARS: dict[str, tuple[str, Callable[[str], Any]]] = {
    STRING: ("string", str),
    "java.lang.Boolean": ("boolean", _boolean),
    "java.lang.Byte": ("byte", int),
    "java.lang.Short": ("short", int),
    "java.lang.Integer": ("int", int),
    "java.lang.Long": ("long", int),
    "java.math.BigInteger": ("big-int", int),
    "java.lang.Float": ("float", _finite),
    "java.lang.Double": ("double", _finite),
    "java.math.BigDecimal": ("big-decimal", _finite),
}
_CLASS_OF_TAG = {tag: class_name for class_name, (tag, _) in _SCALARS.items()}
_COLLECTIONS = ("List", "Set", "Vector", "Deque")
_COLLECTION_TAGS = ("list", "set", "-array", "vector")


def from_java(value: JavaValue) -> Any:
    """The Python value that would be written back as this very class and text, or else the value itself."""
    scalar = _scalar(value.class_name, value.text)
    return scalar if to_java(scalar) == value else value


def to_java(value: Any) -> JavaValue:
    if isinstance(value, JavaValue):
        return value
    if isinstance(value, list | tuple | dict):
        tag, content = _xstream(value)
        xml = f"<?xml version='1.1'?><{WRAPPER}><value class=\"{tag}\">{content}</value></{WRAPPER}>"
        return JavaValue(WRAPPER, xml)
    if isinstance(value, str):
        return JavaValue(STRING, value)
    if isinstance(value, bool):
        return JavaValue("java.lang.Boolean", str(value).lower())
    if isinstance(value, int):
        fits = [bits for bits in (32, 64) if -(2 ** (bits - 1)) <= value < 2 ** (bits - 1)]
        return JavaValue(
            ("java.math.BigInteger", "java.lang.Long", "java.lang.Integer")[len(fits)], str(value)
        )
    if not isinstance(value, float):
        raise OutputError(f"a feature of the type {type(value).__name__} cannot be saved")
    if math.isfinite(value):
        # GATE itself holds JSON's fractions in this class, and gatenlp reads no other.
        return JavaValue("java.math.BigDecimal", repr(float(value)))
    return JavaValue("java.lang.Double", repr(value).replace("inf", "Infinity").replace("nan", "NaN"))


def plain(value: Any) -> Any:
    """The nearest JSON value. An object of a class that has no such counterpart gives its text."""
    if not isinstance(value, JavaValue):
        return value
    if value.class_name == WRAPPER:
        with suppress(InputError, ValueError, RecursionError):
            (wrapped,) = parse_xml(value.text.encode(errors="replace"), "a feature", "UTF-8")
            return _Unwrapper().value(wrapped)
    elif value.item_class_name or value.class_name.endswith(_COLLECTIONS):
        return [_scalar(value.item_class_name or STRING, item) for item in value.text.split(";") if item]
    return _scalar(value.class_name, value.text)


def json_key(name: Any) -> str:
    """A feature's name, or a map's key, as a string. GATE's null key stands for the default set, ``""``."""
    key = plain(name)
    return "" if key is None else str(key).lower() if isinstance(key, bool) else str(key)


def _scalar(class_name: str, text: str) -> Any:
    """Like GATE, this takes text that its class rejects as a string."""
    try:
        return _SCALARS.get(class_name, _SCALARS[STRING])[1](text)
    except ValueError:
        return text


def _xstream(value: Any) -> tuple[str, str]:
    """The tag and the content of a value's element."""
    if isinstance(value, dict):
        entries = [f"<entry>{_element(key)}{_element(each)}</entry>" for key, each in value.items()]
        return "linked-hash-map", "".join(entries)
    if isinstance(value, list | tuple):
        return "list", "".join(map(_element, value))
    java = to_java(value)
    return _SCALARS.get(java.class_name, _SCALARS[STRING])[0], escape_text(java.text)


def _element(value: Any) -> str:
    if value is None:
        return "<null/>"
    tag, content = _xstream(value)
    return f"<{tag}>{content}</{tag}>"


class _Unwrapper:
    """Reads XStream's XML. References can multiply its values, so those are counted."""

    def __init__(self) -> None:
        self._values_left = _MOST_COPIED_VALUES

    def value(self, element: Element) -> Any:
        self._values_left -= 1
        if self._values_left < 0:
            raise ValueError("too many values")
        if (path := element.get("reference")) is not None:
            return self.value(_referred_to(element, path))
        tag, children = str(element.get("class", element.tag)), list(element.iterchildren("*"))
        if tag == "null":
            return None
        if tag.endswith("map") and all(child.tag == "entry" for child in children):
            return {json_key(self.value(key)): self.value(each) for key, each in children}
        if tag.endswith(_COLLECTION_TAGS) and not (element.text or "").strip():
            return [self.value(child) for child in children]
        if children:
            raise ValueError("an object of some other class")
        return _scalar(_CLASS_OF_TAG.get(tag, STRING), element.text or "")


def _referred_to(element: Element, path: str) -> Element:
    for step in path.split("/"):
        tag, _, place = step.removesuffix("]").partition("[")
        nearby = [element.getparent()] if tag == ".." else [each for each in element if each.tag == tag]
        (element,) = nearby[int(place or 1) - 1 :][:1]
        if element is None:
            raise ValueError("a reference above the root")
    return element
