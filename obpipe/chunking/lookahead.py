"""Patterns over units that tell what starts at a place, and the word classes that they lean on."""

import re
from functools import lru_cache

from obpipe.chunking.units import Units
from obpipe.shipped import word_list

_NOMINAL = r"(?:[Np](?:[oia]++g?N|cN|P|[Np]|[eg](?=[oiN])|tbN?)*+|g[Npior]*+)"
_INSET = (
    r"(?:,(?![ua]|c[Np])[^V,;]++(?:,[^V,;]++)?,|;[^V;]++;|,[io]?[wxh][^V;]*+V[^V;]*,"
    r"|(?:[io]?[wxhT][^V,;]*+|[Np])V[^Vc,;uahTwq]*+)"
)
_FRONTED = r"(?:[r?],?|[ia][Np](?:[oi]N)*+,?)*+"

SUBJECT_AND_VERB = re.compile(rf"{_NOMINAL}{_INSET}??[rP]*+V")
"""The start of a clause with nothing before its subject."""
CLAUSE = re.compile(rf"{_FRONTED}(?:{_NOMINAL}{_INSET}??[rP]*+V|[uh][^V]*+V[^V]*?(?:V|,r*b))")
PLAIN_CLAUSE = re.compile(r"[Np]r*+V")
ANY_CLAUSE = re.compile(r"(?![Tw])(?:r*+b|[^V;]*+V)")
PHRASE_THEN_CLAUSE = re.compile(r"N(?:[oi]N)*+,?[Np]r*+V(?![^V]*+V)")
LINK = re.compile(r"[,;]c?|c")
LATER_LINK = re.compile(r"N(?:[oi]N)*+,?c[Np]")
CHAIN_LINK = re.compile(r"(?:[ioa]{1,2}|,?c|,|(?=N))(?=[Np])")
NEXT_VERB = re.compile(r"r*+[beg]")
OTHER_VERB = re.compile(r"r*+[begt]")
NEXT_PREDICATE = re.compile(r"(?:,?c|,)(?:[ia]?r|,[^,V;]++,|[ia]N(?=V))*+[Vbegt]")
NEXT_COMPLEMENT = re.compile(r"(?:[,;]?c|,)(?=T[^V]*+V)")
NEXT_RELATIVE = re.compile(r",?c(?=[io]?[wx][^V]*+V)")
SERIES = re.compile(r"[Vbeg][^V]*cr*[Vbeg]")
REPORTED = re.compile(r"[Np]?T|[Np](?:[oi]N)*+r*+V")
SPARE_CLAUSE = re.compile(r"[^V]*+V[^V]*?(?:V|,r*+b)")
COMMAND = re.compile(r"r*+b")
PREDICATE = re.compile(r"(?:r|,[^,V;]++,|[ia]N(?=V))*+V")
"""A finite verb with no subject before it."""
RELATIVE = re.compile(r"[,;]?(?:(?:[Nj]o|[io])(?=[wx]))?([wxhT])(?=[^V]*+V)")
ATTRIBUTION = re.compile(r"[,;](?:[Np](?:[oi]N|P|N)*+(?:,[^,V;]++,)?r?(V)(?:r*e)?|(V)[Np])")
SPARE_VERB = re.compile(r"[^V]*+V[^V;]*(?<![cw])(?<![wTuah][Np])V")
"""Two finite verbs, the second of which no nearer word claims."""

AUXILIARIES = frozenset(
    {
        "am",
        "is",
        "are",
        "was",
        "were",
        "be",
        "been",
        "being",
        "has",
        "have",
        "had",
        "having",
        "do",
        "does",
        "did",
    }
    | {mark + ending for mark in "'’" for ending in ("s", "re", "m", "ve", "d")}
)
CONTENT_NOUNS = frozenset(
    {
        "fact",
        "idea",
        "news",
        "evidence",
        "belief",
        "claim",
        "claims",
        "hope",
        "fear",
        "fears",
        "sign",
        "signs",
    }
    | {"view", "notion", "possibility", "chance", "risk", "proof", "doubt", "concern", "concerns", "report"}
    | {"reports", "feeling", "sense", "impression", "conclusion", "hypothesis", "assumption", "statement"}
    | {"suggestion", "indication", "grounds", "likelihood", "allegations", "knowledge", "opinion", "way"}
)
"""Nouns after which "that" and a subject start what the noun stands for, not a relative clause."""
_IRREGULAR = frozenset(
    {"said", "told", "thought", "knew", "known", "felt", "found", "heard", "meant", "saw", "shown", "wrote"}
    | {
        "swore",
        "understood",
        "held",
        "sure",
        "afraid",
        "glad",
        "sorry",
        "certain",
        "aware",
        "clear",
        "confident",
        "possible",
        "likely",
        "turns",
        "convinced",
        "unlikely",
    }
)
_UNREPORTED = frozenset(
    ("deny", "doubt", "fear", "guess", "imagine", "wish", "ensure", "decide", "bet", "worry")
)


@lru_cache(maxsize=8192)
def takes_clause(word: str) -> bool:
    """Whether a verb or adjective, in any form, can have a clause as its complement."""
    endings = ("", "s", "d", "ed", "es", "ing")
    stems = {word.removesuffix(ending) for ending in endings} | {word[:-3] + "y", word[:-3] + "e", word[:-3]}
    verbs = (word_list("reporting-verbs"), word_list("speech-verbs"), _UNREPORTED)
    return word in _IRREGULAR or any(not stems.isdisjoint(each) for each in verbs)


def attribution_at(units: Units, mark: int) -> re.Match[str] | None:
    """Whether what follows a mark is like "she said" or "said Ann", and reports what came before."""
    match = ATTRIBUTION.match(units.text, mark)
    if not match or not takes_clause(units.word(match.start(2) if match[2] else match.end() - 1)):
        return None
    text, after = units.text, match.end()
    if units.quotation(mark) and units.quotation(mark) != units.quotation(mark + 1):
        return match
    if match[2]:
        return (
            match if units.word(mark + 1) in ("said", "says") and not PREDICATE.match(text, after) else None
        )
    return (
        match
        if text[after] != "T" and "V" not in text[after:].partition(",")[0] and _is_bare(units, after)
        else None
    )


def _is_bare(units: Units, after: int) -> bool:
    """Whether a verb of saying has no object, unless it is a hearer or a time."""
    return units.text[after] in ".,;" or units.word(after - 1) in (
        "said",
        "says",
        "told",
        "added",
        "reported",
    )
