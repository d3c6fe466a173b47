"""A sentence as a string with one letter for each base noun phrase, bracketed aside or other word.

Tokens first get these letters, so that regular expressions can look ahead over them::

    d determiner   s possessive pronoun   ' possessive ending   j adjective   r adverb   k particle
    n noun   9 number   Y year   D day or month   y unit of time   l "last", "next"   p pronoun
    V finite verb   b base form   g -ing form   e past participle   t infinitival "to"
    i preposition   o "of"   a preposition or subordinator   u subordinator   T conjunction "that"
    w relative pronoun   x "whose"   h "where", "when"   q other wh-word   c coordinator
    , comma   ; semicolon, colon or dash   . end mark   < > quote marks   ( ) brackets   ? anything else
    ~ "about", "over": a preposition, or a modifier of the number after it

Then a base noun phrase becomes ``N`` and an aside in brackets ``P``, and quote marks drop out.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from obpipe.shipped import word_list
from obpipe.tree import Bracket

Sign = tuple[str, float]
"""A sign's tag and confidence."""

_TAGS_BY_LETTER = {
    **{"d": "DT PDT", "s": "PRP$", "'": "POS", "j": "JJ JJR JJS", "r": "RB RBR RBS", "k": "RP", "9": "CD $"},
    **{"n": "NN NNS NNP NNPS FW", "p": "PRP EX", "V": "VBD VBP VBZ MD", "b": "VB", "g": "VBG", "e": "VBN"},
    **{"t": "TO", "i": "IN", "q": "WDT WP WRB", "x": "WP$", "c": "CC", ",": ",", ";": ":", ".": "."},
    **{"<": "``", ">": "''", "(": "-LRB-", ")": "-RRB-"},
}
_LETTERS = {tag: letter for letter, tags in _TAGS_BY_LETTER.items() for tag in tags.split()}
_WORDS_BY_LETTERS = {
    ("i", "o"): "of",
    ("i", "a"): "as after before since until till than once like so except",
    ("i", "u"): "if unless because although though while whilst whereas whether lest",
    ("i", "~"): "about around over",
    ("i", "T"): "that",
    ("q", "w"): "who whom which that",
    ("q", "h"): "where when",
    ("q", "u"): "whenever wherever",
    ("j", "d"): "many several few much most more",
    ("j", "l"): "last next",
    ("n", "y"): "year month week weekend night morning afternoon evening summer winter season",
    ("n", "p"): "yesterday today tomorrow tonight",
    ("?", "n"): "%",
    ("?", "."): "_ __ * **",
    ("c", "n"): "&",
    ("c", "i"): "plus minus versus vs.",
}
_TIME_WORDS = frozenset(
    {
        "yesterday",
        "today",
        "tomorrow",
        "tonight",
        "time",
        "times",
        "period",
        "day",
        "moment",
        "hour",
        "minute",
    }
    | {"seconds", "moments", "minutes", "hours", "days", "weeks", "months", "years", "decades", "centuries"}
)
_REFINED = {(old, word): new for (old, new), words in _WORDS_BY_LETTERS.items() for word in words.split()}
_MODIFIERS = (
    r"(?:[j9Y]|r(?=[je])|(?<=[dsjr'<])[egl]|(?<![^iouT])e|(?<=j)(?:,?c|,)(?=r?j)|(?<=9)c(?=9)"
    r"|(?<=[dsj'])[<>]|(?<=d)r(?=n))*+"
)
_COMPOUND = rf"{_MODIFIERS}[nyD]++(?:[9Y](?![jny]))?"
_DATE = r"l[yD](?!')|(?<=[ia])(?:9?D9?(?:,?Y)?y?|Y)(?![9'])"
_HEADED = rf"(?:[ds]{{1,3}}|[p9Y]'|(?!r)|(?=rj[nj])){_COMPOUND}(?:(?:>?'|>(?=n)|(?=[j9]n)){_COMPOUND})*+'?"
_HEADLESS = r"[ds]{0,2}j*[9Y]++|[ds]{1,2}(?:r*[jle])*(?:(?<=j)g)?|j(?=o[dps]|[wV])"
_UNIT = re.compile(
    rf"(?P<N>(?=[dsnj9YyDlre]|p')(?:{_DATE}|{_HEADED}|{_HEADLESS}))|(?P<P>\((?:[^()]|\([^()]*\))*+\))|[^<>.]"
)
_APPROXIMATOR = re.compile(r"~(?<![nrp9]~)(?=9)")
_JOINER = re.compile("[c,]")
_ENCLOSED = re.compile(r"\(([^()]*)\)")
_QUOTE_MARK = re.compile("[<>]")


