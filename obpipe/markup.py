"""What annotations need, beyond a span and features, to stand for the nodes of an XML file.

Such names begin with ``#``, which the name of no element or attribute can.
"""

from obpipe.annotations import Annotation

COMMENT = "#comment"
INSTRUCTION = "#instruction"
DOCTYPE = "#doctype"

PARENT = "#parent"
"""The id of the element that holds an empty node, which offsets alone cannot tell."""
SOURCE_ID = "#source_id"
SOURCE_START = "#source_start"
SOURCE_END = "#source_end"
"""With the two above, where an annotation of the simplified view stands in the source."""

ID_ATTRIBUTES = ("xml:id", "id", "ID")

ANALYSIS_LAYERS = frozenset({"Sentence", "Token", "Pos", "Parse", "ParserTag", "Gap", "Sign", "Chunk"})
"""Layers that describe the grammar of the source, and so neither follow words nor become elements."""

_CLASS_ATTRIBUTES = {"seg": "type", "named-content": "content-type", "span": "class"}


def local_type(annotation: Annotation) -> str:
    """The type without its namespace prefix."""
    return annotation.type.rpartition(":")[2]


def document_order(annotation: Annotation) -> int:
    """Of two elements with the same span, the one with the lower number holds the other."""
    number = annotation.features.get(SOURCE_ID, annotation.id)
    return number if isinstance(number, int) else 0


def is_sentence(annotation: Annotation) -> bool:
    return local_type(annotation).lower() in ("s", "sentence") or is_classed_as(annotation, "sentence")


def is_classed_as(annotation: Annotation, word: str) -> bool:
    """Whether a general-purpose element of TEI, JATS or XHTML says that it is a sentence or a sign."""
    attribute = _CLASS_ATTRIBUTES.get(local_type(annotation))
    return attribute is not None and word in str(annotation.features.get(attribute, "")).split()


def is_inside_word(annotation: Annotation) -> bool:
    return annotation.features.get("break") == "no" or annotation.features.get("type") == "inWord"


def stands_for_text(annotation: Annotation) -> bool:
    """Whether an element has no characters and yet is part of its phrase, as a glyph or an image is."""
    names = ("g", "gap", "img", "input", "graphic", "inline-graphic")
    return annotation.start == annotation.end and local_type(annotation) in names


def is_token(annotation: Annotation) -> bool:
    return local_type(annotation).lower() in ("w", "pc", "token")
