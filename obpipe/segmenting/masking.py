"""A working copy of the text, of the same length, in which whatever would mislead a splitter is hidden."""

import re
from collections.abc import Iterable, Iterator

from obpipe.derivation import Span
from obpipe.shipped import word_list

SHORT_STOP = "\x01"
"""Stands for the full stop of an abbreviation. Real control characters have become spaces."""

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_CITED = r"(?:(?:note |nb )?\d{1,3}(?:[,;–-] ?\d{1,3}){0,20}|[a-z]{4,13} needed)\]"
_CITATION = re.compile(rf"\[(?:(?<=[^\s(\[“‘]\[){_CITED}|(?<=[.!?][ \xa0]\[){_CITED}(?!\s*+[a-z,.;:)]))")
_NOTE = re.compile(
    r"""[.!?,;:]["”’)]{0,2}
        (?: (?P<sure>[¹²³⁰⁴-⁹†‡][¹²³⁰⁴-⁹†‡˒⁻,–-]{0,40}(?<![,–-])
                    | (?:\[(?:\^[\w-]{1,30}|[a-z]|[ivx]{2,5})\])++)
          | (?P<stars>\*{1,3})
          | (?P<plain>\d{1,3}(?:[,–-]\d{1,3}){0,20} | \(\d{1,3}(?:[,–-][ ]?\d{1,3}){0,20}\)) )
        (?!\S)""",
    re.VERBOSE,
)
_CODE = re.compile(r"`(?<![`\w]`)([^`\s](?:[^`\r\n]{0,200}[^`\s])?)`(?![`\w])")
_NEW_SENTENCE = re.compile(r"\s*+\Z|[ \t]*+[\r\n](?!\s*+[a-z])|\s++[\"“‘(]?[A-Z]")
_STOP = re.compile(r"\.(?<=[^\W\d_]\.)(?![a-z\d]|\.\.)")
_DOTTED = re.compile(r"(?:[A-Za-z]\.)+[A-Za-z]|[A-Z][a-z]?\.[A-Z][a-z]?|[A-Z]\.-[A-Z]")
_WORD_BACKWARDS = re.compile(r"([^\W_]+(?:(?:-?\.|['’&])[^\W_]+)*)\s*([^\W_]*)")
_NEXT_WORD = re.compile(r"\s*+[\"“‘'(_]{0,3}([^\W_]{0,20})")
_NUMERAL = re.compile(r"[A-Z]?\d.*|[IVX]{2,}")


def blank_invisibles(text: str) -> str:
    return _INVISIBLE.sub(" ", text)


def citation_marks(text: str) -> list[Span]:
    """Marks such as ``[12]`` or ``¹``, glued to a word or its punctuation or standing between sentences."""
    notes = (match.span(match.lastgroup or 0) for match in _NOTE.finditer(text) if _is_note(text, match))
    return [*(match.span() for match in _CITATION.finditer(text)), *notes]


def code_spans(text: str) -> list[Span]:
    """What stands between backticks, as in Markdown."""
    return [match.span(1) for match in _CODE.finditer(text)]


def overwrite(text: str, spans: Iterable[Span], filler: str) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans):
        if end > position:
            pieces += [text[position:start], filler * (end - max(start, position))]
            position = end
    return "".join([*pieces, text[position:]])


def mask_abbreviation_stops(text: str) -> str:
    return overwrite(text, _abbreviation_stops(text), SHORT_STOP)


def words_before(text: str, position: int) -> tuple[str, str]:
    """The last word but one before a position, and the word that ends there."""
    match = _WORD_BACKWARDS.match(text[max(0, position - 28) : position][::-1])
    return (match[2][::-1], match[1][::-1]) if match else ("", "")


def word_after(text: str, position: int) -> str:
    """The next word, past any opening quote; an initial keeps its full stop."""
    match = _NEXT_WORD.match(text, position)
    assert match
    word = match[1]
    return word + "." if len(word) == 1 and text.startswith((".", SHORT_STOP), match.end(1)) else word


def is_opener(word: str) -> bool:
    """Whether a word has a capital that only the start of a sentence can explain."""
    return word.istitle() and word.lower() in word_list("sentence-openers")


def _is_note(text: str, match: re.Match[str]) -> bool:
    """Pasting turns raised digits into plain ones, which must be told from "Fig.3", "p.12" and "2.5"."""
    if match["sure"]:
        return True
    before = text[max(match.start() - 1, 0) : match.start()]
    if match["stars"]:
        return before.isalnum() or before == ")"
    if match[0][0] not in ".!?" or not _NEW_SENTENCE.match(text, match.end()):
        return False
    if before in (")", "%", "”", "’"):
        return True
    word = words_before(text, match.start())[1]
    lists = ("abbreviations", "abbreviations-leading", "abbreviations-numbering")
    is_short = any(form in word_list(name) for name in lists for form in (word, word.lower()))
    return before.isalpha() and word.replace("'", "").isalpha() and len(word) > 2 and not is_short


def _abbreviation_stops(text: str) -> Iterator[Span]:
    always = (
        word_list("abbreviations") | word_list("abbreviations-leading") | word_list("abbreviations-closing")
    )
    numbering = word_list("abbreviations-numbering")
    for match in _STOP.finditer(text):
        previous, word = words_before(text, match.start())
        if text.startswith(",", match.end()):
            short = len(word) < 5 or word in always or "." in word
        elif len(word) == 1:
            short = _is_initial(previous, word, word_after(text, match.end()))
        elif word in always:
            short = True
        elif word.lower() in numbering:
            short = bool(_NUMERAL.fullmatch(word_after(text, match.end())))
        else:
            short = "." in word and bool(_DOTTED.fullmatch(word))
        if short:
            yield match.span()


def _is_initial(previous: str, letter: str, following: str) -> bool:
    if letter == "v" or following.islower():
        return True
    if letter.islower():
        return following[:1].isdigit()
    if not following or is_opener(following) or previous.lower() in word_list("lettered-nouns"):
        return False
    if following.lower() == previous.lower():
        return False
    return not previous.isdigit() and (letter != "I" or not previous.islower() or following.endswith("."))
