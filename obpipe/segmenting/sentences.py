"""Sentence boundaries inside one block of masked text."""

import re
from collections.abc import Iterator

from obpipe.derivation import Span
from obpipe.segmenting.masking import SHORT_STOP, is_opener, word_after, words_before
from obpipe.shipped import word_list

_END = re.compile(
    r"""(?P<stop>[.!?…\x01—-](?<![.!?…]{2})(?:(?<![—-])[.!?…]*+(?:[ ]\.(?!\w))*+|(?=["”’'])))
        (?P<closers>(?:["'”’»)\]_*]|\s[”»)\]]|\s’(?!\w))*+)
        (?:(?P<gap>\s++)|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z]++\s))""",
    re.VERBOSE,
)
_LOOSE_QUOTE = re.compile(r"""(''|"|')(?:\s++|$)""")
_SPEAKER = re.compile(
    r"(?:[A-Z][\w’'\x01-]{0,20}\s+){1,3}(?:\w{2,12}ly\s+)?([a-z]+)\b(?!\s+(?:that|it|he|she)\b)"
)
_BULLET = re.compile(r"[-•]\s++(?=\w)")
_LONGEST_ASIDE = 200


def split_sentences(block: str) -> Iterator[Span]:
    start = len(block) - len(block.lstrip())
    for match in _END.finditer(block):
        end, following = match.end("closers"), match.end()
        if match.start() <= start or following == len(block):
            continue
        if quote := _loose_closing_quote(block, start, following):
            end, following = quote.end(1), quote.end()
        if following < len(block) and _ends_sentence(block, start, match, following):
            yield start, end
            bullet = _BULLET.match(block, following)
            start = bullet.end() if bullet else following
    if start < (end := len(block.rstrip())):
        yield start, end


def _loose_closing_quote(block: str, start: int, position: int) -> re.Match[str] | None:
    """In tokenised text a quote mark has a space on each side, so only counting shows that it closes."""
    quote = _LOOSE_QUOTE.match(block, position)
    if quote is None or quote.end() == len(block):
        return quote
    before = block[max(start, position - 2000) : position].split()
    return quote if (before.count(quote[1]) + before.count("``")) % 2 else None


def _ends_sentence(block: str, start: int, match: re.Match[str], following: int) -> bool:
    stop, word = match["stop"], word_after(block, following)
    if block[following] in ",;:.!?" or _is_in_aside(block, start, match.end("closers")):
        return False
    if stop == SHORT_STOP:
        return _abbreviation_ends(words_before(block, match.start())[1], word, bool(match["closers"]))
    if stop == ".":
        if match["gap"] is None:
            return is_opener(word)
        if word.islower() and word.isalpha():
            # Unless the writer uses no capitals, a short word before the stop is an unlisted abbreviation.
            last = words_before(block, match.start())[1]
            is_plain = following == match.end() and not match["closers"]
            return is_plain and (block[start].islower() or len(last) > 6 or block[match.start() - 1] == " ")
        return not block.startswith(("--", "—"), following) or word_after(block, following + 2).istitle()
    if not word[:1].isupper():
        is_plain = not match["closers"] and following == match.end() and stop[-1] in "!?"
        return is_plain and (word[:1].isdigit() or block[start].islower())
    if stop[-1] not in "!?":
        return block[following] in '"“‘' or (is_opener(word) and word != "I") or stop.count(".") == 4
    if match["closers"] or following > match.end():
        speaker = _SPEAKER.match(block, following)
        return not (speaker and speaker[1] in word_list("speech-tags"))
    return words_before(block, match.start())[1] != "Yahoo" or is_opener(word)


def _abbreviation_ends(abbreviation: str, following: str, is_closed: bool) -> bool:
    if abbreviation in word_list("abbreviations-leading"):
        return False
    if is_closed or abbreviation in word_list("abbreviations-closing"):
        return following.istitle() and following not in word_list("calendar-names")
    return is_opener(following)


def _is_in_aside(block: str, start: int, position: int) -> bool:
    """Whether a position is inside short brackets that opened within the sentence."""
    opening = block.rfind("(", max(start + 1, position - _LONGEST_ASIDE), position)
    return opening >= 0 and block.find(")", opening, opening + _LONGEST_ASIDE) >= position
