"""The simplified text alone."""

import re
from itertools import pairwise

from obpipe.annotations import MARKUP
from obpipe.document import Document
from obpipe.markup import is_inside_word, local_type
from obpipe.result import Result, simplified_text

# Not after a hyphen or an opening mark, nor before a closing one, where print has no space either.
_GLUED = re.compile(r"(?<=[^\s(\[“‘/\u00ad¬–—-])[\w(\[“‘]")


def write(doc: Document) -> str:
    """Blank text simplifies to nothing, unless its lines have to be kept in step."""
    if doc.derivation == [] and not doc.by_line and doc.text.isspace():
        return ""
    edges = [edge for edge in _parting_edges(doc) if _GLUED.match(doc.text, edge)]
    if not edges:
        return simplified_text(doc)
    result = Result(doc)
    copies = {start for edge in edges for start, _ in result.to_result(edge, edge + 1)}
    cuts = sorted(start for start in copies if _GLUED.match(result.text, start))
    return " ".join(result.text[start:end] for start, end in pairwise([0, *cuts, len(result.text)]))


def _parting_edges(doc: Document) -> set[int]:
    """Where an element parts two words: at a line break, and around a block, passage or note."""
    if MARKUP not in doc.sets:
        return set()
    from obpipe.formats.inline.vocabulary import Role, vocabulary, vocabulary_from

    markup = doc.sets[MARKUP].annotations
    names = {local_type(each).lower() for each in markup}
    known = next(filter(None, (vocabulary_from(each, names) for each in markup)), vocabulary())
    around = (Role.PARAGRAPH, Role.HEADING, Role.ITEM, Role.PASSAGE, Role.MARKER, Role.ASIDE)
    edges = set()
    for each in markup:
        role = known.role(local_type(each).lower(), {str(k): v for k, v in each.features.items()})
        is_break = role in (Role.BREAK, Role.LINE_BREAK) and not is_inside_word(each)
        if is_break or (role in around and each.start < each.end):
            edges |= {each.start, each.end}
    return edges
