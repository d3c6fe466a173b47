"""The simplified text alone."""

from obpipe.document import Document
from obpipe.result import simplified_text


def write(doc: Document) -> str:
    """Blank text simplifies to nothing, unless its lines have to be kept in step."""
    if doc.derivation == [] and not doc.by_line and doc.text.isspace():
        return ""
    return simplified_text(doc)
