"""What in a stretch of prose is no ordinary word: markers, which get no token, and atoms, which get one."""

import re
from collections.abc import Iterator

from obpipe.annotations import Annotation
from obpipe.derivation import Span
from obpipe.formats.inline.nodes import Node
from obpipe.formats.inline.vocabulary import Role
from obpipe.markup import is_inside_word

# How far to look for the words beside an element.
_REACH = 120
_WORD = re.compile(r"[\w’'\-\u00ad¬]*")
_HYPHENS = "-\u00ad¬"
_NOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}[a-z]?|[*†‡§¶]+)(?:\s*[,–-]\s*\d{1,3})*[\])]?")
_BEFORE_NOTE_MARK = re.compile(r"(?:[a-z]{4}|[^\W\d][.,;:!?”’\"]+)\Z")
_BETWEEN_CITATIONS = re.compile(r"[\s,;–−\-\[\]]*(?:and\s*)?")
# After one of these a citation is a noun phrase, as in "shown in [3]".
_BEFORE_CITED_NOUN = re.compile(
    r"\b(?:in|by|of|from|to|with|see|refs?|references?|figs?|figures?|tables?|eqs?|equations?|sections?)"
    r"\.?\s*\Z",
    re.IGNORECASE,
)
_BRACKETS = ("()", "[]")
# A word that markup broke or joined may take a capital like any other; a formula may not.
_FEATURES: dict[str, dict[str, object]] = {
    "marker": {"kind": "marker"},
    "atom": {"kind": "atom"},
    "word": {"kind": "atom", "word": True},
}