@lru_cache(maxsize=1 << 16)
def _letter_of(word: str, tag: str) -> str:
    letter, lower = _LETTERS.get(tag, "?"), word.lower()
    if letter == "9" and len(word) == 4 and word.startswith(("1", "20")) and word.isdecimal():
        return "Y"
    if letter == "n" and word.endswith(("day", "ber", "ary", "ch", "il", "ay", "une", "uly", "ust")):
        return "D" if word in word_list("calendar-names") else letter
    return _REFINED.get((letter, lower), letter)


class Units:
    """The units of one sentence, and the phrases found over them so far.

    ``text`` ends with a full stop that stands for no token, so that looking one unit ahead is safe.
    """

    def __init__(self, words: Sequence[str], tags: Sequence[str], signs: Sequence[Sign | None]) -> None:
        letters = _APPROXIMATOR.sub("j", "".join(map(_letter_of, words, tags))).replace("~", "i")
        if enclosed := _ENCLOSED.fullmatch(letters):
            letters = f".{enclosed[1]}."
        matches = list(_UNIT.finditer(letters))
        self.text = "".join([match.lastgroup or match[0] for match in matches]) + "."
        self.firsts = [*map(re.Match.start, matches), len(words) - 1]
        self.stops = [*map(re.Match.end, matches), len(words)]
        self.letters, self.words, self.tags, self.signs = letters, words, tags, signs
        self.phrases: list[Bracket] = []
        """Over tokens, each after those inside it."""
        self._quotations = _quotations(letters) if _QUOTE_MARK.search(letters) else None
        self.fenced = _JOINER.sub(self._fence, self.text)
        """The text with a semicolon wherever no subject runs on: at a CEV sign or a quotation's end."""

    def _fence(self, link: re.Match[str]) -> str:
        unit = link.start()
        return (
            ";" if self.sign(unit)[0] == "CEV" or self.quotation(unit) > self.quotation(unit + 1) else link[0]
        )

    def add(self, start: int, end: int, label: str, role: str = "") -> None:
        self.phrases.append((self.firsts[start], self.stops[end - 1], label, role, 1.0))

    def add_base_phrase(self, unit: int) -> int:
        """Record a base noun phrase with any brackets after it, and return the next unit."""
        first, stop = self.firsts[unit], self.stops[unit]
        owner = self.letters.rfind("'", first, stop - 1)
        if owner > first:
            self.phrases.append((first, owner + 1, "NP", "", 1.0))
        self.phrases.append((first, stop, "NP", "", 1.0))
        if self.text[unit + 1] != "P":
            return unit + 1
        self.add(unit + 1, unit + 2, "PRN")
        self.add(unit, unit + 2, "NP")
        return unit + 2

    def amend(self, row: int, role: str = "", confidence: float = 1.0) -> None:
        first, stop, label, old_role, old_confidence = self.phrases[row]
        self.phrases[row] = first, stop, label, role or old_role, min(confidence, old_confidence)

    def is_time(self, unit: int) -> bool:
        return self.letters[self.stops[unit] - 1] in "yYD" or self.word(unit) in _TIME_WORDS

    def word(self, unit: int) -> str:
        """The last word of a unit, in lower case."""
        return self.words[self.stops[unit] - 1].lower()

    def opening(self, unit: int) -> str:
        return self.words[self.firsts[unit]].lower()

    def tag(self, unit: int) -> str:
        return self.tags[self.stops[unit] - 1]

    def sign(self, unit: int) -> Sign:
        return self.signs[self.firsts[unit]] or ("", 0.5)

    def quotation(self, unit: int) -> int:
        """A number for the quotation in which a unit starts, or 0."""
        return self._quotations[self.firsts[unit]] if self._quotations else 0


def _quotations(letters: str) -> list[int]:
    """A sentence may start inside a quotation that an earlier one opened."""
    depths = list(accumulate((letter == "<") - (letter == ">") for letter in letters))
    outside = min(0, *depths)
    numbers = accumulate((letter == "<" for letter in letters), initial=1)
    return [number if depth > outside else 0 for depth, number in zip(depths, numbers, strict=False)]
