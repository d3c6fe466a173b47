"""Inline XML: TEI, JATS, XHTML, the sign corpus, Lee and Don's triplets and any other vocabulary."""

from obpipe.formats.inline.reader import read
from obpipe.formats.inline.writer import write

__all__ = ["read", "write"]
