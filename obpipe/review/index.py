"""The index of a folder of review pages."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from obpipe.formats import write_atomically
from obpipe.records import Record
from obpipe.review._templates import fill
from obpipe.review.page import LONG_SENTENCE

_SUMMARY = re.compile(rb"""<meta name="obpipe-summary" content='([^']*)'>""")
_HEAD_BYTES = 1024


def write_index(path: Path, pages: Iterable[str]) -> None:
    """Write an index of the pages that have the given names below its own folder.

    The figures come from the pages themselves, so those left from an earlier run count as well.
    """
    entries = [
        {"name": link.removesuffix(".html"), "href": quote(os.fsencode(link)), **summary}
        for link in sorted(pages)
        if (summary := _summary(path.parent / link))
    ]
    write_atomically(path, fill("index.html", entries=entries, long_sentence=LONG_SENTENCE))


def _summary(page: Path) -> Record:
    """The figures of a page, or none where its input failed."""
    if not page.is_file():
        return {}
    with page.open("rb") as file:
        found = _SUMMARY.search(file.read(_HEAD_BYTES))
    return json.loads(found[1]) if found else {}
