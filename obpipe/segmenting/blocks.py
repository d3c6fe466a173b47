"""Paragraphs, headings and list items in plain text, whether or not its lines are wrapped."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from obpipe.segmenting.masking import SHORT_STOP, is_opener, word_after, words_before
from obpipe.shipped import word_list

Block = tuple[int, int, str]

_WIDEST_WRAP = 132
_LONG_LINE = 50
_LONGEST_HEADING = 12
_MARK = re.compile(
    r"(?:[-*+–—·]\s+|>+(?:\s+|(?=[^\W\d]))|[o§Øü]\t\s*|[•◦▪▫■□●○‣⁃►➢✓✔\uf0b7\uf0a7]\s*|#{1,6}\s+"
    r"|(?:\d{1,3}(?:\.\d{1,2}){0,4}|[a-z]|[ivx]{2,4}|[IVX]{2,4})[.)\x01]\s+|[A-Z]\)\s+"
    r"|\d{1,2}(?:\.\d{1,2}){1,4}\s+(?=[A-Z][a-z])|\((?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)\s+|\[\d{1,3}\]\s+"
    r"){1,4}(?:\[[ xX]\]\s+)?"
)
_LETTER_MARK = re.compile(r"([A-Z])[.\x01]\s+")
_FIRST_MARK = re.compile(r"\(?[1aAi][.)\x01]|[^\w(\[–—]")
_RULED = re.compile(r"[-=*_~#+|:\s]{3,}|\|.*\|")
_FENCE = re.compile(r"[>\s]*+(`{3,}+(?!.*`)|~{3,}+)")
_CUE = re.compile(r"(?:\d+\r?\n)?[\d:]{4,8}[.,]\d{3} --> ")
"""The number and times of a subtitle."""
_SPEAKER = re.compile(r"[A-Z][A-Z.\x01' -]{1,30}: ")
_CLOSERS = "\"'”’»)]_* "


class _Line(NamedTuple):
    start: int
    text: str
    indent: int
    mark: str

    @property
    def width(self) -> int:
        return self.indent + len(self.text)

    @property
    def is_finished(self) -> bool:
        return self.text.rstrip(_CLOSERS).endswith((".", "!", "?", "…", ":"))


def find_blocks(text: str, by_line: bool) -> list[Block]:
    """Bullets, item numbers, ruled lines, table rows, subtitle times and fenced code lie in no block."""
    runs = [
        run for lines in _stanzas(text, by_line) for run in (_unwrapped(lines) if len(lines) > 1 else [lines])
    ]
    return [
        (
            run[0].start + len(run[0].mark),
            run[-1].start + len(run[-1].text),
            _kind(run, by_line, run is runs[-1]),
        )
        for run in runs
    ]


def _stanzas(text: str, by_line: bool) -> Iterator[list[_Line]]:
    """Runs of prose lines with nothing blank between them."""
    lines: list[_Line] = []
    position, open_fence = 0, ""
    letters = {match[1] for match in re.finditer(r"\n[ \t]*([A-Z])[.\x01]\s", "\n" + text)}
    last_place = cache(text.rfind)
    for raw in text.splitlines(keepends=True):
        content, end = raw.strip(), position + len(raw)
        fence = "" if by_line or not (match := _FENCE.match(content)) else match[1]
        is_prose = content and not (
            open_fence or fence or _RULED.fullmatch(content) or _CUE.match(text, position)
        )
        if open_fence:
            open_fence = "" if fence.startswith(open_fence) else open_fence
        elif fence and last_place(fence) >= end and not _is_ornament(fence, text, end):
            open_fence = fence
        if is_prose:
            indent = len(raw) - len(raw.lstrip())
            lines.append(_Line(position + indent, content, indent, _mark(content, letters)))
        if lines and (by_line or not is_prose or raw.endswith("\u2029")):
            yield lines
            lines = []
        position = end
    if lines:
        yield lines


def _is_ornament(fence: str, text: str, end: int) -> bool:
    """Tildes also part scenes and underline headings, but then they are many or a blank line follows."""
    return fence[0] == "~" and (len(fence) > 4 or text.startswith(("\n", "\r"), end))


def _mark(content: str, letters: set[str]) -> str:
    match = _MARK.match(content)
    # "A. Smith" starts with an initial, unless other lines start with the letters of a list.
    if not match and {"A", "B"} <= letters:
        match = _LETTER_MARK.match(content)
    return match[0] if match and match.end() < len(content) else ""


def _unwrapped(lines: list[_Line]) -> list[list[_Line]]:
    widest = max(line.width for line in lines)
    if widest <= 40 and not any(line.is_finished for line in lines):
        return [[line] for line in lines]
    is_wrapped = any(
        _runs_on(above, below)
        or (
            _LONG_LINE < above.width <= _WIDEST_WRAP and _fills(above, below, widest) and not _is_title(above)
        )
        for above, below in pairwise(lines)
        if not (above.is_finished or below.mark)
    )
    is_list = sum(bool(line.mark) for line in lines) > 1
    runs = [[lines[0]]]
    for line in lines[1:]:
        if not (is_list and line.mark) and _continues(runs[-1], line, is_wrapped):
            runs[-1].append(line)
        else:
            runs.append([line])
    return runs


def _fills(above: _Line, below: _Line, width: int) -> bool:
    """Whether the next word would have brought a line near the given width."""
    return above.width + 1 + len(below.text.split(None, 1)[0]) >= 0.8 * width


def _runs_on(above: _Line, below: _Line) -> bool:
    """Whether the words on either side of a line end show that it falls inside a sentence."""
    if above.text.endswith(SHORT_STOP):
        last = words_before(above.text, len(above.text) - 1)[1]
        return last in word_list("abbreviations-leading") or not is_opener(word_after(below.text, 0))
    if above.text.endswith(","):
        return above.width > 25 or not is_opener(word_after(below.text, 0))
    return word_after(below.text, 0).islower() or above.text.rsplit(None, 1)[-1] in word_list("unfinished")


def _continues(run: list[_Line], below: _Line, is_wrapped: bool) -> bool:
    above = run[-1]
    if above.mark.startswith("#") or (_SPEAKER.match(below.text) and _SPEAKER.match(run[0].text)):
        return False
    widest = max(below.width, *(line.width for line in run[-3:]))
    is_full = widest <= _WIDEST_WRAP and _fills(above, below, widest)
    if below.mark:
        # A wrap can bring a dash, or the number that ends a sentence, to the start of a line.
        is_open = is_full and above.width > 30 and not (above.is_finished or run[0].mark or _is_title(above))
        return is_open and is_wrapped and (below.mark == "- " or not _FIRST_MARK.match(below.mark))
    if run[0].mark and below.indent > run[0].indent:
        return True
    if above.is_finished:
        is_new = below.indent > above.indent or (bool(run[0].mark) and not below.text[0].islower())
        return (is_wrapped or below.text[0].islower()) and is_full and not is_new
    if _runs_on(above, below):
        return True
    if len(run) > 1:
        return is_full or not is_opener(word_after(below.text, 0))
    following = word_after(below.text, 0)
    if not is_full or (is_opener(following) and following != "I"):
        return False
    if _is_title(above):
        return is_wrapped and above.width > _LONG_LINE
    return is_wrapped or (above.width > 30 and not above.mark and (below.is_finished or ". " in below.text))


def _is_title(line: _Line) -> bool:
    return not any(word.islower() and len(word) > 3 for word in line.text.split()) and not any(
        word in ("is", "was", "are", "has", "had", "met") for word in line.text.split()
    )


def _kind(run: list[_Line], by_line: bool, is_last: bool) -> str:
    line = run[0]
    if line.mark:
        return {"#": "heading", ">": "paragraph"}.get(line.mark[0], "item")
    if by_line or is_last or len(run) > 1 or line.is_finished or re.search(r"[,;\x01]|\. ", line.text):
        return "paragraph"
    return "heading" if len(line.text.split()) <= _LONGEST_HEADING else "paragraph"
