"""Escaping for the writers that build XML as strings, which is many times faster than building a tree."""

import re

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
"""The characters that XML 1.0 cannot hold, even as references."""


def escape_text(text: str) -> str:
    """A parser would turn a literal carriage return into a line feed."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#xd;")


def escape_attribute(text: str) -> str:
    """For use in double quotes, where a parser would turn a literal tab or line feed into a space."""
    return escape_text(text).replace('"', "&quot;").replace("\n", "&#xa;").replace("\t", "&#x9;")
