"""What starts at a place among the units, as far as a glance can tell."""

import re
from functools import lru_cache

from obpipe.chunking.units import Units
from obpipe.shipped import word_list

WAITING = 1
"""A flag for a phrase's surroundings: a subject further out still lacks its verb."""
FRONTED = 2
"""The main clause is yet to come."""
PENDING = WAITING | FRONTED
INSET = 4
"""An ESEV sign ends the phrase."""
TIGHT = 8
"""Any comma ends the phrase, except one inside a list or a name."""
RELATIVE = 16

_NOMINAL = r"(?:[Np](?:[oia]++g?N|cN|P|[Np]|[eg](?=[oiN])|tbN?)*+|g(?:[Npiork]|tb)*+)"
_INSET = (
    r"(?:,(?![ua]|c[Np])[^V,;]++(?:,[^V,;]++)?,|;[^V;]++;|,[io]?[wxh][^V;]*+V[^V;]*,"
    r"|(?:[io]?[wxhT][^V,;]*+|[Np])V[^Vc,;uahTwq]*+)"
)
_SUBJECT_AND_VERB = re.compile(rf"{_NOMINAL}{_INSET}??[rP]*+V")
_CLAUSE = re.compile(
    rf"(?:[r?],?|[ia][Np](?:[oi]N)*+,?)*+(?:{_SUBJECT_AND_VERB.pattern}|[uh][^V]*+V[^V]*?(?:V|,r*b))"
)
_PHRASE_THEN_CLAUSE = re.compile(r"N(?:[oi]N)*+,?[Np]r*+V(?![^V]*+V)")
_ATTRIBUTION = re.compile(r"[,;](?:[Np](?:[oi]N|P|N)*+(?:,[^,V;]++,)?r?V(?:r*e)?|(V)[Np])")
_SAYING = frozenset(("said", "says", "say", "told", "added", "reported", "reports", "wrote"))

PLAIN_CLAUSE = re.compile(r"[Np]r*+V")
COMMAND = re.compile(r"r*+b")
BEFORE_VERB = r"(?:[ia]?r|,[^,V;]++,|,[uah][^,;]++,|[ia][io]?N(?:oN)*+(?=r*V))*+"
PREDICATE = re.compile(f"{BEFORE_VERB}V")
"""A finite verb with no subject before it."""
SPARE_VERB = re.compile(r"[^V]*+V[^V;]*(?<![cw])(?<![wTuah][Np])V")
"""Two finite verbs, the second of which no nearer word claims."""
SPARE_CLAUSE = re.compile(r"[^V]*+V[^V]*?(?:V|,r*+b)")
"""A finite verb, and then another or a command."""


def starts_clause(units: Units, place: int) -> bool:
    return bool(_CLAUSE.match(units.fenced, place))


def starts_subject(units: Units, place: int) -> bool:
    return bool(_SUBJECT_AND_VERB.match(units.fenced, place))


def is_subordinator(units: Units, place: int, flags: int = 0) -> bool:
    """Whether a word such as "after" or "since" leads a clause, not a noun phrase."""
    after = place + 1 + (units.text[place + 1] in "Tu")
    if flags & WAITING and not SPARE_VERB.match(units.text, after):
        return False
    return starts_subject(units, after) and not _PHRASE_THEN_CLAUSE.match(units.text, after)


def is_fronted_time(units: Units, noun: int) -> bool:
    """Whether a noun phrase is like "last year" or "two days after she left", with a subject yet to come."""
    if not units.is_time(noun) or PREDICATE.match(units.text, noun + 1):
        return False
    return units.text[noun + 1] != "a" or is_subordinator(units, noun + 1)


@lru_cache(maxsize=8192)
def takes_clause(word: str) -> bool:
    """Whether a verb or adjective, in any form, can have a clause as its complement."""
    stems = {word.removesuffix(ending) for ending in ("", "s", "d", "ed", "es", "ing")}
    stems |= {word[:-3] + "y", word[:-3] + "e"} if word.endswith(("ies", "ied", "ing")) else {word}
    return any(
        not stems.isdisjoint(word_list(name)) for name in ("reporting-verbs", "speech-verbs", "clause-takers")
    )


def is_saying(word: str) -> bool:
    return word in _SAYING


def attribution_end(units: Units, mark: int) -> int:
    """If "she said" or "said Ann" follows a mark and reports what came before, the unit after it; else 0."""
    match = _ATTRIBUTION.match(units.text, mark)
    if not match:
        return 0
    text, after = units.text, match.end()
    verb = units.word(mark + 1 if match[1] else after - 1)
    if (
        units.quotation(mark)
        and not units.quotation(mark + 1)
        and (text[after] in ".,;" or takes_clause(verb))
    ):
        return after
    if match[1]:
        return after if verb in ("said", "says") and not starts_subject(units, mark + 2) else 0
    if text[after] in ".,;":
        return after if takes_clause(verb) else 0
    return after if is_saying(verb) and "V" not in text[after:].partition(",")[0] else 0


def starts_bare_complement(units: Units, place: int, verb: int, flags: int) -> bool:
    """Whether a clause with no "that" starts here, as the complement of the verb or of an adjective."""
    text = units.text
    word = units.word(place - 1 if text[place - 1] == "j" else verb)
    if not takes_clause(word):
        return False
    if place == verb + 1 and word in ("told", "tell", "tells") and not PLAIN_CLAUSE.match(text, place):
        return False
    if units.is_time(place) and text[place + 1] in "NpT":
        return False
    if not starts_clause(units, place) or (text[place] == "u" and not is_saying(word)):
        return False
    return not flags & WAITING or bool(SPARE_VERB.match(text, place))


def opens_speech(units: Units, mark: int, verb: int) -> bool:
    """Whether what follows a mark is what someone is said to say."""
    text, after = units.text, mark + 1
    if not takes_clause(units.word(verb)) or "V" in text[verb + 1 : mark]:
        return False
    if units.quotation(after) not in (0, units.quotation(verb)):
        return "V" in text[after:] or bool(COMMAND.match(text, after))
    is_announced = units.word(mark) == ":" or units.sign(mark)[0] == "SSCM"
    return is_announced and mark == verb + 1 and starts_clause(units, after)
