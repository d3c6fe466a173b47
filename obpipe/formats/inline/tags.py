"""Spelling annotations as tags. What no name or attribute can hold goes into obpipe's own attributes."""

import json
import re
from functools import lru_cache
from typing import Any

from obpipe.annotations import Annotation
from obpipe.formats.inline import syntax
from obpipe.formats.java_values import plain
from obpipe.formats.xml_writing import FORBIDDEN
from obpipe.markup import COMMENT, DOCTYPE, INSTRUCTION, PARENT, SOURCE_END, SOURCE_ID, SOURCE_START

# XML 1.0, productions 4 and 4a, without the colon.
_START = (
    "A-Z_a-z\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u0370-\u037d\u037f-\u1fff\u200c\u200d\u2070-\u218f\u2c00-\u2fef"
    "\u3001-\ud7ff\uf900-\ufdcf\ufdf0-\ufffd\U00010000-\U000effff"
)
_PLAIN_NAME = f"[{_START}][{_START}.0-9\xb7\u0300-\u036f\u203f\u2040-]*"
_NAME = re.compile(f"(?:({_PLAIN_NAME}):)?{_PLAIN_NAME}")
_NOT_ATTRIBUTES = frozenset({PARENT, SOURCE_ID, SOURCE_START, SOURCE_END})
_ANY_ELEMENT = "annotation"

Prefixes = frozenset[str]
NO_PREFIXES: Prefixes = frozenset({""})
PREDEFINED: Prefixes = NO_PREFIXES | {"xml", "xmlns"}


def in_scope(element: Annotation, outer: Prefixes) -> Prefixes:
    """The namespace prefixes that are bound on an element."""
    declared = [name[6:] for name in element.features if isinstance(name, str) and name[:6] == "xmlns:"]
    return outer.union(declared) if declared else outer


@lru_cache(maxsize=4096)
def is_name(name: str, prefixes: Prefixes) -> bool:
    match = _NAME.fullmatch(name)
    return match is not None and (match[1] or "") in prefixes


def spelled(annotation: Annotation, prefixes: Prefixes, is_markup: bool) -> tuple[str, dict[str, str]]:
    """The name and attributes. Only the file's own markup may declare namespaces."""
    attributes, others = {}, {}
    for name, value in annotation.features.items():
        if is_markup and name in _NOT_ATTRIBUTES:
            continue
        fits = isinstance(name, str) and is_name(name, prefixes) and (is_markup or name != "xmlns")
        if fits and isinstance(value, str) and not FORBIDDEN.search(value):
            attributes[name] = value
        else:
            others[name] = value
    if others:
        attributes[syntax.FEATURES] = as_json(others)
    if is_name(annotation.type, prefixes):
        return annotation.type, attributes
    return _ANY_ELEMENT, {syntax.TYPE: annotation.type, **attributes}


def as_json(features: dict[Any, Any]) -> str:
    return json.dumps({str(plain(name)): plain(value) for name, value in features.items()}, default=str)


def remark(annotation: Annotation, before_root: bool) -> str | None:
    """The comment, processing instruction or DOCTYPE that an annotation stands for, if it is a sound one."""
    text, target = annotation.features.get("text"), annotation.features.get("target")
    if annotation.start < annotation.end or not isinstance(text, str) or FORBIDDEN.search(text):
        return None
    if annotation.type == COMMENT and "--" not in f"{text}-":
        return f"<!--{text}-->"
    if annotation.type == INSTRUCTION and is_name(str(target), NO_PREFIXES) and "?>" not in text:
        return f"<?{target} {text}?>" if text else f"<?{target}?>"
    if annotation.type == DOCTYPE and before_root and syntax.DOCTYPE_DECLARATION.fullmatch(text):
        return text
    return None
