"""A text as columns of numbers, with the outline of each sentence's phrases."""

import zlib
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from obpipe.columns import Column, Indices
from obpipe.shipped import word_list
from obpipe.signs.text import Codes, TaggedText

Mask = NDArray[np.bool_]

PADDING = 4
"""The blank places before and after each sentence, so that no window sees into the next."""


class Symbol(IntEnum):
    """What a token is to a sentence's outline. The noun phrase and the verb group each take a range."""

    EDGE = 0
    NOUN = auto()
    NAME = auto()
    NUMBER = auto()
    ADJECTIVE = auto()
    DETERMINER = auto()
    PRONOUN = auto()
    FINITE = auto()
    BASE = auto()
    GERUND = auto()
    PARTICIPLE = auto()
    TO = auto()
    ADVERB = auto()
    PREPOSITION = auto()
    SUBORDINATOR = auto()
    WH_WORD = auto()
    CONJUNCTION = auto()
    COMMA = auto()
    BREAK = auto()
    INTERJECTION = auto()
    OPEN_QUOTE = auto()
    CLOSE_QUOTE = auto()
    OPEN_BRACKET = auto()
    CLOSE_BRACKET = auto()
    STOP = auto()


_SYMBOLS = {
    tag: symbol
    for symbol, tags in {
        Symbol.NAME: "NNP NNPS",
        Symbol.NUMBER: "CD",
        Symbol.ADJECTIVE: "JJ JJR JJS",
        Symbol.DETERMINER: "DT PRP$ PDT",
        Symbol.PRONOUN: "PRP EX",
        Symbol.FINITE: "VBD VBZ VBP MD",
        Symbol.BASE: "VB",
        Symbol.GERUND: "VBG",
        Symbol.PARTICIPLE: "VBN",
        Symbol.TO: "TO",
        Symbol.ADVERB: "RB RBR RBS RP",
        Symbol.PREPOSITION: "IN",
        Symbol.WH_WORD: "WDT WP WP$ WRB",
        Symbol.CONJUNCTION: "CC",
        Symbol.COMMA: ",",
        Symbol.BREAK: ":",
        Symbol.INTERJECTION: "UH",
        Symbol.OPEN_QUOTE: "``",
        Symbol.CLOSE_QUOTE: "''",
        Symbol.OPEN_BRACKET: "-LRB-",
        Symbol.CLOSE_BRACKET: "-RRB-",
        Symbol.STOP: ".",
    }.items()
    for tag in tags.split()
}
_SUBORDINATORS = "although because if once that though unless whereas whether while whilst"
_CLOSED_CLASSES = (
    _SUBORDINATORS,
    "after as before since till until",
    "am is are was were 'm 're be been being",
    "i he she we they",
    "me him us them",
    "my his its our their your her",
    "a an",
    "both either neither between whether",
    "all any few less many more most none several some",
    "including like such especially",
    "so yet then nor",
    "not n't n’t never",
)
_SUBORDINATOR_CLASS = 1


def _word_classes() -> dict[str, int]:
    classes = [
        *map(str.split, _CLOSED_CLASSES),
        *map(word_list, ("forms-of-address", "interjections", "speech-tags")),
    ]
    return {word: number for number, words in reversed(list(enumerate(classes, 1))) for word in words}


def _hashes(texts: list[str]) -> Codes:
    return np.array([zlib.crc32(text.encode(errors="surrogatepass")) for text in texts], np.uint32)


def _shape(form: str) -> int:
    if form.islower() and "-" not in form:
        return 6
    if form.isdigit():
        return min(len(form), 5)
    return 6 + form[:1].isupper() + 2 * form.isupper() + 4 * ("-" in form) + 8 * form.endswith("-")


class Columns:
    """One row for each token, and blank rows between sentences."""

    def __init__(self, text: TaggedText) -> None:
        sentence_numbers = np.repeat(np.arange(1, len(text.edges)), np.diff(text.edges))
        self.rows: Indices = np.arange(len(text.words)) + PADDING * sentence_numbers
        """The row of each token."""
        self._size = len(text.words) + PADDING * len(text.edges)
        forms, form_numbers = self._padded(text.word_column)
        tags, tag_numbers = self._padded(Column.of(text.parts_of_speech))
        lowered = [form.lower() for form in forms]
        classes = _word_classes()
        self.word: Codes = _hashes(lowered)[form_numbers]
        self.ending: Codes = _hashes([form[-2:] for form in lowered])[form_numbers]
        self.shape: Codes = np.array(list(map(_shape, forms)), np.uint32)[form_numbers]
        self.tag: Codes = _hashes(tags)[tag_numbers]
        word_class = np.array([classes.get(form, 0) for form in lowered], np.uint32)[form_numbers]
        self.kind: Codes = self.tag + word_class
        """The part of speech, refined for closed classes of words."""
        self.symbol = np.array([0, *(_SYMBOLS.get(tag, Symbol.NOUN) for tag in tags[1:])], np.int8)[
            tag_numbers
        ]
        subordinates = (self.symbol == Symbol.PREPOSITION) & (word_class == _SUBORDINATOR_CLASS)
        self.symbol[subordinates] = Symbol.SUBORDINATOR
        self.heads = self._heads()
        """The tokens of the outline: a noun phrase's last word, a verb group's first, and so on."""
        self.skeleton = self._skeleton()
        """The outline without prepositional phrases, adverbs and quote marks."""

    def _padded(self, column: Column) -> tuple[list[str], Indices]:
        """The distinct strings after an empty one for the blank rows, and the number of each row's."""
        padded = np.zeros(self._size, np.intp)
        padded[self.rows] = column.values + 1
        return ["", *map(str, column.numbers)], padded

    def within(self, first: Symbol, last: Symbol) -> Mask:
        return (self.symbol >= first) & (self.symbol <= last)

    def _heads(self) -> Mask:
        symbol, following = self.symbol, np.roll(self.symbol, -1)
        nominal, verbal = self.within(Symbol.NOUN, Symbol.DETERMINER), self.within(Symbol.FINITE, Symbol.TO)
        modifies = nominal & (following >= Symbol.NOUN) & (following <= Symbol.ADJECTIVE)
        participle = self.within(Symbol.GERUND, Symbol.PARTICIPLE)
        modifies |= (
            participle & np.roll(self.within(Symbol.ADJECTIVE, Symbol.DETERMINER), 1) & np.roll(nominal, -1)
        )
        adverb = symbol == Symbol.ADVERB
        after_verb = np.roll(verbal, 1) | (np.roll(adverb, 1) & np.roll(verbal, 2))
        continues_verb = after_verb & (adverb | self.within(Symbol.BASE, Symbol.TO))
        grades = adverb & (np.roll(verbal | adverb, -1) | (following == Symbol.ADJECTIVE))
        heads: Mask = ~(modifies | continues_verb | grades)
        return heads

    def _skeleton(self) -> Mask:
        skeleton: Mask = self.heads & (self.symbol != Symbol.ADVERB)
        skeleton &= ~self.within(Symbol.OPEN_QUOTE, Symbol.CLOSE_QUOTE)
        rows = np.flatnonzero(skeleton)
        is_object = self.within(Symbol.NOUN, Symbol.PRONOUN)[rows[1:]]
        phrases = np.flatnonzero((self.symbol[rows[:-1]] == Symbol.PREPOSITION) & is_object)
        skeleton[rows[phrases]] = skeleton[rows[phrases + 1]] = False
        return skeleton
