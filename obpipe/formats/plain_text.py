"""Reading plain text."""

from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.files import decode


def read(data: bytes, name: str, encoding: str | None = None) -> Document:
    remedy = (
        "if the file is text and not binary, name its encoding, such as cp1252 or utf-16, with --encoding"
    )
    text = decode(data, name, encoding or "UTF-8", remedy)
    # Exports leave the odd NUL in real text, but never many.
    if text.count("\0") > max(1, len(text) // 20):
        offset = text.find("\0")
        line = text.count("\n", 0, offset) + 1
        raise InputError(
            f"{name}, line {line}: NULs from offset {offset} on show a binary file, or UTF-16; {remedy}"
        )
    return Document(text)
