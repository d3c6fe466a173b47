"""Other tools' part-of-speech tags as the Penn tags that stages expect."""

import re
from collections.abc import Sequence

_PENN = re.compile(
    r"CC|CD|[PW]?DT|EX|FW|IN|JJ[RS]?|LS|MD|NNP?S?|POS|(PRP|WP)\$?|RB[RS]?|RP|SYM|TO|UH|VB[DGNPZ]?|WRB"
    r"|[$#.,:]|-[LR]RB-|``|\'\'"
)
_PUNCTUATION = {
    **dict.fromkeys("([{", "-LRB-"),
    **dict.fromkeys(")]}", "-RRB-"),
    **dict.fromkeys(".?!", "."),
    **dict.fromkeys((";", ":", "-", "--", "–", "—", "...", "…"), ":"),
    **dict.fromkeys("“‘", "``"),
    "”": "''",
    ",": ",",
}
_VERBS = {
    "can|ca|could|may|might|must|shall|should|will|wo|would|'ll|'d": "MD",
    "is|'s": "VBZ",
    "am|are|'m|'re|'ve": "VBP",
    "was|were|did": "VBD",
    "been|done|gone|.*[^ep]en|.*[^d]own": "VBN",
    "be": "VB",
    ".*[aeiouy].*ing": "VBG",
    ".*[^s]s": "VBZ",
    ".*[^e]ed|had|said|made|went|came|took|saw|knew|gave|got|found|told|felt|left|.*[ao]ught|sat": "VBD",
    ".*": "VBP",
}
# A Universal tag is coarser than a Penn tag, so the word settles the rest: the first pattern that fits.
_UNIVERSAL = {
    "ADJ": {".*": "JJ"},
    "ADP": {".*": "IN"},
    "ADV": {"when|where|why|how": "WRB", ".*": "RB"},
    "AUX": _VERBS,
    "CCONJ": {".*": "CC"},
    "DET": {"which|what": "WDT", "whose": "WP$", "my|your|his|her|its|our|their": "PRP$", ".*": "DT"},
    "INTJ": {".*": "UH"},
    "NOUN": {".*[^sui]s|.*men|people|children": "NNS", ".*": "NN"},
    "NUM": {".*": "CD"},
    "PART": {"to": "TO", "'s?": "POS", "not|n't": "RB", ".*": "RP"},
    "PRON": {
        "which|that": "WDT",
        "who|whom|what": "WP",
        "whose": "WP$",
        "there": "EX",
        "my|your|his|its|our|their": "PRP$",
        ".*(thing|body|one)": "NN",
        ".*": "PRP",
    },
    "PROPN": {".*": "NNP"},
    "PUNCT": {".*": "SYM"},
    "SCONJ": {"when|where": "WRB", ".*": "IN"},
    "VERB": _VERBS,
    "X": {".*": "FW"},
}
_PERFECT_OR_PASSIVE = re.compile("ha(ve|s|d|ving)|'ve|am|is|are|was|were|be|been|being")


def is_known_tag(tag: str) -> bool:
    return tag in _UNIVERSAL or bool(_PENN.fullmatch(tag))


def penn_tags(words: Sequence[str], tags: Sequence[str | None]) -> list[str]:
    """Penn tags stay, but for our conventions on punctuation and "to". A word without one is a noun."""
    penn: list[str] = []
    previous_word = previous_tag = ""
    is_quoting = False
    for given_word, tag in zip(words, tags, strict=True):
        word = given_word.lower().replace("’", "'")
        if word == '"':
            is_quoting = not is_quoting
            tag = tag if tag in ("``", "''") else "``" if is_quoting else "''"
        elif word in _PUNCTUATION:
            tag = _PUNCTUATION[word]
        elif tag in _UNIVERSAL:
            tag = _from_universal(word, tag, previous_word, previous_tag)
        elif not (tag and _PENN.fullmatch(tag)):
            tag = "NN" if word[0].isalnum() else "SYM"
        if penn and penn[-1] == "TO" and tag.startswith(("DT", "NN", "PRP", "JJ", "CD", "W")):
            penn[-1] = "IN"
        if tag != "RB":
            previous_word, previous_tag = word, tag
        penn.append(tag)
    return penn


def _from_universal(word: str, tag: str, previous_word: str, previous_tag: str) -> str:
    penn = next(each for form, each in _UNIVERSAL[tag].items() if re.fullmatch(form, word[-30:], re.DOTALL))
    if penn == "VBP" and previous_tag in ("TO", "MD"):
        return "VB"
    return "VBN" if penn in ("VBD", "VBP") and _PERFECT_OR_PASSIVE.fullmatch(previous_word) else penn
