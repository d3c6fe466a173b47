"""Decisions about where a coordinator, a comma or a relative clause belongs, and how sure each is."""

from typing import Literal

from obpipe.chunking import lookahead as ahead
from obpipe.chunking.units import Units

Setting = Literal["main", "speech", "complement", "adverbial", "relative"]

WAITING, FRONTED, INSET, TIGHT, RELATIVE = 1, 2, 4, 8, 16
"""Flags for a phrase's surroundings: a subject further out still lacks its verb; the main clause is yet to
come; an ESEV sign ends the phrase; any comma ends it, except one inside a list or a name."""


def chance_of_cev(units: Units, link: int, otherwise: float) -> float:
    """Combine a sign's tag with the fact that a clause stands on each side of it."""
    tag, confidence = units.sign(link)
    if tag == "CEV":
        return 1 - (1 - confidence) * 0.4
    return otherwise * min(1.0, 3 * (1 - confidence))


def link_at(units: Units, link: int, is_waiting: bool) -> tuple[int, float]:
    """If a new clause follows the mark or coordinator here, where it starts and how sure the link is."""
    text = units.text
    match = ahead.LINK.match(text, link)
    if not match:
        return 0, 0.0
    second, tag = match.end(), units.sign(link)[0]
    if tag == "CEV":
        if (
            text[second] in "ria"
            and units.word(second) in ("so", "for", "yet")
            and ahead.CLAUSE.match(text, second + 1)
        ):
            second += 1
        if not ahead.PREDICATE.match(text, second) and ahead.ANY_CLAUSE.match(text, second):
            return second, chance_of_cev(units, link, 0)
    elif not is_waiting and text[second] not in "uha" and ahead.CLAUSE.match(text, second):
        if tag in ("CMN1", "CLN", "CIN", "SSMN") and ahead.LATER_LINK.match(text, second):
            return 0, 0.0
        return second, chance_of_cev(units, link, 0.7 if "c" in match[0] else 0.4) if tag else 0.6
    return 0, 0.0


def share_of_link(
    units: Units, start: int, link: int, second: int, setting: Setting, is_pending: bool
) -> float:
    """The chance that a link joins the clause from ``start``, rather than one further out."""
    text = units.text
    has_word = "c" in text[link:second] or text[second - 1] in "ria"
    if setting == "main":
        enters_quotation = units.quotation(link) not in (0, units.quotation(start)) and units.quotation(
            second
        )
        return 0.5 if enters_quotation else 1.0
    if units.quotation(start) and units.quotation(start) != units.quotation(second):
        return 0.0
    if setting == "speech":
        return 1.0 if units.quotation(start) else 0.7
    if text[link] == ";":
        return 0.05
    if is_pending:
        is_joined = has_word or units.sign(link)[0] == "CEV"
        return (0.95 if has_word else 0.6) if is_joined and ahead.SPARE_CLAUSE.match(text, second) else 0.0
    if units.quotation(start) and units.quotation(start) != units.quotation(max(start - 2, 0)):
        return 0.95
    if setting == "complement":
        return _share_in_complement(units, start, link, second, has_word)
    if text[link] == "c":
        return 0.6 if setting == "adverbial" or text[start - 1] == "h" else 0.2
    return 0.25 if setting == "adverbial" else 0.12


def _share_in_complement(units: Units, start: int, link: int, second: int, has_word: bool) -> float:
    text = units.text
    verb = text.find("V", second)
    if verb > 0 and ahead.takes_clause(units.word(verb)) and ahead.REPORTED.match(text, verb + 1):
        return 0.15
    if text[link] == "c":
        return 0.85 if text[start - 1] != "T" else 0.75
    reporter = units.word(max(text.rfind("V", 0, start), 0))
    if reporter in ("said", "says", "say", "told", "added", "reported"):
        return 0.7
    return 0.3 if has_word else 0.2


