"""Find the sentences that go on from an earlier block, as the items after "Do not:" do."""

import re
from collections.abc import Iterator

from obpipe.document import Document
from obpipe.rewriting import clauses
from obpipe.rewriting.words import word_set
from obpipe.shipped import word_list
from obpipe.verbs import lemma

_FINISHED = re.compile(r"[.!?…][\W_]*$")
_NEXT_LINE = re.compile(r"[ \t]*+\r?\n(?:[> \t]*>[ \t]*\w|[\s\d:.,]{10,40}-->)")
"""What parts a quoted line, or a subtitle, from the next one."""
_WORD = re.compile(r"n['’]t|\w+(?=n['’]t)|\w+")
_LIMITING = (
    word_set("any criteria donts either eligible instead only or qualify who without")
    | clauses.NEGATIONS
    | clauses.CONDITIONS
)
_POINTS_AHEAD = re.compile(r"\b(?:the following|as follows|below|any of these)\b")


def lists(doc: Document) -> Iterator[tuple[int, list[int]]]:
    """Each sentence that leads on from its block, with the first sentence of each block that follows."""
    if "Block" not in doc.layers:
        return
    sentences, blocks = doc.layers["Sentence"], doc.layers["Block"]
    spans, lead_in, members = sentences.spans(), None, list[int]()
    for (first, stop), kind in zip(sentences.starting_in(blocks), blocks.column("kind"), strict=True):
        if first == stop:
            continue
        if lead_in is not None and (kind == "item" or (not doc.by_line and _goes_on(doc, lead_in, first))):
            members.append(first)
            continue
        if lead_in is not None and members:
            yield lead_in, members
        start, end = spans[stop - 1]
        is_finished = _FINISHED.search(doc.text, max(start, end - 6), end) and not _POINTS_AHEAD.search(
            doc.text, start, end
        )
        lead_in, members = None if is_finished else stop - 1, []
    if lead_in is not None and members:
        yield lead_in, members


def governed(doc: Document) -> set[int]:
    """The sentences that run on in another block, or that a negation or the like may reach from outside."""
    found: set[int] = set()
    for lead_in, members in lists(doc):
        is_limited = _limits(_text(doc, lead_in))
        for member in members:
            if _goes_on(doc, lead_in, member) and _text(doc, member - 1)[-1] not in ".!?:;":
                found.add(member - 1)
            if is_limited or _goes_on(doc, lead_in, member):
                found.add(member)
            # An item may lead in to a list of its own.
            text = _text(doc, member)
            is_limited = is_limited or (text.endswith(":") and _limits(text))
    return found


def _text(doc: Document, sentence: int) -> str:
    sentences = doc.layers["Sentence"]
    return doc.text[sentences.starts[sentence] : sentences.ends[sentence]]


def _goes_on(doc: Document, lead_in: int, sentence: int) -> bool:
    """Whether the two are parts of one sentence, which a page break, a quoted line or a subtitle has cut."""
    starts, before = doc.layers["Sentence"].starts, _text(doc, lead_in)
    # A small first letter shows nothing in a text that has no capitals.
    if doc.text[starts[sentence]].islower() and not before[0].islower():
        return True
    if sentence != lead_in + 1:
        return False
    is_open = before[-1].isalnum() or before.endswith(",")
    if is_open and _NEXT_LINE.match(doc.text, starts[lead_in] + len(before)):
        return True
    return _limits(before) if before.endswith(",") else before.split()[-1] in word_list("unfinished")


def _limits(lead_in: str) -> bool:
    words = _WORD.findall(lead_in.lower())
    is_unfinished = bool(words) and words[-1] in word_list("function-words")
    return is_unfinished or any(
        word in _LIMITING
        or word in clauses.OCCASIONS
        or word in word_list("hedges")
        or clauses.is_unreal(lemma(word))
        for word in words
    )
