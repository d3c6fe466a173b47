"""Turn a treebank's leaves into the tokens and tags that our tokeniser and taggers produce."""

import re

from obpipe.tagging.convention import conventional

Leaf = tuple[str, str]
"""A word and its tag."""

TAGS = (
    *("CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NN", "NNP", "NNPS", "NNS", "PDT"),
    *("POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB", "VBD", "VBG", "VBN", "VBP"),
    *("VBZ", "WDT", "WP", "WP$", "WRB", "$", ",", ".", ":", "``", "''", "-LRB-", "-RRB-"),
)
_KNOWN_TAGS = frozenset((*TAGS, "HYPH", "AFX", '"'))
_OTHER_TAGS = {"PRO$": "PRP$", "HVS": "VBZ", "BES": "VBZ", "NFP": "SYM", "#": "SYM", "INTJ": "UH", "'": '"'}
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_BRACKET_TAGS = dict.fromkeys("([{", "-LRB-") | dict.fromkeys(")]}", "-RRB-")
_QUOTE_TAGS = {"“": "``", "``": "``", "‘": "``", "`": "``", "”": "''", "''": "''"}
# MASC has a question mark wherever its source had a character outside ASCII.
_LOST_CHARACTERS = {",": "—", ":": "—", "POS": "'", "HYPH": "-", "LS": "•", "SYM": "•"}
_DASH = re.compile(r"[-–—]+")
_MARKUP = re.compile(r"(\$\$)+")
_PREFIXES = frozenset(("re", "co", "pre", "non", "un", "de", "mis", "over", "under", "anti", "ex", "e"))
_NOMINAL = ("NN", "JJ")


def retokenise(leaves: list[Leaf]) -> tuple[list[str], list[str], list[int | None]]:
    """Our words and tags, and the word boundary that each leaf boundary is; ``None`` inside a word."""
    kept = [(row, leaf) for row, raw in enumerate(leaves) if (leaf := _mended(*raw))]
    groups: list[list[Leaf]] = []
    boundaries: list[int | None] = []
    pieces = [leaf for _, leaf in kept]
    for position, (row, leaf) in enumerate(kept):
        continues = _joins(pieces, position) or _joins(pieces, position - 1)
        boundaries += [None if continues else len(groups)] * (row + 1 - len(boundaries))
        if continues:
            groups[-1].append(leaf)
        else:
            groups.append([leaf])
    boundaries += [len(groups)] * (len(leaves) + 1 - len(boundaries))
    words = ["".join(word for word, _ in group) for group in groups]
    following = [group[-1][1] for group in groups[1:]] + [""]
    tags = [_compound_tag(group, after) for group, after in zip(groups, following, strict=False)]
    return words, _tags_in_context(words, tags), boundaries


def _mended(word: str, tag: str) -> Leaf | None:
    word = _ESCAPES.get(word, word)
    if word in _BRACKET_TAGS:
        return word, _BRACKET_TAGS[word]
    if tag in ("-NONE-", "CODE", "SU") or word == "-NONE-" or (tag == "SYM" and _MARKUP.fullmatch(word)):
        return None
    if word == "?":
        word = _LOST_CHARACTERS.get(tag, word)
    word = word.replace("RSQUO", "’").replace("$$", "/").replace("-LRB-", "(").replace("-RRB-", ")")
    if tag not in _KNOWN_TAGS:
        tag = re.split(r"[-=]", tag)[0]
        tag = tag if tag in _KNOWN_TAGS else _OTHER_TAGS.get(tag, "NN")
    return word, conventional(word, _punctuation_tag(word, tag))


def _punctuation_tag(word: str, tag: str) -> str:
    if word in (",", ";", ":"):
        return "," if word == "," else ":"
    if word in _QUOTE_TAGS:
        return _QUOTE_TAGS[word]
    if word == '"':
        return '"'
    if _DASH.fullmatch(word):
        return tag if tag in ("HYPH", "LS") or (tag == "SYM" and len(word) == 1) else ":"
    if tag in (",", "-LRB-", "-RRB-"):
        return "." if word[0] in "?!" or word == "." else ":" if word[0] in ".…" else "SYM"
    return tag


def _joins(leaves: list[Leaf], position: int) -> bool:
    """Whether this leaf is a hyphen or slash inside a word."""
    if not 0 < position < len(leaves) - 1 or leaves[position][0] not in "-/":
        return False
    (before, _), (mark, tag), (after, after_tag) = leaves[position - 1 : position + 2]
    is_range = before[-1].isdigit() and after[0].isdigit() and tag == "SYM"
    is_inner = tag == "HYPH" or is_range or mark == "/"
    is_suspended = (
        mark == "-" and after_tag == "CC" and leaves[position + 2 : position + 3] != [("-", "HYPH")]
    )
    return is_inner and before[-1].isalnum() and after[0].isalnum() and not is_suspended


def _compound_tag(parts: list[Leaf], following: str) -> str:
    (first_word, first), (_, last) = parts[0], parts[-1]
    if len(parts) == 1:
        return {"HYPH": "SYM" if first_word == "/" else ":", "AFX": "JJ"}.get(last, last)
    if last == "AFX":
        return "JJ"
    if first == last or first == "AFX" or first_word.lower() in _PREFIXES or last.startswith("NNP"):
        return last
    if last == "CD":
        return first if first.startswith("NN") else last
    if following.startswith(_NOMINAL):
        return "JJ"
    return last if last.startswith((*_NOMINAL, "VB", "RB")) else "NN"


def _tags_in_context(words: list[str], tags: list[str]) -> list[str]:
    """Tell opening from closing quotes, and the preposition "to" from the infinitive marker."""
    open_quotes: set[str] = set()
    for position, (word, tag) in enumerate(zip(words, tags, strict=True)):
        if tag == '"':
            after = tags[position + 1 : position + 2]
            ends_earlier_quote = position > 0 and (
                after in ([], ["."], [","])
                or (tags[position - 1] in ",." and word not in words[position + 1 :])
            )
            tags[position] = "''" if word in open_quotes or ends_earlier_quote else "``"
            open_quotes = open_quotes | {word} if tags[position] == "``" else open_quotes - {word}
        elif tag == "TO":
            after = [each for each in tags[position + 1 : position + 6] if each not in ("RB", "``", '"')]
            if after and after[0].startswith(("N", "J", "D", "P", "CD", "W", "VBG", "$")):
                tags[position] = "IN"
    return tags
