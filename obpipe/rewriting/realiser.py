"""Turn a tree into text. Capitals, full stops, quotation marks and spacing are decided here alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from obpipe.derivation import Form, Piece
from obpipe.rewriting.quotations import counterpart
from obpipe.rewriting.source import Source
from obpipe.rewriting.words import DASHES, MARKS, SEPARATORS, VERBATIM, Quotation, Word
from obpipe.shipped import word_list

_NATIONALITY = re.compile(
    r"(?!Human|Urban|Ovarian|Median|Veteran|Clean)\w+(an|ish|ese|li|qi|ni|di|tch|nch|lsh|iss|eek)\b.*"
)
_IDENTIFIER = re.compile(r"[\d_@]|\w\w\.\w")
_NO_SPACE_BEFORE = frozenset({",", ";", ":", ".", "!", "?", ")", "]", "%", "n't", "n’t"})
_NO_SPACE_AFTER = frozenset({"(", "["})
_WRAPPED_HYPHEN = re.compile(r"\w-[ \t]*[\r\n]\s*(?!(?:and|or|to)$)\w")
"""A line that ends inside a word, and not as in "pre- and post-war"."""
_REGIONS = frozenset({"Eastern", "New", "Northern", "Southern", "Western"})


@dataclass(frozen=True, slots=True)
class Place:
    """Whether a sentence opens or closes the run of sentences that replaces its source."""

    first: bool
    last: bool
    ends: bool
    """It ends as the source does, and so takes the source's own closing punctuation."""


def realise(words: Sequence[Word], source: Source, place: Place, said: set[int] | None = None) -> Form:
    """``said`` holds the markers that earlier outputs have, and gains those of this one."""
    words = _punctuated(words, source, place)
    capitals = {next((word for word in words if word.text[0].isalnum()), words[0])}
    if any(word.quotations for word in words):
        words = _with_quotation_marks(words, source, place, capitals)
    if source.markers:
        words = _with_markers(words, source, set() if said is None else said)
    return _pieces(words, source, capitals)


def _punctuated(words: Sequence[Word], source: Source, place: Place) -> list[Word]:
    result: list[Word] = []
    for word in words:
        if word.text in SEPARATORS and (not result or result[-1].text in SEPARATORS):
            if result and result[-1].end <= word.start <= result[-1].end + 1:
                result.append(word)
            elif result and result[-1].text == ",":
                result[-1] = word
            elif not result and word is source.words[0]:
                result.append(word)
        else:
            result.append(word)
    while len(result) > 1 and result[-1].text in SEPARATORS:
        result.pop()
    last = result[-1]
    if place.ends and source.ending:
        return result + source.ending
    if last.text.endswith((".", "!", "?")):
        return result
    stop = Word(".", ".")
    stop.quotations = tuple(each for each in last.quotations if _holds_its_stop(each, last, source))
    return [*result, stop]


def _holds_its_stop(quotation: Quotation, last: Word, source: Source) -> bool:
    """A full stop goes inside the marks if the source had any punctuation, or more words, there."""
    following = (word for word in (*source.words, *source.ending) if word.start > last.start)
    return last.start < 0 or (
        quotation in next(following, last).quotations
        and (last is not source.words[-1] or bool(source.ending))
    )


def _with_quotation_marks(
    words: Sequence[Word], source: Source, place: Place, capitals: set[Word]
) -> list[Word]:
    result: list[Word] = []
    current: tuple[Quotation, ...] = ()
    # Speech that runs on from or into another sentence keeps running, unless a speaker interrupts it.
    running = [
        each
        for each in words[0].quotations
        if not (each.opener and each.closer)
        and all(each in word.quotations for word in words if word.text not in MARKS)
    ]
    for word in (*words, None):
        wanted = word.quotations if word else ()
        shared = 0
        while shared < min(len(current), len(wanted)) and current[shared] is wanted[shared]:
            shared += 1
        if word and word.text in MARKS and result:
            wanted = wanted[:shared]
        for quotation in current[shared:][::-1]:
            goes_on = quotation in running and not _closes_after(quotation, words, source)
            stays_open = word is None and (quotation.closer is None if place.last else goes_on)
            if not stays_open:
                result.append(_mark(quotation.closer, quotation.opener, "''"))
        for quotation in wanted[shared:]:
            is_open = not result and (quotation.opener is None if place.first else quotation in running)
            if not is_open:
                result.append(_mark(quotation.opener, quotation.closer, "``"))
            if word and _starts_sentence(quotation, result):
                capitals.add(word)
        current = wanted
        if word:
            result.append(word)
    return result


def _closes_after(quotation: Quotation, words: Sequence[Word], source: Source) -> bool:
    """Whether no more of the speech follows these words."""
    end = max(word.end for word in words)
    return quotation.closer is not None and not any(
        map(str.isalnum, source.text[end : quotation.closer.start])
    )


def _mark(own: Word | None, other: Word | None, label: str) -> Word:
    mark = own or counterpart(other or Word('"', label))
    mark.label = label if mark.text not in ("(", ")") else mark.label
    return mark


