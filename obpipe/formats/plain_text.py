"""Reading plain text."""

from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.files import decode


def read(data: bytes, name: str, encoding: str | None = None) -> Document:
    remedy = "if the file is text and not binary, name its encoding with --encoding"
    text = decode(data, name, encoding or "UTF-8", remedy)
    if (offset := text.find("\0")) >= 0:
        line = text.count("\n", 0, offset) + 1
        raise InputError(
            f"{name}, line {line}: a NUL at offset {offset} shows a binary file, or UTF-16; {remedy}"
        )
    return Document(text)
