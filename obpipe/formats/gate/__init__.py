"""GATE XML."""

from obpipe.formats.gate.reader import read
from obpipe.formats.gate.writer import write

__all__ = ["read", "write"]
