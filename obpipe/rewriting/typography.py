"""Take out of a sentence what is only typography: citations, broken words, and marks around all of it."""

import re
from collections.abc import Sequence

from obpipe.rewriting.words import EMPHASIS, Decline, Quotation, Word
from obpipe.tagging.model import is_known_word

_MARKUP = re.compile(r"[\[~\\<]| ?(?:-->|\*/)")


def check_stop_is_last(words: Sequence[Word], text: str) -> None:
    if any(word.text == "." and _MARKUP.match(text, word.end) for word in words):
        raise Decline("markup follows the full stop")


def without_citations(tokens: list[Word]) -> list[Word]:
    """A "[12]" that stands apart is no more a part of the sentence than one that is joined to a word."""
    cited = {
        place + step
        for place in range(1, len(tokens) - 2)
        if tokens[place].text == "[" and tokens[place + 1].text.isdecimal() and tokens[place + 2].text == "]"
        for step in range(3)
    }
    return [word for place, word in enumerate(tokens) if place not in cited]


def with_broken_words_joined(tokens: list[Word], text: str) -> list[Word]:
    """A line end may have cut "commit-" from "tee"."""
    joined = tokens[:1]
    for word in tokens[1:]:
        first = joined[-1]
        stem, gap = first.text.removesuffix("-"), text[first.end : word.start]
        is_cut = stem != first.text and stem.isalpha() and "\n" in gap and gap.isspace()
        if not (is_cut and is_known_word(stem + word.text)):
            joined.append(word)
        elif stem.lower() in ("co", "re") or is_known_word(first.text + word.text):
            raise Decline("the hyphen at a line end may belong to its word")
        else:
            joined[-1] = Word(stem + word.text, word.label, first.token, first.start, word.end)
            joined[-1].inflected = True
    return joined


def without_enclosing_brackets(words: list[Word]) -> list[Word]:
    """Brackets around a whole sentence are repeated around each of its parts, like quotation marks."""
    if not words or words[0].text != "(":
        return words
    marks = [word for word in words if word.text in ("(", ")")]
    if len(marks) != 2 or words[-1] is not marks[1] or len(words) < 3:
        return words
    return _enclosed(words[1:-1], words[0], words[-1])


def without_opening_emphasis(words: list[Word]) -> list[Word]:
    """Emphasis that runs to the end of the sentence, or beyond, opens once, like a long quotation."""
    if (
        len(words) < 3
        or words[0].text not in EMPHASIS
        or any(word.text == words[0].text for word in words[1:-1])
    ):
        return words
    return _enclosed(words[1:], words[0], None)


def _enclosed(words: list[Word], opener: Word, closer: Word | None) -> list[Word]:
    marks, outside = Quotation(opener, closer, words[0]), len(opener.quotations)
    for word in words:
        word.quotations = (*word.quotations[:outside], marks, *word.quotations[outside:])
    return words
