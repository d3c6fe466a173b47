"""What the elements of a vocabulary mean for sentences, as ``resources/markup.toml`` lists it."""

import tomllib
from collections.abc import Container, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from obpipe.annotations import Annotation
from obpipe.formats.inline.syntax import SET
from obpipe.markup import local_type
from obpipe.shipped import RESOURCES

NAMESPACES = {"tei": "http://www.tei-c.org/ns/1.0", "xhtml": "http://www.w3.org/1999/xhtml"}

_BY_NAMESPACE = {uri: name for name, uri in NAMESPACES.items()}
_BY_ROOT = {"tei": "tei", "tei.2": "tei", "teicorpus": "tei", "html": "xhtml"}
_JATS_ROOTS = ("article", "book", "book-part-wrapper")
_JATS_PARTS = ("front", "body", "book-meta", "book-body")


class Role(StrEnum):
    PARAGRAPH = "paragraph"
    HEADING = "heading"
    ITEM = "item"
    INLINE = "inline"
    WORD = "word"
    PASSAGE = "passage"
    ATOM = "atom"
    MARKER = "marker"
    ASIDE = "aside"
    CITATION = "citation"
    POSSIBLE_MARKER = "possible-marker"
    BREAK = "break"
    LINE_BREAK = "line-break"


@dataclass(frozen=True)
class Template:
    """How a vocabulary marks one of our annotations."""

    element: str
    attributes: Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    name: str
    roles: Mapping[str, Role]
    conditions: Mapping[tuple[str, str, str], Role]
    """Roles by element name, attribute name and one value of that attribute."""
    templates: Mapping[str, Template]
    """By the name of the layer."""
    part: str
    """The vocabulary's own attribute for the initial, medial and final parts of a broken element."""

    def role(self, name: str, attributes: Mapping[str, object]) -> Role | None:
        """``None`` for an unlisted element. One that we wrote for another set is no part of the layout."""
        if SET in attributes:
            return Role.INLINE
        role = self.roles.get(name)
        if self.conditions and role is not Role.WORD:
            for attribute, values in attributes.items():
                local = attribute.rpartition(":")[2]
                for value in str(values).lower().split():
                    for key in ((name, local, value), ("*", local, value)):
                        if key in self.conditions:
                            return self.conditions[key]
        return role


def vocabulary_from(element: Annotation, children: Container[str]) -> Vocabulary | None:
    """The vocabulary that begins at an element, if its namespace, name or children show one."""
    prefix, name = element.type.rpartition(":")[0], local_type(element).lower()
    namespace = element.features.get(f"xmlns:{prefix}" if prefix else "xmlns", "")
    found = _BY_NAMESPACE.get(namespace) or _BY_ROOT.get(name)
    if not found and name in _JATS_ROOTS and any(part in children for part in _JATS_PARTS):
        found = "jats"
    if not found and (name == "s" or "s" in children) and ("s1" in children or "s2" in children):
        found = "triplets"
    return vocabulary(found) if found else None


@cache
def vocabulary(name: str = "generic") -> Vocabulary:
    generic, own = _tables()["generic"], _tables()[name]
    listed = {
        entry: Role(role)
        for table in (generic, own)
        for role, entries in table["roles"].items()
        for entry in entries.split()
    }
    conditions = {}
    for entry, role in listed.items():
        if "@" in entry:
            element, attribute, value = entry.replace("=", "@").split("@")
            conditions[element, attribute, value] = role
    settings = generic | own
    templates = {
        layer: Template(settings[layer.lower()]["element"], settings[layer.lower()].get("attributes", {}))
        for layer in ("Sentence", "Sign")
    }
    return Vocabulary(name, listed, conditions, templates, settings["part"])


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "markup.toml").read_text(encoding="utf-8"))
