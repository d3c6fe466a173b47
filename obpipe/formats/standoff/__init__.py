"""obpipe's own XML: the text, and all that stands off from it, with nothing lost."""

from obpipe.formats.standoff.reader import read
from obpipe.formats.standoff.writer import write

__all__ = ["read", "write"]
