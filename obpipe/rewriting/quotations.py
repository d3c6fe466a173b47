"""Pair up quotation marks. They are kept out of the tree, and the realiser puts them back in balance."""

from collections.abc import Sequence

from obpipe.rewriting.words import MARKS, Decline, Quotation, Word

_DOUBLE, _SINGLE = ('"', "“", "”", "„", "``", "''", "«", "»"), ("'", "‘", "’", "`")
QUOTE_MARKS = frozenset(_DOUBLE + _SINGLE)
_OPENERS, _CLOSERS = frozenset({"“", "„", "``", "«", "‘", "`"}), frozenset({"”", "»", "’"})
_COUNTERPARTS = {"“": "”", "”": "“", "‘": "’", "’": "‘", "``": "''", "«": "»", "»": "«", "„": "“", "`": "'"}
_BEFORE_OPENER = "([—–-:"


def counterpart(mark: Word) -> Word:
    return Word(_COUNTERPARTS.get(mark.text, mark.text), mark.label)


def without_quotation_marks(words: Sequence[Word], text: str) -> list[Word]:
    """The other words, each of which now knows the quotations that it stands in."""
    kept: list[Word] = []
    open_now: list[Quotation] = []
    for word in words:
        if word.text not in QUOTE_MARKS:
            word.quotations = tuple(open_now)
            kept.append(word)
            for quotation in open_now:
                quotation.first = quotation.first or word
            continue
        alike = [
            each
            for each in open_now
            if each.opener and (each.opener.text in _SINGLE) == (word.text in _SINGLE)
        ]
        if _opens(word, text, bool(alike)) and not _is_apostrophe(word, words, opening=True):
            word.label = "``"
            open_now.append(Quotation(word))
        elif alike and not _is_apostrophe(word, words, opening=False):
            # A mark still open inside the one that closes was no quotation mark, as in "'tis".
            if alike[-1].first is None or alike[-1] is not open_now[-1]:
                raise Decline("the quotation marks do not pair up")
            word.label, open_now.pop().closer = "''", word
        elif kept and (word.text in _DOUBLE or kept[-1].text in MARKS):
            word.label = "''"
            earlier = Quotation(None, word, kept[0])
            for each in kept:
                each.quotations = (earlier, *each.quotations)
            open_now.clear()
        else:
            word.quotations = tuple(open_now)
            kept.append(word)
    return kept


def _opens(mark: Word, text: str, one_is_open: bool) -> bool:
    if mark.text in _OPENERS or mark.text in _CLOSERS:
        return mark.text in _OPENERS
    before, after = text[max(mark.start - 1, 0) : mark.start], text[mark.end : mark.end + 1]
    space_before, space_after = not before.strip(), not after.strip()
    if space_before != space_after:
        return space_before
    return not one_is_open and (space_before or before in _BEFORE_OPENER or before in QUOTE_MARKS)


def _is_apostrophe(mark: Word, words: Sequence[Word], *, opening: bool) -> bool:
    """Whether a single mark is that of "the boys' coats", not of a quotation."""
    if mark.text not in _SINGLE or mark.label != "POS":
        return False
    return opening or any(
        each.text in _SINGLE and each.label == "''" and each.start > mark.start for each in words
    )