def _starts_sentence(quotation: Quotation, before: Sequence[Word]) -> bool:
    introduced = len(before) > 1 and before[-2].text in (",", ":")
    return (
        quotation.first is not None
        and quotation.first.text[0].isupper()
        and (introduced or not _keeps_capital(quotation.first))
    )


def _with_markers(words: Sequence[Word], source: Source, said: set[int]) -> list[Word]:
    result: list[Word] = []
    waiting: list[Word] = []
    for word in words:
        # A marker that followed a comma or full stop stays behind it.
        is_mark = word.text in MARKS or word.label == "''"
        while waiting and not (
            is_mark and word.token <= waiting[0].token and result[-1].token < waiting[0].token
        ):
            result.append(waiting.pop(0))
        result.append(word)
        waiting += [marker for marker in source.markers.get(word.token, ()) if marker.start not in said]
        said.update(marker.start for marker in waiting)
    return result + waiting


def _keeps_capital(word: Word) -> bool:
    return (
        word.label.startswith("NNP")
        or word.text == "I"
        or (word.label == "NN" and word.lower in word_list("given-names"))
        or (not word.text[1:].islower() and len(word.text) > 1)
    )


def _opens_name(word: Word, source: Source) -> bool:
    """As the first words of "Danish ships", "Trade Minister" and "New South Wales" do."""
    if word.label == "JJ" and _NATIONALITY.fullmatch(word.text):
        return True
    following = next((each for each in source.words if each.token == word.token + 1), word)
    return (
        (word.label == "NN" or word.text in _REGIONS)
        and following.label.startswith("NNP")
        and following is not word
    )


def _opens_after_colon(word: Word, source: Source) -> bool:
    """As the article does in "Note: The kiln is hot", and not in "two cities: The Hague and Paris"."""
    is_name = source.text[word.end + 1 : word.end + 2].isupper()
    return word.label in ("DT", "PRP$") and not is_name and source.text.endswith(": ", 0, word.start)


def _cased(word: Word, is_initial: bool, source: Source) -> str:
    text = word.text
    if is_initial and word.label != VERBATIM:
        # "iPhones", "p53", "setup.py" and code are spelt that way on purpose.
        is_code = _IDENTIFIER.search(text) or source.text.startswith("`", word.end)
        plain = text[1:] == text[1:].lower() and not is_code
        return text[0].title() + text[1:] if plain else text
    was_initial = word is source.words[0] or any(word is each.first for each in word.quotations[-1:])
    if (
        (was_initial or _opens_after_colon(word, source))
        and not _keeps_capital(word)
        and not _opens_name(word, source)
    ):
        return text[0].lower() + text[1:]
    return text


def _pieces(words: Sequence[Word], source: Source, capitals: set[Word]) -> Form:
    text, pieces = source.text, list[Piece]()
    run, start, end, previous = "", -1, -1, words[0]
    opening = source.words[0]
    for word in words:
        is_initial = word in capitals
        spelt = word.text
        if (
            is_initial
            or word is opening
            or (word.label[0] in "DP" and word.start != end + 1 and _opens_after_colon(word, source))
            or (word.quotations and word.start != end and end - word.start != -1)
        ):
            spelt = _cased(word, is_initial, source)
        inflected = word.inflected or (spelt is not word.text and spelt.lower() != word.lower)
        between = (
            text[previous.end : word.start] if 0 <= previous.end <= word.start <= previous.end + 200 else None
        )
        adjacent = between is not None and (not between or between.isspace())
        space = _space(between if adjacent else None, previous, word) if run or pieces else ""
        if word.start < 0 and start < 0:
            run += space + spelt
        elif adjacent and start >= 0 and not inflected:
            run, end = run + space + spelt, word.end
        else:
            takes_space = not inflected and (
                word.start < 0 or (word.start > opening.start and text[word.start - 1] == " ")
            )
            if space and not takes_space:
                if start >= 0:
                    pieces.append(_piece(run, start, end))
                    run, start = "", -1
                run, space = run + space, ""
            if run:
                pieces.append(_piece(run, start, end))
            if inflected:
                pieces.append(Piece(spelt, word.start, word.end, True))
                run, start, end = "", -1, -1
            else:
                run, start, end = space + spelt, word.start - len(space) if word.start >= 0 else -1, word.end
        previous = word
    return (*pieces, _piece(run, start, end)) if run else tuple(pieces)


def _piece(text: str, start: int, end: int) -> Piece:
    if "\n" in text or "\r" in text:
        text = " " * text[0].isspace() + " ".join(text.split())
    return Piece(text, start, end) if start >= 0 else Piece(text)


def _space(between: str | None, previous: Word, word: Word) -> str:
    if (
        between
        and previous.text[-1] == "-"
        and _WRAPPED_HYPHEN.search(previous.text[-2:] + between + word.text)
    ):
        return ""
    if between is not None:
        return between if len(between) < 2 and between not in ("\n", "\r") else " "
    if word.text in _NO_SPACE_BEFORE or word.label in ("''", "POS", "MARKER"):
        return ""
    if previous.label == "``" or previous.text in _NO_SPACE_AFTER or word.text[0] in "'’":
        return " " if word.label == "``" and previous.label != "``" else ""
    return "" if word.text in DASHES and word.text != "-" and len(word.text) > 1 else " "