class Stretch:
    """The text between two edges of blocks, and the inline elements met in it."""

    def __init__(self, text: str, start: int) -> None:
        self.start = start
        self._text = text
        self._markers: list[Span] = []
        self._atoms: list[Span] = []
        self._words: list[Span] = []
        self._citations: list[Span] = []
        self._joints: list[int] = []
        self._breaks: list[int] = []

    def note(self, node: Node, role: Role) -> bool:
        """Record an inline element, and tell whether what it holds is ordinary text."""
        start, end = node.annotation.start, node.annotation.end
        if start == end:
            self._note_empty(node, role)
        elif role in (Role.MARKER, Role.ASIDE) or (role is Role.POSSIBLE_MARKER and self._is_mark(node)):
            self._markers.append((start, end))
        elif role is Role.CITATION:
            self._note_citation(start, end)
        elif role is Role.ATOM:
            self._atoms.append(self._whole_word(start, end))
        else:
            if role is Role.WORD and start > self.start and self._text[start - 1 : start + 1].isalnum():
                self._words.append((start, end))
            return True
        return False

    def opaque(self, end: int) -> list[Annotation]:
        """The markers and atoms up to ``end``, trimmed and free of overlaps."""
        spans = [(*span, "marker") for span in self._markers] + [(*span, "atom") for span in self._atoms]
        spans += [self._cited(*span, end) for span in self._citations]
        spans += [(*span, "word") for span in (*self._words, *self._words_at_breaks(end))]
        found: list[Annotation] = []
        for first, stop, kind in sorted(spans, key=lambda span: (span[0], -span[1])):
            first, stop = _trimmed(self._text, max(first, self.start), min(stop, end))
            if found and first < found[-1].end:
                found[-1].end = max(found[-1].end, stop)
            elif first < stop:
                found.append(Annotation("Opaque", first, stop, dict(_FEATURES[kind])))
        return found

    def blocks(self, end: int, opaque: list[Annotation], separator: re.Pattern[str] | None) -> list[Span]:
        """The stretch, cut at each separator, or nothing if all of it is opaque."""
        edges = [self.start, *(edge for each in opaque for edge in (each.start, each.end)), end]
        plain = list(zip(edges[::2], edges[1::2], strict=True))
        if not any(self._text[first:stop].strip() for first, stop in plain):
            return []
        cuts = (
            [m.start() for span in plain for m in separator.finditer(self._text, *span)] if separator else []
        )
        spans = [_trimmed(self._text, *span) for span in zip([self.start, *cuts], [*cuts, end], strict=True)]
        return [(first, stop) for first, stop in spans if first < stop]

    def _note_empty(self, node: Node, role: Role) -> None:
        position = node.annotation.start
        hyphenated = node.name in ("lb", "pb", "cb") and _before(self._text, position).endswith((*_HYPHENS,))
        if is_inside_word(node.annotation) or (hyphenated and _before(self._text, position)[-2:-1].isalpha()):
            self._joints.append(position)
        elif role in (Role.BREAK, Role.LINE_BREAK) and self._text[position - 1 : position + 1].isalnum():
            self._breaks.append(position)

    def _note_citation(self, start: int, end: int) -> None:
        if self._citations and _BETWEEN_CITATIONS.fullmatch(self._text, self._citations[-1][1], start):
            start = self._citations.pop()[0]
        self._citations.append((start, end))

    def _is_mark(self, node: Node) -> bool:
        """Whether a superscript or link is a footnote mark, which the 2 of "m²" is not."""
        start, end = node.annotation.start, node.annotation.end
        if end - start > _REACH or not _NOTE_MARK.fullmatch(mark := self._text[start:end].strip()):
            return False
        follows_word = _BEFORE_NOTE_MARK.search(self._text, max(start - 8, self.start), start)
        return bool(follows_word or not mark[0].isdigit() or (node.children and node.name == "sup"))

    def _cited(self, start: int, end: int, limit: int) -> tuple[int, int, str]:
        """A run of citations takes its brackets along. It is a marker unless the sentence needs it."""
        text = self._text
        start, end = _trimmed(text, start, end)
        if self.start < start and end < limit and text[start - 1] + text[end] in _BRACKETS:
            start, end = start - 1, end + 1
        bracketed = start < end and text[start] + text[end - 1] in _BRACKETS
        has_words = re.search(r"[^\W\d]{2}", text[start:end].replace(" and ", " "))
        is_noun = _BEFORE_CITED_NOUN.search(text, max(start - 16, self.start), start)
        return start, end, "atom" if is_noun or (has_words and not bracketed) else "marker"

    def _words_at_breaks(self, end: int) -> Iterator[Span]:
        """Words that a line or page break cuts in two, and words that only a break parts from the last."""
        for position in self._breaks:
            yield position, self._whole_word(position, position)[1]
        if not self._joints:
            return
        # A running head or catchword may stand between the halves.
        letters = list(self._text[self.start : end])
        for first, stop in self._markers:
            letters[first - self.start : stop - self.start] = " " * (stop - first)
        text = "".join(letters)
        for joint in (position - self.start for position in self._joints):
            before, after = text[max(joint - _REACH, 0) : joint][::-1], text[joint : joint + _REACH]
            yield self.start + joint - _through_word(before), self.start + joint + _through_word(after)

    def _whole_word(self, start: int, end: int) -> Span:
        """The span with the letters that touch it, for an element may cover only part of a word."""
        text, lowest, highest = (
            self._text,
            max(start - _REACH, self.start),
            min(end + _REACH, len(self._text)),
        )
        while start > lowest and text[start - 1].isalpha():
            start -= 1
        while end < highest and text[end].isalpha():
            end += 1
        return start, end


def line_ends_block(text: str, node: Node, role: Role) -> bool:
    """Whether a line break parts two things that no sentence should join."""
    position = node.annotation.start
    last, following = _before(text, position)[-1:], text[position : position + _REACH].lstrip()[:1]
    if is_inside_word(node.annotation) or following.islower():
        return False
    if role is Role.LINE_BREAK:
        return last != ","
    return text[position - 1 : position] in (".", "!", "?") and text[position : position + 1].isupper()


def atom_ends_sentence(text: str, node: Node) -> bool:
    """Whether a formula or foreign phrase holds the full stop, where the sentence splitter cannot see it."""
    start, end = node.annotation.start, node.annotation.end
    following = text[end : end + _REACH].lstrip()[:1]
    return start < end and _before(text, end).endswith((".", "!", "?")) and following.isupper()


def _before(text: str, position: int) -> str:
    return text[max(position - _REACH, 0) : position].rstrip()


def _through_word(text: str) -> int:
    """The length of the white space and the word that a text begins with."""
    word = _WORD.match(text, len(text) - len(text.lstrip()))
    return word.end() if word else 0


def _trimmed(text: str, start: int, end: int) -> Span:
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    return start, end