def verb_link_at(units: Units, first: int, link: int, flags: int) -> int:
    """If the coordinator or comma here joins another verb phrase to the one from ``first``, its verb."""
    text = units.text
    match = ahead.NEXT_PREDICATE.match(text, link)
    if not match:
        return 0
    second = match.end() - 1
    letters = text[first] + text[second]
    if letters[0] != letters[1] and letters not in ("Ve", "Vb", "bV"):
        return 0
    if letters == "bV" and (units.tag(second) != "VBP" or first > 0):
        return 0
    if "c" not in match[0]:
        is_series = (
            not flags & (WAITING | FRONTED)
            or units.sign(link)[0] == "CMV1"
            and ahead.SERIES.match(text, second)
        )
        if not is_series or letters[0] != letters[1] or (letters != "VV" and units.sign(link)[0] != "CMV1"):
            return 0
    elif flags & INSET and not flags & (WAITING | FRONTED) and letters == "VV":
        if (
            flags & RELATIVE
            and text[link] == ","
            and units.sign(link)[0] != ""
            and "," not in text[first:link]
        ):
            return 0
    return second


def next_in_chain(units: Units, place: int, flags: int, is_subject: bool) -> int:
    """The next base noun phrase, if a preposition, comma or coordinator ties it to the one before."""
    text = units.text
    match = ahead.CHAIN_LINK.match(text, place)
    if not match:
        return 0
    following, letter = match.end(), text[place]
    if letter in "io":
        return following
    if letter == "a":
        return following if flags & WAITING or not ahead.SUBJECT_AND_VERB.match(text, following) else 0
    if letter == "N":
        return following if is_subject and not ahead.SPARE_VERB.match(text, place) else 0
    tag = units.sign(place)[0]
    if is_subject and flags & WAITING:
        return following if not ahead.attribution_at(units, place) else 0
    if link_at(units, place, bool(flags & WAITING))[0] or ahead.attribution_at(units, place):
        return 0
    if units.quotation(following) not in (0, units.quotation(place)) and letter == ",":
        return 0
    return following if letter == "c" or tag[:1] == "C" or tag in ("SSMN", "SSMA", "") else 0


def is_relative(units: Units, noun: int, pronoun: int, is_subject: bool) -> bool:
    """Whether the wh-word or "that" after a noun phrase opens a relative clause."""
    text, word = units.text, units.word(pronoun)
    is_set_off = text[pronoun - 1] in ",;"
    if word == "when":
        return units.is_time(noun) and bool(ahead.CLAUSE.match(text, pronoun + 1))
    if text[noun] == "p" and not is_set_off and not is_subject:
        return False
    if word == "where":
        return bool(ahead.CLAUSE.match(text, pronoun + 1))
    if word != "that":
        return True
    if ahead.PREDICATE.match(text, pronoun + 1) and text[pronoun + 1] != ",":
        return True
    if is_set_off or units.word(noun) in ahead.CONTENT_NOUNS:
        return False
    return text[pronoun] == "w" and not (
        noun and text[noun - 1] == "V" and ahead.takes_clause(units.word(noun - 1))
    )


def starts_contact_clause(units: Units, place: int, flags: int) -> bool:
    """Whether a relative clause with no pronoun starts here, as in "the house she rented"."""
    text = units.text
    if text[place] not in "Np" or text[place - 1] == "p" or not ahead.PLAIN_CLAUSE.match(text, place):
        return False
    if flags & (WAITING | FRONTED):
        return bool(ahead.SPARE_CLAUSE.match(text, place)) and not (flags & TIGHT and flags & FRONTED)
    verb = text.rfind("V", 0, place)
    return not (place - verb < 5 and verb >= 0 and ahead.takes_clause(units.word(verb)))


def extent_confidence(units: Units, mark: int, end: int, flags: int) -> float:
    """How sure it is that the relative clause which opens at ``mark`` stops at ``end``."""
    text = units.text
    confidence = 1.0
    for place in range(mark + 2, end):
        if text[place] == ";":
            confidence *= 0.6
        elif text[place] == ",":
            tag, certainty = units.sign(place)
            if tag == "ESEV":
                confidence *= 0.8
            elif not flags & WAITING and tag:
                confidence *= (
                    (0.95 if tag[0] == "C" or tag[2:] == "MN" else 0.8) ** (2 - certainty)
                    if certainty < 1
                    else 1
                )
        elif text[place] == "c" and not flags & WAITING and text[place + 1] == "V" and text[mark] != ",":
            confidence *= 0.7
    if text[end] == "," and not flags & (WAITING | FRONTED) and units.sign(end)[0] == "ESEV":
        confidence *= 0.6 + 0.4 * units.sign(end)[1]
    if flags & WAITING and text[mark] == "," and text[end] not in ",;":
        confidence *= 0.7
    return confidence
